#include <stdio.h>
#include <unistd.h>

#include "game.h"

/* The protocol, for the C and C++ programs beside it. */
int play(int socket, int listens) {
    FILE *in = fdopen(socket, "r");
    char line[80];
    int afloat = 0x3f, cell = 0, x, y;
    if (listens && !fgets(line, sizeof line, in)) return fclose(in);
    dprintf(socket, "Sam\n");
    if (!listens && !fgets(line, sizeof line, in)) return fclose(in);
    for (int my_turn = !listens; afloat; my_turn = !my_turn) {
        if (my_turn) dprintf(socket, "%d,%d\n", cell % 10, cell / 10);
        if (!fgets(line, sizeof line, in) || line[0] == '-') return fclose(in);
        if (my_turn) {
            cell = (cell + 7) % 100;
        } else if (sscanf(line, "%d,%d", &x, &y) == 2) {
            int part = y == 3 && x < 4 ? 1 << x : x == 8 && y < 2 ? 16 << y : 0;
            dprintf(socket, "%d\n", part != 0);
            afloat &= ~part;
        }
    }
    dprintf(socket, "-1,-1\n");
    return fclose(in);
}
