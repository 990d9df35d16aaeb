#include <execinfo.h>
#include <langinfo.h>
#include <locale.h>
#include <math.h>
#include <pthread.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>
#include <wchar.h>

static void *square(void *n) {
    *(int *)n *= *(int *)n;
    return NULL;
}

static void randomNumbers(void) {
    char bytes[8];
    srand(1);
    printf("rand %d\n", rand());
    const char *devices[] = {"/dev/urandom", "/dev/random", "/dev/zero"};
    for (int i = 0; i < 3; i++) {
        FILE *device = fopen(devices[i], "rb");
        printf("%s %d\n", devices[i], device && fread(bytes, 1, 8, device) == 8);
    }
}

static void times(void) {
    time_t moment = 1720000000;
    struct timespec now;
    struct rusage usage;
    char text[80];
    printf("clocks %d %d\n", clock_gettime(CLOCK_MONOTONIC, &now), clock() != -1);
    printf("usage %d, sleep %d\n", getrusage(RUSAGE_SELF, &usage), usleep(100));
    strftime(text, sizeof text, "%F %T %Z", localtime(&moment));
    puts(text);
    setenv("TZ", "Asia/Tokyo", 1);
    tzset();
    strftime(text, sizeof text, "%F %T %Z", localtime(&moment));
    puts(text);
}

int main(void) {
    randomNumbers();
    times();

    const char *locale = setlocale(LC_ALL, "");
    printf("locale %s %s %d\n", locale ? locale : "none", nl_langinfo(CODESET), (int)mbstowcs(NULL, "火", 0));

    regex_t pattern;
    regcomp(&pattern, "^#+J\\.*F$", REG_EXTENDED);
    printf("regex %d\n", regexec(&pattern, "##J..F", 0, NULL, 0));
    printf("big %.0Lf\n", powl(2, 100));

    int n = 7;
    pthread_t thread;
    pthread_create(&thread, NULL, square, &n);
    pthread_join(thread, NULL);
    printf("thread %d, processors %d\n", n, sysconf(_SC_NPROCESSORS_ONLN) > 0);

    void *frames[8];
    printf("trace %d\n", backtrace(frames, 8) > 0);
    FILE *discard = fopen("/dev/null", "w");
    printf("log %d %d\n", fprintf(stderr, "note\n"), discard && fputs("note\n", discard) >= 0);
    puts("done");
}
