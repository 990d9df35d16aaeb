// Tries one thing, named by its first argument, and prints "done" or "refused".
// Everything here is bounded, and stops by itself without a sandbox.
#define _GNU_SOURCE
#include <dirent.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/xattr.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>

static void *nap(void *arg) { sleep(5); return arg; }
static void *nothing(void *arg) { return arg; }
static double cpu(void) { return (double)clock() / CLOCKS_PER_SEC; }
static void spin(double seconds) { while (cpu() < seconds) for (volatile int i = 0; i < 100000; i++); }
static void touch(volatile char *p, long size) { for (long i = 0; i < size; i += 4096) p[i] = 1; }
static void *hog(void *size) { touch(malloc((long)size), (long)size); sleep(5); return 0; }
static long deep(long n) { volatile char frame[64] = {1}; return n ? deep(n - 1) + frame[0] : 0; }
static char array[256 << 20];

static int reach(int family, int type, void *address, int size) {
    int fd = socket(family, type, 0);
    return fd >= 0 && connect(fd, address, size) == 0;
}

static int attempt(const char *what, const char *arg) {
    long n = atol(arg);
    pthread_t thread;
#define IS(name) if (!strcmp(what, name))
    IS("nothing") return 1;
    IS("read") return open(arg, O_RDONLY) >= 0;
    IS("list") return opendir(arg) != 0;
    IS("write") return write(open(arg, O_WRONLY), "x", 1) == 1;
    IS("create") return open(arg, O_WRONLY | O_CREAT, 0666) >= 0;
    IS("open-truncating") return open(arg, O_RDONLY | O_TRUNC) >= 0;
    IS("write-as-stdout") { int out = dup(1); dup2(open(arg, O_PATH), 1); int fd = open("/dev/stdout", O_RDWR); dup2(out, 1); struct stat s; return !fstat(fd, &s) && S_ISREG(s.st_mode); }
    IS("truncate") return truncate(arg, 0) == 0;
    IS("unlink") return unlink(arg) == 0;
    IS("rename") return rename(arg, "mine") == 0;
    IS("link") return link(arg, "mine") == 0 || symlink(arg, "mine") == 0;
    IS("chmod") { struct stat s; chmod(arg, 0700); return stat(arg, &s) == 0 && (s.st_mode & 0777) == 0700; }
    IS("chown") return chown(arg, getuid(), getgid()) == 0;
    IS("touch") return utime(arg, 0) == 0;
    IS("xattr") return setxattr(arg, "user.x", "x", 1, 0) == 0;
    IS("change-input") return write(0, "x", 1) == 1 || write(open("/dev/stdin", O_RDWR), "x", 1) == 1 || ftruncate(0, 0) == 0;
    IS("map-input") { char *p = mmap(0, 5, PROT_READ, MAP_SHARED, 0, 0); return p != MAP_FAILED && !memcmp(p, "input", 5); }
    IS("reopen-streams") { char b[8] = ""; return freopen("/dev/stdin", "r", stdin) && freopen("/dev/stdout", "w", stdout) && fgets(b, 8, stdin) && !strcmp(b, "input"); }
    IS("getenv") return getenv(arg) != 0;
    IS("inherit") { for (int fd = 3; fd < 256; fd++) if (fcntl(fd, F_GETFD) >= 0) return 1; return 0; }
    IS("tcp") { struct sockaddr_in a = {AF_INET, htons(n), {htonl(INADDR_LOOPBACK)}}; return reach(AF_INET, SOCK_STREAM, &a, sizeof a); }
    IS("unix") { struct sockaddr_un a = {AF_UNIX}; strncpy(a.sun_path, arg, sizeof a.sun_path - 1); return reach(AF_UNIX, SOCK_STREAM, &a, sizeof a); }
    IS("datagram") { int pair[2]; return socket(AF_INET, SOCK_DGRAM, 0) >= 0 || socketpair(AF_UNIX, SOCK_DGRAM, 0, pair) == 0; }
    IS("signal") return kill(n, SIGCONT) == 0 || syscall(SYS_tgkill, n, n, SIGCONT) == 0 || syscall(SYS_tkill, n, SIGCONT) == 0 ||
        sigqueue(n, SIGCONT, (union sigval){0}) == 0 || fcntl(1, F_SETOWN, n) == 0 || syscall(SYS_pidfd_open, n, 0) >= 0;
    IS("kill") return kill(n, SIGCONT) == 0;
    IS("abort") abort();
    IS("signal-keeper") return kill(getppid(), SIGCONT) == 0;
    IS("renice") { cpu_set_t set; sched_getaffinity(0, sizeof set, &set); struct rlimit none = {0, 0};
        return setpriority(PRIO_PROCESS, n, 19) == 0 || sched_setaffinity(n, sizeof set, &set) == 0 || prlimit(n, RLIMIT_CORE, &none, 0) == 0; }
    IS("escape") { if (fork() == 0) { if (setsid() >= 0 || setpgid(0, 0) == 0) puts("escaped"); exit(0); } usleep(50000); return prctl(PR_SET_PDEATHSIG, 0) == 0; }
    IS("hide-memory") return memfd_create("x", 0) >= 0 || mmap(0, 1L << 30, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != MAP_FAILED;
    IS("processes") { for (int i = 0; i < n; i++) { int child = fork(); if (child < 0) return 0; if (!child) { nap(0); _exit(0); } } return 1; }
    IS("threads") { for (int i = 0; i < n; i++) if (pthread_create(&thread, 0, nap, 0)) return 0; return 1; }
    IS("threads-in-turn") { for (int i = 0; i < n; i++) if (pthread_create(&thread, 0, nothing, 0) || pthread_join(thread, 0)) return 0; return 1; }
    IS("linger") { prctl(PR_SET_NAME, arg); if (fork() == 0) { sleep(20); _exit(0); } sleep(20); return 1; }
    IS("abandon") { int child = fork(); if (!child) { setsid(); sleep(20); _exit(0); } usleep(5000); fprintf(stderr, "%d", child); return child > 0; }
    IS("stall-keeper") { int pair[2]; socketpair(AF_UNIX, SOCK_STREAM, 0, pair); write(pair[1], "\n", 1); return splice(pair[0], 0, 1, 0, 1, 0) == 1; }
    IS("lower-cpu-limit") { struct rlimit none = {0, 0}; setrlimit(RLIMIT_CPU, &none); spin(0.05); return 1; }
    IS("page-tables") { volatile char *p = mmap(0, n << 30, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        for (long i = 0; i < n << 30; i += 2 << 20) (void)p[i]; return !nap(0); }
    IS("address") return fprintf(stderr, "%p", (void *)&n) > 0;
    IS("tune-scheduler") {
        struct sched_param usual = {0};
        return !pthread_setschedparam(pthread_self(), SCHED_OTHER, &usual) && !setpriority(PRIO_PROCESS, 0, 1);
    }
    IS("kill-self") return raise(SIGKILL);
    IS("spin") { spin(n / 1000.0); fprintf(stderr, "%.0f", cpu() * 1e6); return 1; }
    IS("sleep") return !nap(0);
    IS("heap") { touch(malloc(n << 20), n << 20); return 1; }
    IS("heap-then-fail") {
        touch(malloc(n << 20), n << 20);
        exit(1);
    }
    IS("heap-then-crash") {
        touch(malloc(n << 20), n << 20);
        raise(SIGSEGV);
    }
    IS("local-array") {
        volatile char local[n * 16];
        return local[0] = 1;
    }
    IS("parent") return fprintf(stderr, "%d", getppid()) > 0;
    IS("array") { touch(array, n << 20); return 1; }
    IS("hog-in-thread") { pthread_create(&thread, 0, hog, (void *)(n << 20)); pthread_exit(0); }
    IS("recurse") return deep(n) == n;
    IS("stdout") { for (int i = 0; i < n; i++) fwrite(array, 1, 1 << 20, stdout); return 1; }
    IS("stderr") { for (int i = 0; i < n; i++) fwrite(array, 1, 1 << 20, stderr); return fputs("end", stderr) >= 0; }
    abort();
}

int main(int argc, char **argv) {
    int done = attempt(argv[1], argc > 2 ? argv[2] : "");
    if (done && argc > 3) nap(0);
    puts(done ? "done" : "refused");
}
