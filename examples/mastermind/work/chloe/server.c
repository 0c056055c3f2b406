/* Two mistakes: it serves one client at a time, and never seeds rand(). */
#include <arpa/inet.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static int record;

static void tell_win(int client, int guesses) {
    dprintf(client, "WON %d\n", guesses);
    if (record && guesses >= record) return;
    dprintf(client, record ? "RECORD %d %d\n" : "RECORD %d\n", guesses, record);
    record = guesses;
}

/* Returns whether the client wants another game. */
static int play(int client, FILE *in) {
    char secret[5] = "", line[300];
    for (int i = 0; i < 4; i++) secret[i] = '1' + rand() % 6;
    dprintf(client, "READY 4 6 8\n");
    for (int guesses = 0, over = 0; fgets(line, sizeof line, in);) {
        char guess[sizeof line] = "";
        for (char *part = strtok(line, " ,\r\n"); part; part = strtok(NULL, " ,\r\n")) strcat(guess, part);
        if (!strcasecmp(guess, "NEW")) return 1;
        if (!strcasecmp(guess, "QUIT")) return 0;
        if (!strncasecmp(guess, "NAME", 4)) continue;
        if (over || strlen(guess) != 4 || strspn(guess, "123456") != 4) {
            dprintf(client, "ERROR Send a guess such as 1122, or NEW.\n");
            continue;
        }
        int black = 0, common = 0, left[6] = {0};
        for (int i = 0; i < 4; i++) left[secret[i] - '1']++;
        for (int i = 0; i < 4; i++) {
            black += guess[i] == secret[i];
            common += left[guess[i] - '1']-- > 0;
        }
        dprintf(client, "%d %d\n", black, common - black);
        over = ++guesses == 8 || black == 4;
        if (black == 4) tell_win(client, guesses);
        else if (over) dprintf(client, "LOST %s\n", secret);
    }
    return 0;
}

int main(int count, char **words) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(atoi(words[count - 1]))};
    int door = socket(AF_INET, SOCK_STREAM, 0);
    signal(SIGPIPE, SIG_IGN);
    if (bind(door, (struct sockaddr *)&address, sizeof address) || listen(door, 16)) return 1;
    for (;;) {
        int client = accept(door, NULL, NULL);
        FILE *in = fdopen(client, "r");
        while (play(client, in)) continue;
        fclose(in);
    }
}
