int play(int socket, int listens);
