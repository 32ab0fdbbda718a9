#include "target/server.h"

#include <errno.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

enum { START_UP_SECONDS = 5 };

static bool receive(const Server *server, Reply *reply) {
    return TEMP_FAILURE_RETRY(recv(server->socket, reply, sizeof *reply, MSG_WAITALL)) ==
           sizeof *reply;
}

// Starts the process with a socket and an exchange. The server holds nothing after a failure.
static bool connect_to(Server *server, Arena *arena, Launch launch, int code, Error *error) {
    int ends[2] = {-1, -1}, memory = memfd_create("irfuzz-exchange", MFD_CLOEXEC);
    Exchange *exchange = MAP_FAILED;
    if (ftruncate(memory, sizeof *exchange) == 0 &&
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0)
        exchange = mmap(NULL, sizeof *exchange, PROT_READ | PROT_WRITE, MAP_SHARED, memory, 0);
    memcpy(launch.shared, (int[]){ends[1], memory, code}, 3 * sizeof(int));
    launch.shared_count = code < 0 ? 2 : 3;
    bool started = exchange == MAP_FAILED
                       ? fail(error, "cannot make shared memory: %s", strerror(errno))
                       : process_start(arena, &launch, &server->process, error);
    close(memory);
    close(ends[1]);
    if (!started) {
        close(ends[0]);
        munmap(exchange, sizeof *exchange);
        return false;
    }
    server->socket = ends[0];
    server->exchange = exchange;
    return true;
}

bool server_start(Server *server, Launch launch, int code, Error *error) {
    Arena *arena = arena_new();
    *server = (Server){0};
    if (connect_to(server, arena, launch, code, error)) {
        Reply ready = {0};
        Limits limits = {START_UP_SECONDS, .deadline = launch.limits.deadline};
        server->is_alive =
            process_await(&server->process, server->socket, limits, 0) == WAIT_READY &&
            receive(server, &ready);
        if (!server->is_alive) {
            Ending ending = process_ending(arena, &server->process, 0, &ready.usage);
            fail(error, "%s did not start to serve\n%s", launch.words.items[0],
                 text_string(&ending.errors));
            server_stop(server);
        }
    }
    arena_free(arena);
    return server->is_alive;
}

Ending server_run(Server *server, Arena *arena, const Text *input, Request request, Limits limits) {
    Exchange *exchange = server->exchange;
    exchange->request = request;
    exchange->hit_count = exchange->rare_hit_count = exchange->log_length = exchange->stale_free =
        0;
    process_feed(&server->process, input->chars, input->length);
    TEMP_FAILURE_RETRY(send(server->socket, "", 1, MSG_NOSIGNAL));

    Reply reply;
    WaitResult wait = process_await(&server->process, server->socket, limits, 0);
    server->is_alive = wait == WAIT_READY && receive(server, &reply);
    if (!server->is_alive) {
        kill(-server->process.id, SIGKILL);
        reply = (Reply){.status = SIGKILL};
    }
    Ending ending = process_ending(arena, &server->process, reply.status, &reply.usage);
    ending_note_limit(&ending, wait, limits);
    if (exchange->log_length) {
        // What bypassed the log came from the C library or a sanitizer, as the child was dying.
        size_t length = exchange->log_length, capacity = length + ending.errors.length + 1;
        Text log = {arena, arena_alloc(arena, capacity), 0, capacity};
        text_add_bytes(&log, exchange->log, length);
        text_add_bytes(&log, text_string(&ending.errors), ending.errors.length);
        ending.errors = log;
    }
    return ending;
}

void server_stop(Server *server) {
    if (!server->exchange)
        return;
    process_stop(&server->process);
    close(server->socket);
    munmap(server->exchange, sizeof *server->exchange);
    *server = (Server){0};
}
