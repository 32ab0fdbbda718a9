// The server's side of exchange.h, for both helpers.
#pragma once

#include "target/exchange.h"

// NULL when irfuzz did not start this process.
Exchange *exchange_map(void);
// Says that the server is ready, and waits for the first request.
void serve_begin(void);
// Returns in each child, with its timer running, and never in the server.
void serve(const Exchange *exchange);
// SIGPROF comes after this much more processor time.
void restart_timer(double seconds);
