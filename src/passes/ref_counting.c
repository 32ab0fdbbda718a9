// ref-counting: every counted value holds one reference, from its definition until it is no longer
// live. Whoever hands a value on, to a block, a region, a caller or an owning callee, hands on a
// reference too: the value's own if it dies there, and otherwise a new one. A region only borrows
// the values around it.
#include "ir/query.h"
#include "passes/edges.h"
#include "passes/lifetimes.h"
#include "passes/reference.h"

typedef struct {
    const PassContext *context;
    Bitset reachable;
    ValueList *used_by;      // by op id: the holders that it uses, itself or in its regions
    const Block **needed_in; // by value id: the block, if the walk has passed a later use there
    Bitset marked;           // by value id; empty between steps
    LiveSets live;           // of the region at hand
    bool can_release;        // in that region; otherwise its references leak, which is safe
} Counter;

// Who holds a reference

static bool is_counted(const Counter *counter, const Value *value) {
    return profile_counts(counter->context->profile, value->type) &&
           !(value->op && value->op->kind == OP_POISON);
}

static bool is_borrowed(const Counter *counter, const Value *value) {
    if (value->op || value->block->index > 0)
        return false;
    const Op *owner = value->block->region->op;
    return op_form(owner) == FORM_FUNCTION ? !counter->context->profile->callee_owns_arguments
                                           : !op_is(owner, STRUCTURED);
}

static bool is_holder(const Counter *counter, const Value *value) {
    return counter->can_release && is_counted(counter, value) && !is_borrowed(counter, value);
}

// Whether the op's results are objects that exist already, and come with no reference.
static bool gives_aliases(const Counter *counter, const Op *op) {
    const Rule *rule = profile_rule(counter->context->profile, op);
    if (rule)
        return rule->role == ROLE_ALIAS;
    if (injected(counter->context, FAULT_SELECT_ALIAS) && op->kind == OP_SELECT)
        return false;
    return op->kind != OP_UNKNOWN && op->kind != OP_CALL && !op_is(op, STRUCTURED);
}

static bool takes_references(const Counter *counter, const Op *op) {
    if (op->kind == OP_CALL)
        return counter->context->profile->callee_owns_arguments;
    return op_is(op, STRUCTURED | WRITES);
}

// Placing the counts

static void build_count(const Counter *counter, Place place, Role role, Value *value) {
    Op *op = profile_make_count_op(counter->context->profile, role, place.block->module, value);
    op_move(op, place.block, place.before);
}

static void build_counts(const Counter *counter, Place place, Role role, ValueList values) {
    FOR_EACH (Value *, value, values)
        build_count(counter, place, role, value);
}

// True when the value was marked.
static bool unmark(const Counter *counter, const Value *value) {
    bool was_marked = bitset_has(counter->marked, value->id);
    bitset_remove(counter->marked, value->id);
    return was_marked;
}

typedef struct {
    ValueList retained, released;
} Counts;

// A dying value's own reference serves for the first time that it is handed on.
static Counts hand_on(const Counter *counter, ValueList handed, ValueList dying) {
    Arena *scratch = counter->context->scratch;
    Counts counts = {0};
    FOR_EACH (Value *, value, dying)
        bitset_add(counter->marked, value->id);
    FOR_EACH (Value *, value, handed)
        if (is_counted(counter, value) && !unmark(counter, value))
            vec_push(scratch, &counts.retained, value);
    FOR_EACH (Value *, value, dying)
        if (unmark(counter, value))
            vec_push(scratch, &counts.released, value);
    return counts;
}

static void count_before(const Counter *counter, Op *terminator, Counts counts) {
    build_counts(counter, place_before(terminator), ROLE_RETAIN, counts.retained);
    build_counts(counter, place_before(terminator), ROLE_RELEASE, counts.released);
}

static ValueList dying_on(const Counter *counter, const Edge *edge, ValueList held) {
    ValueList survivors = counter->live.live_in[edge->target->index], dying = {0};
    FOR_EACH (Value *, value, survivors)
        bitset_add(counter->marked, value->id);
    FOR_EACH (Value *, value, held)
        if (!unmark(counter, value))
            vec_push(counter->context->scratch, &dying, value);
    return dying;
}

// `held` is what is still live at the terminator.
static void count_at_terminator(const Counter *counter, Op *terminator, ValueList held) {
    Arena *scratch = counter->context->scratch;
    if (terminator->kind == OP_UNKNOWN || !terminator->edges.count) {
        ValueList operands = op_operands_from(scratch, terminator, 0);
        count_before(counter, terminator, hand_on(counter, operands, held));
        return;
    }
    const Block *previous = NULL;
    FOR_EACH (Edge *, edge, terminator->edges) {
        Counts counts =
            hand_on(counter, edge_arguments(scratch, edge), dying_on(counter, edge, held));
        if (injected(counter->context, FAULT_FIRST_SUCCESSOR_ONLY) && edge->target == previous)
            counts.released.count = 0;
        previous = edge->target;
        if (counts.retained.count || counts.released.count)
            count_before(counter, edge_isolate(scratch, edge)->op, counts);
    }
}

// Notes that the values are needed in the block, and appends those that were not yet to `news`.
static void need(Counter *counter, const Block *block, ValueList values, ValueList *news) {
    FOR_EACH (Value *, value, values)
        if (counter->needed_in[value->id] != block) {
            counter->needed_in[value->id] = block;
            vec_push(counter->context->scratch, news, value);
        }
}

static bool is_unneeded(const Counter *counter, const Value *value) {
    return is_holder(counter, value) && counter->needed_in[value->id] != value_block(value);
}

static void count_around(Counter *counter, Op *op) {
    Place after = place_after(op);
    bool are_aliases = gives_aliases(counter, op);
    FOR_EACH (Value *, result, op->results) {
        bool is_needed = !is_unneeded(counter, result);
        if (is_counted(counter, result) && is_needed == are_aliases)
            build_count(counter, after, is_needed ? ROLE_RETAIN : ROLE_RELEASE, result);
    }
    ValueList dying = {0};
    need(counter, op->block, counter->used_by[op->id], &dying);
    if (takes_references(counter, op)) {
        // A loop's body may still borrow an initial value, which must then outlive the loop.
        ValueList operands = op_operands_from(counter->context->scratch, op, 0);
        Counts counts = hand_on(counter, operands, op->regions.count ? NO_VALUES : dying);
        build_counts(counter, place_before(op), ROLE_RETAIN, counts.retained);
        if (!op->regions.count)
            dying = counts.released;
    }
    build_counts(counter, after, ROLE_RELEASE, dying);
}

// Backwards, so that the first use that is met is the last.
static void count_in_block(Counter *counter, Block *block) {
    Op *op = block->last, *previous = op->prev;
    if (block_terminator(block)) {
        ValueList held = {0};
        need(counter, block, counter->used_by[op->id], &held);
        FOR_EACH (Edge *, edge, op->edges)
            need(counter, block, counter->live.live_in[edge->target->index], &held);
        count_at_terminator(counter, op, held);
        op = previous;
    }
    for (; op; op = previous) {
        previous = op->prev;
        count_around(counter, op);
    }
    if (injected(counter->context, FAULT_UNUSED_BLOCK_ARGUMENT) && block->index > 0)
        return;
    FOR_EACH (Value *, argument, block->arguments)
        if (is_unneeded(counter, argument))
            build_count(counter, place_at_start(block), ROLE_RELEASE, argument);
}

static void note_uses(Counter *counter, Value *holder) {
    FOR_EACH_USE (use, holder) {
        if (!bitset_has(counter->reachable, use->user->id))
            continue;
        const Op *user = op_ancestor_in(use->user, value_block(holder)->region);
        vec_push(counter->context->scratch, &counter->used_by[user->id], holder);
        live_sets_extend(&counter->live, holder, user->block);
    }
}

static void count_in_region(Counter *counter, const Region *region) {
    Arena *scratch = counter->context->scratch;
    counter->live = live_sets_new(counter->context, region);
    counter->can_release = region_has_plain_exits(region);
    BlockList blocks = counter->live.order;
    FOR_EACH (Block *, block, blocks) {
        ValueList values = block_values(scratch, block);
        FOR_EACH (Value *, value, values)
            if (is_holder(counter, value))
                note_uses(counter, value);
    }
    FOR_EACH (Block *, block, blocks)
        if (block->last)
            count_in_block(counter, block);
}

// A function that retains or releases anything is taken to keep the calling convention by itself.
static Bitset find_functions_that_count(const PassContext *context, const Module *module) {
    Bitset functions = bitset_new(context->scratch, module->op_count);
    FOR_EACH_NESTED_OP (op, module->root) {
        const Rule *rule = profile_rule(context->profile, op);
        if (rule && (rule->role == ROLE_RETAIN || rule->role == ROLE_RELEASE) && op_function(op))
            bitset_add(functions, op_function(op)->id);
    }
    return functions;
}

void count_references(Module *module, const PassContext *context) {
    if (!profile_rule_for(context->profile, ROLE_RETAIN) ||
        !profile_rule_for(context->profile, ROLE_RELEASE))
        return;
    Arena *scratch = context->scratch;
    Counter counter = {.context = context,
                       .reachable = reachable_ops(scratch, module),
                       .used_by = arena_array(scratch, ValueList, module->op_count),
                       .needed_in = arena_array(scratch, const Block *, module->value_count),
                       .marked = bitset_new(scratch, module->value_count)};
    Bitset counts_already = find_functions_that_count(context, module);
    // Outer regions first, so that no value gains a use before its own region has been analysed.
    RegionList regions = op_nested_regions(scratch, module->root);
    FOR_EACH (Region *, region, regions) {
        const Op *function = op_function(region->op);
        if (function && !bitset_has(counts_already, function->id) &&
            bitset_has(counter.reachable, region->op->id))
            count_in_region(&counter, region);
    }
}
