// remove-dead-values: mark and sweep. Everything is dead until an effect needs it, so values that
// only feed each other around a loop or through recursion go too. Control flow stays as it is.
#include "ir/channel.h"
#include "ir/query.h"
#include "passes/effects.h"
#include "passes/reference.h"
#include "support/bitset.h"

// A channel, and which of its lanes are live.
typedef struct {
    Channel *channel;
    Bitset live;
    size_t dead_count;
} Lanes;

typedef struct {
    Lanes *lanes; // NULL for a value that no channel delivers
    size_t index;
} Lane;

typedef struct {
    const PassContext *context;
    VEC(Lanes *) channels;
    Lane *lane_of;      // by value id
    size_t *sent_count; // by op id: how many operands, at the end, it only hands to a lane
    Bitset live_ops, live_values;
    OpList pending_ops;
    ValueList pending_values;
} Marks;

// Marking

static void mark_op(Marks *marks, Op *op) {
    if (op && bitset_add(marks->live_ops, op->id))
        vec_push(marks->context->scratch, &marks->pending_ops, op);
}

static void mark_value(Marks *marks, Value *value) {
    if (bitset_add(marks->live_values, value->id))
        vec_push(marks->context->scratch, &marks->pending_values, value);
}

static void mark_lane(Marks *marks, Lane lane) {
    if (!lane.lanes || !bitset_add(lane.lanes->live, lane.index))
        return;
    lane.lanes->dead_count--;
    const Op *previous = NULL;
    FOR_EACH (Sender, sender, lane.lanes->channel->senders) {
        if (injected(marks->context, FAULT_REPEATED_EDGE_UNMARKED) && sender.op == previous)
            continue;
        mark_value(marks, sender_use(sender, lane.index)->value);
        previous = sender.op;
    }
}

// A live op needs its own operands, the op around it, and the control flow within it.
static void mark_needs_of(Marks *marks, const Op *op) {
    for (size_t i = 0; i < op->operands.count - marks->sent_count[op->id]; i++)
        mark_value(marks, op_operand(op, i));
    mark_op(marks, op_parent(op));
    FOR_EACH (Region *, region, op->regions)
        FOR_EACH (Block *, block, region->blocks)
            if (block->last && op_is(block->last, TERMINATOR))
                mark_op(marks, block->last);
}

static void propagate(Marks *marks) {
    while (marks->pending_ops.count || marks->pending_values.count) {
        if (marks->pending_ops.count) {
            mark_needs_of(marks, vec_pop(&marks->pending_ops));
            continue;
        }
        const Value *value = vec_pop(&marks->pending_values);
        mark_op(marks, value->op);
        mark_lane(marks, marks->lane_of[value->id]);
    }
}

// Whether code that we cannot see relies on every lane.
static bool is_pinned(const Channel *channel) {
    const Op *owner = channel->owner;
    bool is_signature = channel->kind == CHANNEL_PARAMETERS || channel->kind == CHANNEL_RETURNS;
    return channel->is_fixed ||
           (is_signature && (!owner->is_private || function_is_external(owner)));
}

static void add_channel(Marks *marks, Channel *channel) {
    Arena *scratch = marks->context->scratch;
    size_t width = channel_width(channel);
    Lanes *lanes = arena_make(scratch, Lanes);
    *lanes = (Lanes){channel, bitset_new(scratch, width), width};
    vec_push(scratch, &marks->channels, lanes);
    FOR_EACH (Sender, sender, channel->senders)
        marks->sent_count[sender.op->id] += width;
    for (Lane lane = {lanes, 0}; lane.index < width; lane.index++) {
        FOR_EACH (Receiver, receiver, channel->receivers)
            marks->lane_of[receiver_value(receiver, lane.index)->id] = lane;
        if (is_pinned(channel))
            mark_lane(marks, lane);
    }
}

static bool is_root(const PassContext *context, const Op *op) {
    if (injected(context, FAULT_FREE_WITHOUT_EFFECT) && op->kind == OP_DEALLOC)
        return false;
    return op_has_effect(op) ||
           (!injected(context, FAULT_REGION_ALWAYS_ENDS) && op_may_not_end(context->scratch, op));
}

// Sweeping

static bool is_live(const Marks *marks, const Op *op) {
    return bitset_has(marks->live_ops, op->id);
}

// The lanes of a dead op go with it.
static bool needs_cleanup(const Marks *marks, const Lanes *lanes) {
    const Channel *channel = lanes->channel;
    if (injected(marks->context, FAULT_ERASED_REGION_CLEANUP) && channel->kind == CHANNEL_BLOCK)
        return lanes->dead_count > 0;
    return lanes->dead_count > 0 && is_live(marks, channel->owner);
}

static void drop_dead_sends(const Lanes *lanes) {
    for (size_t lane = channel_width(lanes->channel); lane--;)
        if (!bitset_has(lanes->live, lane))
            FOR_EACH (Sender, sender, lanes->channel->senders)
                use_set(sender_use(sender, lane), NULL);
}

static void erase_dead_lanes(const Lanes *lanes) {
    for (size_t lane = channel_width(lanes->channel); lane--;)
        if (!bitset_has(lanes->live, lane))
            channel_erase_lane(lanes->channel, lane);
}

// Dead ops and lanes use each other in any order, so all let go before any is erased.
static void sweep(const Marks *marks, Module *module) {
    Arena *scratch = marks->context->scratch;
    VEC(const Lanes *) narrowed = {0};
    FOR_EACH (const Lanes *, lanes, marks->channels)
        if (needs_cleanup(marks, lanes)) {
            drop_dead_sends(lanes);
            vec_push(scratch, &narrowed, lanes);
        }
    OpList dead = {0};
    FOR_EACH_NESTED_OP (op, module->root)
        if (!is_live(marks, op) && is_live(marks, op_parent(op))) {
            op_drop_references(op);
            vec_push(scratch, &dead, op);
        }
    FOR_EACH (Op *, op, dead)
        op_erase(op);
    FOR_EACH (const Lanes *, lanes, narrowed)
        erase_dead_lanes(lanes);
}

void remove_dead_values(Module *module, const PassContext *context) {
    Arena *scratch = context->scratch;
    Marks marks = {.context = context,
                   .lane_of = arena_array(scratch, Lane, module->value_count),
                   .sent_count = arena_array(scratch, size_t, module->op_count),
                   .live_ops = bitset_new(scratch, module->op_count),
                   .live_values = bitset_new(scratch, module->value_count)};
    ChannelList channels = channels_collect(scratch, module);
    FOR_EACH (Channel *, channel, channels)
        add_channel(&marks, channel);
    mark_op(&marks, module->root);
    FOR_EACH_NESTED_OP (op, module->root)
        if (is_root(context, op))
            mark_op(&marks, op);
    propagate(&marks);
    sweep(&marks, module);
}
