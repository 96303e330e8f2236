/* The textbook's recursion, printing what `hanoi solve` prints. */

#include <stdio.h>
#include <stdlib.h>

static void carry(int discs, char from, char to, char via) {
    if (discs == 0) return;
    carry(discs - 1, from, via, to);
    printf("Move disc %d from %c to %c\n", discs, from, to);
    carry(discs - 1, via, to, from);
}

int main(int argc, char **argv) {
    carry(argc > 1 ? atoi(argv[1]) : 3, 'A', 'C', 'B');
    return 0;
}
