#include <netdb.h>

#include <string>
#include <thread>

#include "game.h"

int main(int count, char **words) {
    const bool listens = std::string(words[1]) == "listen";
    addrinfo wanted{}, *address;
    wanted.ai_family = AF_INET;
    if (getaddrinfo(listens ? "localhost" : words[2], words[count - 1], &wanted, &address)) return 1;
    for (;;) {
        const int door = socket(AF_INET, SOCK_STREAM, 0);
        if ((listens ? bind : connect)(door, address->ai_addr, address->ai_addrlen)) return 1;
        while (listens && !listen(door, 5)) std::thread(play, accept(door, nullptr, nullptr), 1).detach();
        play(door, 0);
    }
}
