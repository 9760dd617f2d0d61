/*
 * An ssh ProxyCommand to a port on this machine, whose downlink has a set speed behind a deep
 * buffer. Usage: relay PORT BYTES_A_SECOND
 */
#include <arpa/inet.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/rig.h"

static bool pass(int from, int to, size_t most, double rate, double *free_at)
{
    char bytes[4096];
    const ssize_t count = read(from, bytes, most < sizeof bytes ? most : sizeof bytes);
    if (free_at)
        *free_at = (*free_at > rig_clock() - 0.01 ? *free_at : rig_clock()) + (double)count / rate;
    return count > 0 && write(to, bytes, (size_t)count) == count;
}

int main(int argc, char *argv[])
{
    if (argc != 3)
        return 2;
    const double rate = strtod(argv[2], NULL);
    const int server = socket(AF_INET, SOCK_STREAM, 0);
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons((uint16_t)strtol(argv[1], NULL, 10)),
                                        .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    if (connect(server, (const struct sockaddr *)&address, sizeof address) < 0)
        return 1;
    for (double free_at = 0;;) {
        const bool free = rig_clock() >= free_at;
        struct pollfd ready[] = {{STDIN_FILENO, POLLIN, 0}, {free ? server : -1, POLLIN, 0}};
        poll(ready, 2, free ? -1 : 1);
        if ((ready[0].revents && !pass(STDIN_FILENO, server, 4096, rate, NULL)) ||
            (ready[1].revents && !pass(server, STDOUT_FILENO, 512, rate, &free_at)))
            return 0;
    }
}
