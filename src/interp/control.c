// Branches, regions and loops, and the proof that a loop never ends.
#include "interp/machine.h"

#include "support/text.h"

void note_path(Machine *machine, const Op *op, const char *format, ...) {
    if (!machine->trial.tells_story)
        return;
    Text what = {.arena = machine->arena};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&what, format, arguments);
    va_end(arguments);
    vec_push(machine->arena, &machine->behaviour.path, (Step){op, text_string(&what)});
}

// Copies operands, from `first` on, to all of `targets` at once: they may be each other's sources.
static void hand_over(Machine *machine, const Op *op, size_t first, ValueList targets) {
    size_t base = machine->stack.count;
    for (size_t i = 0; i < targets.count; i++)
        vec_push(machine->arena, &machine->stack, operand_of(machine, op, first + i));
    for (size_t i = 0; i < targets.count; i++)
        machine->values[targets.items[i]->id] = machine->stack.items[base + i];
    machine->stack.count = base;
}

// Endless loops

// Brent's cycle detection: the state is remembered on laps 2, 4, 8 and so on.
typedef struct {
    size_t laps;
    const Block *block;
    uint64_t changes, state;
} Watch;

static uint64_t mix_values(const Machine *machine, uint64_t hash, ValueList values) {
    for (size_t i = 0; i < values.count; i++) {
        Datum datum = machine->values[values.items[i]->id];
        hash = (hash + datum.kind) * 0x9e3779b97f4a7c15U;
        hash = (hash ^ hash >> 32 ^ (uint64_t)datum.bits) * 0xbf58476d1ce4e5b9U;
        hash ^= hash >> 29;
    }
    return hash;
}

// Values outside the region stand still while it runs, and those nested deeper are dead. So are
// the region's own when control is at its entry.
static uint64_t state_at(Machine *machine, const Block *block) {
    if (block->index == 0)
        return mix_values(machine, 0, block->arguments);
    uint64_t hash = 0;
    size_t size = 0;
    FOR_EACH (Block *, other, block->region->blocks) {
        hash = mix_values(machine, hash, other->arguments);
        for (const Op *op = other->first; op; op = op->next, size++)
            hash = mix_values(machine, hash, op->results);
    }
    machine->fuel -= size / 2 < machine->fuel ? size / 2 : machine->fuel;
    return hash;
}

static bool must_progress(const Machine *machine) {
    for (size_t i = 0; i < machine->call_depth; i++)
        if (op_attribute(machine->callers[i], MUSTPROGRESS))
            return true;
    return machine->semantics.structured_loops_end && machine->structured_depth > 0;
}

// Called when `op` sends control back to `block`, with the arguments in place.
static bool watch_lap(Machine *machine, Watch *watch, const Op *op, const Block *block) {
    if (block == watch->block && machine->changes == watch->changes &&
        state_at(machine, block) == watch->state) {
        if (machine->semantics.is_input && must_progress(machine))
            return stop(machine, ENDING_UNDEFINED, op, "loops for ever where progress is promised");
        return stop(machine, ENDING_ENDLESS, op, "loops for ever");
    }
    size_t laps = ++watch->laps;
    if (laps >= 2 && (laps & (laps - 1)) == 0)
        *watch = (Watch){laps, block, machine->changes, state_at(machine, block)};
    return true;
}

// Regions

static const Edge *choose_edge(Machine *machine, const Op *op) {
    int64_t selector;
    if (op_form(op) == FORM_JUMP)
        return op_edge(op, 0);
    if (!need_number(machine, op, 0, &selector))
        return NULL;
    if (op_form(op) == FORM_BRANCH) {
        note_path(machine, op, "takes its %s edge", selector ? "true" : "false");
        return op_edge(op, !selector);
    }
    for (size_t i = 1; i < op->edges.count; i++)
        if (op_edge(op, i)->case_value == selector) {
            note_path(machine, op, "takes case %lld", (long long)selector);
            return op_edge(op, i);
        }
    note_path(machine, op, "takes its default");
    return op_edge(op, 0);
}

static bool check_terminator(Machine *machine, const Op *op) {
    if (op_form(op) == FORM_UNREACHABLE)
        return stop(machine, ENDING_UNDEFINED, op, "is reached");
    const Op *parent = op_parent(op);
    const char *own_return = machine->semantics.profile->return_op;
    if (op->kind != OP_UNKNOWN)
        return op->edges.count ||
               op->kind == op_kind_exit(parent->kind, op->block->region->index) ||
               stop_unmodelled(machine, op);
    bool is_return = own_return && string_equal(op->name, own_return) && !op->edges.count &&
                     op_form(parent) == FORM_FUNCTION &&
                     op->operands.count == parent->signature->results.count;
    for (size_t i = 0; is_return && i < op->operands.count; i++)
        is_return = op_operand(op, i)->type == parent->signature->results.items[i];
    return is_return || stop_unmodelled(machine, op);
}

const Op *run_region(Machine *machine, const Region *region) {
    Watch watch = {0};
    for (const Block *block = region_entry(region);;) {
        const Op *last = run_block(machine, block);
        if (!last || !check_terminator(machine, last))
            return NULL;
        if (!last->edges.count)
            return last;
        const Edge *edge = choose_edge(machine, last);
        if (!edge)
            return NULL;
        hand_over(machine, last, edge->first_operand, edge->target->arguments);
        // Every cycle has an edge that does not lead forward.
        if (edge->target->index <= block->index && !watch_lap(machine, &watch, last, edge->target))
            return NULL;
        block = edge->target;
    }
}

// MLIR calls a `for` an allocation scope, but lowers it as if it were none.
static const Op *run_nested(Machine *machine, const Op *op, size_t region_index) {
    bool is_for = op->kind == OP_FOR || op->kind == OP_AFFINE_FOR;
    bool is_scope = op->kind == OP_ALLOCA_SCOPE || (is_for && machine->semantics.is_input);
    size_t kept = machine->stack_buffers.count;
    machine->structured_depth++;
    const Op *exit = run_region(machine, op_region(op, region_index));
    machine->structured_depth--;
    return exit && (!is_scope || end_stack_scope(machine, exit, kept)) ? exit : NULL;
}

static bool run_for_results(Machine *machine, const Op *op, size_t region_index) {
    if (!op_entry(op, region_index))
        return true;
    const Op *yield = run_nested(machine, op, region_index);
    if (yield)
        hand_over(machine, yield, 0, op->results);
    return yield != NULL;
}

bool execute_scope(Machine *machine, const Op *op) {
    return run_for_results(machine, op, 0);
}

bool execute_if(Machine *machine, const Op *op) {
    int64_t condition;
    if (!need_number(machine, op, 0, &condition))
        return false;
    note_path(machine, op, "finds its condition %s", condition ? "true" : "false");
    return run_for_results(machine, op, !condition);
}

bool execute_index_switch(Machine *machine, const Op *op) {
    int64_t selector;
    if (!need_number(machine, op, 0, &selector))
        return false;
    for (size_t i = 1; i < op->regions.count; i++)
        if (op_region(op, i)->case_value == selector) {
            note_path(machine, op, "takes case %lld", (long long)selector);
            return run_for_results(machine, op, i);
        }
    note_path(machine, op, "takes its default");
    return run_for_results(machine, op, 0);
}

bool execute_assert(Machine *machine, const Op *op) {
    int64_t condition;
    return need_number(machine, op, 0, &condition) &&
           (condition || stop(machine, ENDING_UNDEFINED, op, "fails"));
}

// Loops

typedef struct {
    int64_t lower, upper, step;
} Range;

static bool read_range(Machine *machine, const Op *op, Range *range) {
    range->step = op->immediate;
    if (op->kind == OP_AFFINE_FOR)
        return affine_bounds(machine, op, &range->lower, &range->upper);
    if (!need_number(machine, op, 0, &range->lower) ||
        !need_number(machine, op, 1, &range->upper) || !need_number(machine, op, 2, &range->step))
        return false;
    return range->step > 0 || (!machine->semantics.is_input && range->lower >= range->upper) ||
           stop(machine, ENDING_UNDEFINED, op, "has a step that is not positive");
}

// The results hold the carried values between iterations.
bool execute_for(Machine *machine, const Op *op) {
    Range range;
    if (!read_range(machine, op, &range))
        return false;
    const Block *body = op_entry(op, 0);
    const Value *induction = block_argument(body, 0);
    hand_over(machine, op, op->operands.count - op->results.count, op->results);
    if (range.lower >= range.upper)
        note_path(machine, op, "skips its body");
    for (int64_t at = range.lower, next; at < range.upper; at = next) {
        note_path(machine, op, "runs its body for %lld", (long long)at);
        machine->values[induction->id] = datum_of(at);
        FOR_EACH (Value *, result, op->results)
            machine->values[block_argument(body, result_at + 1)->id] = machine->values[result->id];
        if (!run_for_results(machine, op, 0))
            return false;
        next = type_wrap(induction->type, (uint64_t)at + (uint64_t)range.step);
        if (next <= at)
            return stop(machine, ENDING_UNMODELLED, op, "overflows its induction variable");
    }
    return true;
}

bool execute_while(Machine *machine, const Op *op) {
    const Block *before = op_entry(op, 0);
    Watch watch = {0};
    hand_over(machine, op, 0, before->arguments);
    for (;;) {
        int64_t goes_on;
        const Op *condition = run_nested(machine, op, 0);
        if (!condition || !need_number(machine, condition, 0, &goes_on))
            return false;
        note_path(machine, op, goes_on ? "runs its body" : "ends");
        hand_over(machine, condition, 1, goes_on ? op_entry(op, 1)->arguments : op->results);
        if (!goes_on)
            return true;
        const Op *yield = run_nested(machine, op, 1);
        if (!yield)
            return false;
        hand_over(machine, yield, 0, before->arguments);
        machine->structured_depth++;
        if (!watch_lap(machine, &watch, op, before))
            return false;
        machine->structured_depth--;
    }
}
