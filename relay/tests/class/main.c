#include <arpa/inet.h>
#include <stdlib.h>
#include <sys/socket.h>

#include "game.h"

int main(int count, char **words) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(atoi(words[count - 1]))};
    int listens = words[1][0] == 'l', door = socket(AF_INET, SOCK_STREAM, 0);
    if (listens && (bind(door, (void *)&address, sizeof address) || listen(door, 5))) return 1;
    while (listens) play(accept(door, NULL, NULL), 1);
    inet_pton(AF_INET, words[2], &address.sin_addr);
    for (; !connect(door, (void *)&address, sizeof address); door = socket(AF_INET, SOCK_STREAM, 0)) play(door, 0);
}
