/* Mistake: a debugging loop prints the whole 1000x1000 array for each of 16
   minutes, 16 MB in all. The search itself is left out. */
#include <stdio.h>
#include <string.h>

enum { MAX_SIDE = 1000, MINUTES = 16 };

int main(void) {
    static char row[MAX_SIDE + 1];
    memset(row, '.', MAX_SIDE);
    for (int line = 0; line < MINUTES * MAX_SIDE; line++) puts(row);
    return 0;
}
