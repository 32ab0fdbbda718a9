// Finds conflicts between the iterations of a parallel loop. While one runs, the machine lists each
// byte that is read or written, and the list is checked after each iteration.
#include "interp/shaped.h"

#include "support/hash.h"

// The first iteration that used a byte in each way, counted from 1; or 0.
typedef struct {
    size_t users[TOUCH_KIND_COUNT];
    uint8_t value, kind; // of the byte, after the last iteration that used it
} Cell;

Parallel parallel_begin(Machine *machine, const Op *op) {
    if (!machine->parallel_depth++)
        machine->touches.count = 0;
    return (Parallel){op, .iteration = 1, .first_touch = machine->touches.count,
                      .calls_before = machine->behaviour.calls.count};
}

static bool conflicts(const Cell *cell, TouchKind kind, size_t iteration) {
    for (TouchKind other = 0; other < TOUCH_KIND_COUNT; other++)
        if (cell->users[other] && cell->users[other] != iteration &&
            (other != kind || kind == TOUCH_WRITE))
            return true;
    return false;
}

static Cell *cell_of(Machine *machine, Parallel *loop, const Object *object, size_t offset) {
    uint64_t key = hash_combine(object->number, offset);
    Cell *cell = map_get(&loop->cells, key);
    if (!cell)
        map_put(machine->arena, &loop->cells, key, cell = arena_make(machine->arena, Cell));
    return cell;
}

// Only scf.parallel's documentation makes a race of two writes that agree.
static bool is_doubtful(const Parallel *loop, const Cell *cell, Touch touch, size_t offset) {
    for (TouchKind other = 0; other < TOUCH_KIND_COUNT; other++)
        if (other != TOUCH_WRITE && (cell->users[other] || touch.kind == other))
            return false;
    return cell->value == touch.object->bytes[offset] &&
           cell->kind == touch.object->kinds[offset] &&
           !string_equal(loop->op->name, "scf.parallel");
}

bool parallel_step(Machine *machine, Parallel *loop) {
    bool has_doubt = false;
    for (; loop->first_touch < machine->touches.count; loop->first_touch++) {
        Touch touch = machine->touches.items[loop->first_touch];
        for (size_t i = 0; i < touch.size; i++) {
            Cell *cell = cell_of(machine, loop, touch.object, touch.offset + i);
            bool has_conflict = conflicts(cell, touch.kind, loop->iteration);
            if (has_conflict && !is_doubtful(loop, cell, touch, touch.offset + i))
                return stop(machine, ENDING_UNDEFINED, loop->op,
                            "has an iteration that writes what another one uses");
            has_doubt |= has_conflict;
            cell->value = touch.object->bytes[touch.offset + i];
            cell->kind = touch.object->kinds[touch.offset + i];
            if (!cell->users[touch.kind])
                cell->users[touch.kind] = loop->iteration;
        }
    }
    loop->iteration++;
    return !has_doubt || stop(machine, ENDING_UNMODELLED, loop->op,
                              "has iterations that write the same value to one place");
}

// The order of external calls is open too.
void parallel_end(Machine *machine, const Parallel *loop) {
    machine->parallel_depth--;
    machine->behaviour.is_one_of_many |=
        loop->iteration > 2 && machine->behaviour.calls.count > loop->calls_before;
}
