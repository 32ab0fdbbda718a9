// irfuzz's side of a fork server; see exchange.h.
#pragma once

#include "target/exchange.h"

typedef struct {
    Process process;
    int socket;
    Exchange *exchange; // NULL before the start and after the stop
    bool is_alive;
} Server;

// `code` is the file for CODE_DESCRIPTOR, or -1.
bool server_start(Server *server, Launch launch, int code, Error *error);
// Has one child run on the input. A server that is lost meanwhile shows as a child ended by
// SIGKILL; its exchange can still be read, and it must be stopped before it is started again.
Ending server_run(Server *server, Arena *arena, const Text *input, Request request, Limits limits);
void server_stop(Server *server);
