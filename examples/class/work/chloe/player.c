/* Has a mistake: it ends no message with a newline, and takes one read for one message. */
#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static int peer;
static char message[64];

static int receive(void) {
    ssize_t length = read(peer, message, sizeof message - 1);
    message[length > 0 ? length : 0] = '\0';
    return length > 0;
}

static void play(int listens) {
    enum { WATER, SHIP, HIT } grid[10][10] = {{WATER}};
    grid[3][1] = grid[3][2] = grid[3][3] = grid[3][4] = grid[6][3] = grid[7][3] = SHIP;
    if (listens) receive();
    dprintf(peer, "Chloe");
    if (!listens) receive();
    for (int afloat = 6, shots = 0, my_turn = !listens; afloat > 0; my_turn = !my_turn) {
        int x, y;
        if (my_turn) {
            dprintf(peer, "%d,%d", shots / 10, shots % 10);
            shots++;
        }
        if (!receive()) return;
        if (my_turn) continue;
        if (sscanf(message, "%d,%d", &x, &y) != 2 || x < 0 || x > 9 || y < 0 || y > 9) return;
        dprintf(peer, "%d", grid[x][y] != WATER);
        if (grid[x][y] == SHIP) {
            grid[x][y] = HIT;
            afloat--;
        }
    }
    dprintf(peer, "-1,-1");
}

/* player PORT listens, and player PORT HOST connects. */
int main(int count, char **arguments) {
    int listens = count == 2, server = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(atoi(arguments[1]))};
    struct sockaddr *there = (struct sockaddr *)&address;
    inet_pton(AF_INET, listens ? "127.0.0.1" : arguments[2], &address.sin_addr);
    if (listens && (bind(server, there, sizeof address) || listen(server, 1))) return 1;
    for (;;) {
        peer = listens ? accept(server, NULL, NULL) : socket(AF_INET, SOCK_STREAM, 0);
        if (!listens && connect(peer, there, sizeof address)) return 1;
        play(listens);
        close(peer);
    }
}
