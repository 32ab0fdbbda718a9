// buffer-deallocation, by ownership. A holder is a buffer value through which its region may own an
// allocation: a new buffer always does, while a select or a buffer that was handed over has an i1
// flag. Views hold nothing, and keep their source alive; a region borrows the buffers around it.
//
// Each allocation that a region must free has a live holder that owns it. So on every way out of a
// block, the holders that die free what they own, unless a survivor turns out to be the same
// allocation and takes it over. Nothing is copied but at a return, where the caller must get
// buffers of its own.
#include "ir/query.h"
#include "passes/alias_classes.h"
#include "passes/edges.h"
#include "passes/lifetimes.h"
#include "passes/reference.h"

// A holder on one way out of a block.
typedef struct {
    Value *buffer;
    Value *flag; // NULL when the answer is static: a new buffer owns, and any other does not
    bool survives;
} Holding;

typedef VEC(Holding *) HoldingList;

// What is known about a value.
typedef struct {
    Value *holder;     // itself, the one of which it is a view, or NULL
    Value *flag;       // in the block at hand
    Holding *holding;  // on the way out at hand
    HoldingList peers; // there, the holdings of the alias class that has this value's id
} Facts;

typedef struct {
    const PassContext *context;
    AliasClasses classes;
    Bitset reachable;
    Facts *facts; // by value id

    LiveSets live; // of the region at hand
    const DominatorTree *postdominators;
} Deallocator;

// Holders

// Whether freeing the value's allocation is up to this pass.
static bool is_tracked(const Deallocator *pass, const Value *value) {
    const AliasClass *class = alias_class_of(&pass->classes, value);
    return class && class->has_allocation && !class->is_managed && !class->escapes;
}

static bool arrives_with_flag(const Deallocator *pass, const Value *value) {
    if (!is_tracked(pass, value))
        return false;
    if (value->op)
        return op_is(value->op, STRUCTURED);
    return value->block->index > 0 || op_is(value->block->region->op, STRUCTURED);
}

static bool is_holder(const Deallocator *pass, const Value *value) {
    if (!value->op || op_is(value->op, STRUCTURED))
        return arrives_with_flag(pass, value);
    if (injected(pass->context, FAULT_CALL_RESULT_BORROWED) && value->op->kind == OP_CALL)
        return false;
    return is_tracked(pass, value) && (is_new_buffer(value) || value->op->kind == OP_SELECT);
}

// NULL when the value is borrowed, or not a buffer.
static Holding *holding_of(const Deallocator *pass, const Value *value) {
    const Value *holder = is_tracked(pass, value) ? pass->facts[value->id].holder : NULL;
    return holder ? pass->facts[holder->id].holding : NULL;
}

static bool may_own(const Holding *holding) {
    return holding && (holding->flag || is_new_buffer(holding->buffer));
}

static Value *build_flag(Place place, const Holding *holding) {
    return holding && holding->flag ? holding->flag
                                    : build_constant(place, type_i1, may_own(holding));
}

// Liveness

// The blocks that use the holder or a view of it, which is noted as such.
static BlockList find_using_blocks(Deallocator *pass, Value *holder) {
    Arena *scratch = pass->context->scratch;
    BlockList blocks = {0};
    ValueList names = VALUES(holder);
    FOR_EACH (Value *, name, names) {
        pass->facts[name->id].holder = holder;
        FOR_EACH_USE (use, name) {
            if (!bitset_has(pass->reachable, use->user->id))
                continue;
            if (op_is(use->user, VIEWS))
                vec_push(scratch, &names, op_result(use->user, 0));
            if (name == holder || !injected(pass->context, FAULT_VIEW_OUTLIVES_SOURCE))
                vec_push(scratch, &blocks,
                         op_ancestor_in(use->user, value_block(holder)->region)->block);
        }
    }
    return blocks;
}

// Where the paths from a new buffer's uses meet again, one free does for them all. NULL when they
// never do, or the buffer does not exist there on every path.
static Block *find_join(const Deallocator *pass, Block *home, BlockList users) {
    Block *join = home;
    FOR_EACH (Block *, user, users) {
        if (user == join)
            continue;
        join = tree_common_ancestor(pass->postdominators, join, user);
        if (!join && !injected(pass->context, FAULT_NO_COMMON_POSTDOMINATOR))
            return NULL;
        if (!tree_dominates(pass->live.dominators, home, join))
            return NULL;
    }
    return join;
}

static void find_live_range(Deallocator *pass, Value *holder) {
    BlockList users = find_using_blocks(pass, holder);
    FOR_EACH (Block *, user, users)
        live_sets_extend(&pass->live, holder, user);
    Block *join = is_new_buffer(holder) ? find_join(pass, value_block(holder), users) : NULL;
    if (join)
        live_sets_extend(&pass->live, holder, join);
}

// Freeing

static void survive(const Deallocator *pass, ValueList values) {
    FOR_EACH (Value *, value, values)
        if (holding_of(pass, value))
            holding_of(pass, value)->survives = true;
}

static bool must_free(const Holding *holding) {
    return !holding->survives && may_own(holding);
}

// Leaves it to bufferization.dealloc to compare the allocations at run time.
static void free_unless_aliased(const Deallocator *pass, Place place, HoldingList peers) {
    Op *dealloc = op_new(place.block->module, OP_DEALLOC_IF);
    FOR_EACH (Holding *, peer, peers)
        if (must_free(peer))
            op_add_operand(dealloc, peer->buffer);
    FOR_EACH (Holding *, peer, peers)
        if (must_free(peer))
            op_add_operand(dealloc, build_flag(place, peer));
    op_move(dealloc, place.block, place.before);
    FOR_EACH (Holding *, peer, peers) {
        if (!peer->survives)
            continue;
        op_add_operand(dealloc, peer->buffer);
        Value *inherits = op_add_result(dealloc, type_i1);
        if (peer->flag && !injected(pass->context, FAULT_FLAG_OVERWRITTEN))
            peer->flag = build_value(place, OP_ORI, VALUES(peer->flag, inherits), type_i1);
        else if (!is_new_buffer(peer->buffer))
            peer->flag = inherits;
    }
}

// `peers` are of one alias class. New buffers are distinct, so among those alone nothing is
// checked.
static void free_among(const Deallocator *pass, Place place, HoldingList peers) {
    bool frees_any = false, may_alias = false;
    FOR_EACH (Holding *, peer, peers) {
        frees_any |= must_free(peer);
        may_alias |= !is_new_buffer(peer->buffer) && (peer->survives || peer->flag);
    }
    if (frees_any && may_alias)
        free_unless_aliased(pass, place, peers);
    else
        FOR_EACH (Holding *, peer, peers)
            if (must_free(peer))
                build_op(place, OP_DEALLOC, VALUES(peer->buffer), NO_TYPES);
}

static HoldingList *peers_of(const Deallocator *pass, const Value *buffer) {
    return &pass->facts[alias_class_of(&pass->classes, buffer)->id].peers;
}

static void free_dying(const Deallocator *pass, Place place, HoldingList holdings) {
    FOR_EACH (Holding *, holding, holdings) {
        HoldingList *peers = peers_of(pass, holding->buffer);
        vec_push(pass->context->scratch, peers, holding);
    }
    FOR_EACH (Holding *, holding, holdings) {
        HoldingList *peers = peers_of(pass, holding->buffer);
        free_among(pass, place, *peers);
        peers->count = 0;
    }
}

// Ways out of a block

static HoldingList open_holdings(const Deallocator *pass, ValueList holders) {
    HoldingList holdings = {0};
    FOR_EACH (Value *, holder, holders) {
        Facts *facts = &pass->facts[holder->id];
        facts->holding = arena_make(pass->context->scratch, Holding);
        *facts->holding = (Holding){.buffer = holder, .flag = facts->flag};
        vec_push(pass->context->scratch, &holdings, facts->holding);
    }
    return holdings;
}

static void close_holdings(const Deallocator *pass, HoldingList holdings) {
    FOR_EACH (Holding *, holding, holdings)
        pass->facts[holding->buffer->id].holding = NULL;
}

static bool frees_anything(HoldingList holdings) {
    FOR_EACH (Holding *, holding, holdings)
        if (must_free(holding))
            return true;
    return false;
}

static void leave_by_edge(const Deallocator *pass, Edge *edge, HoldingList holdings) {
    Arena *scratch = pass->context->scratch;
    ValueList arguments = edge_arguments(scratch, edge);
    ValueList live = pass->live.live_in[edge->target->index];
    survive(pass, arguments);
    survive(pass, live);
    if (frees_anything(holdings) &&
        !(injected(pass->context, FAULT_UNSPLIT_CRITICAL_EDGE) && edge_is_critical(edge)))
        edge = edge_isolate(scratch, edge);
    Place place = place_before(edge->op);
    free_dying(pass, place, holdings);
    FOR_EACH (Value *, argument, arguments)
        if (is_tracked(pass, argument))
            edge_add_argument(edge, build_flag(place, holding_of(pass, argument)));
    FOR_EACH (Value *, holder, live)
        if (!is_new_buffer(holder))
            edge_add_argument(edge, build_flag(place, holding_of(pass, holder)));
}

// For a yield; and for a loop, which has no holdings since it only borrows its initial values.
static void hand_over_operands(const Deallocator *pass, Op *op, HoldingList holdings) {
    ValueList operands = op_operands_from(pass->context->scratch, op, 0);
    survive(pass, operands);
    free_dying(pass, place_before(op), holdings);
    FOR_EACH (Value *, operand, operands)
        if (is_tracked(pass, operand))
            op_add_operand(op, build_flag(place_before(op), holding_of(pass, operand)));
}

static Value *build_clone(Place place, Value *buffer) {
    return build_value(place, OP_CLONE, VALUES(buffer), buffer->type);
}

static Value *build_clone_unless(Place place, Value *is_owned, Value *buffer) {
    Op *choice = build_op(place, OP_IF, VALUES(is_owned), TYPES(buffer->type));
    build_op(place_at_end(op_add_body(choice, NO_TYPES)), OP_YIELD, VALUES(buffer), NO_TYPES);
    Place otherwise = place_at_end(op_add_body(choice, NO_TYPES));
    build_op(otherwise, OP_YIELD, VALUES(build_clone(otherwise, buffer)), NO_TYPES);
    return op_result(choice, 0);
}

// Of the results that may be one allocation, only the first can be given away.
static void leave_by_return(const Deallocator *pass, Op *op, HoldingList holdings) {
    Place place = place_before(op);
    Map given_classes = {0};
    FOR_EACH (Use *, use, op->operands) {
        const AliasClass *class = alias_class_of(&pass->classes, use->value);
        if (!class || class->is_managed)
            continue;
        Holding *holding = holding_of(pass, use->value);
        if (holding && (map_add(pass->context->scratch, &given_classes, KEY_OF(class)) ||
                        (injected(pass->context, FAULT_RETURNED_TWICE) && holding->survives)))
            holding->survives = true;
        else
            use_set(use, build_clone(place, use->value));
    }
    free_dying(pass, place, holdings);
    FOR_EACH (Use *, use, op->operands) {
        const Holding *holding = holding_of(pass, use->value);
        if (holding && !is_new_buffer(holding->buffer))
            use_set(use, build_clone_unless(place, build_flag(place, holding), use->value));
    }
}

// Blocks

static Value *add_flag_beside(const Value *value) {
    return value->op ? op_add_result(value->op, type_i1)
                     : block_add_argument(value->block, type_i1);
}

// Adds the flags that come with the block's arguments, with the holders that are live into it and
// with its ops' results, in the order in which they are sent. Returns all that it holds at its end.
static ValueList receive_flags(const Deallocator *pass, Block *block) {
    Arena *scratch = pass->context->scratch;
    ValueList values = block_values(scratch, block), holders = {0};
    FOR_EACH (Value *, value, values) {
        pass->facts[value->id].flag =
            arrives_with_flag(pass, value) ? add_flag_beside(value) : NULL;
        if (is_holder(pass, value))
            vec_push(scratch, &holders, value);
    }
    FOR_EACH (Value *, holder, pass->live.live_in[block->index]) {
        if (!is_new_buffer(holder))
            pass->facts[holder->id].flag = block_add_argument(block, type_i1);
        vec_push(scratch, &holders, holder);
    }
    return holders;
}

// An unreachable block frees nothing, but must still send and receive flags.
static void deallocate_in_block(const Deallocator *pass, Block *block) {
    Op *last = block->last;
    bool is_reachable = bitset_has(pass->reachable, last->id);
    ValueList holders = receive_flags(pass, block);
    if (!is_reachable)
        holders.count = 0;
    FOR_EACH_OP (op, block)
        if (op_is(op, LOOP))
            hand_over_operands(pass, op, (HoldingList){0});
    for (size_t way = 0; way == 0 || way < last->edges.count; way++) {
        HoldingList holdings = open_holdings(pass, holders);
        if (last->edges.count)
            leave_by_edge(pass, op_edge(last, way), holdings);
        else if (op_form(last) != FORM_RETURN)
            hand_over_operands(pass, last, holdings);
        else if (is_reachable)
            leave_by_return(pass, last, holdings);
        close_holdings(pass, holdings);
    }
}

static void deallocate_in_region(Deallocator *pass, const Region *region) {
    Arena *scratch = pass->context->scratch;
    pass->live = live_sets_new(pass->context, region);
    pass->postdominators = postdominators_compute(scratch, region);
    FOR_EACH (Block *, block, region->blocks) {
        ValueList values = block_values(scratch, block);
        FOR_EACH (Value *, value, values)
            if (is_holder(pass, value))
                find_live_range(pass, value);
    }
    // Blocks that are added on edges come last, and are complete.
    for (size_t i = 0, count = region->blocks.count; i < count; i++)
        if (block_terminator(region->blocks.items[i]))
            deallocate_in_block(pass, region->blocks.items[i]);
}

// A realloc frees its operand behind the holder's back, so it gets a copy, which is in no class.
static void copy_for_reallocs(Module *module, const AliasClasses *classes) {
    FOR_EACH_NESTED_OP (op, module->root) {
        if (op->kind != OP_REALLOC)
            continue;
        const AliasClass *class = alias_class_of(classes, op_operand(op, 0));
        if (class && !class->is_managed)
            use_set(op->operands.items[0], build_clone(place_before(op), op_operand(op, 0)));
    }
}

void deallocate_buffers(Module *module, const PassContext *context) {
    Arena *scratch = context->scratch;
    Deallocator pass = {.context = context, .classes = alias_classes_compute(scratch, module)};
    copy_for_reallocs(module, &pass.classes);
    pass.reachable = reachable_ops(scratch, module);
    pass.facts = arena_array(scratch, Facts, module->value_count);
    // Outer regions first, so that no buffer gains a use before its own region has been analysed.
    RegionList regions = op_nested_regions(scratch, module->root);
    FOR_EACH (Region *, region, regions)
        deallocate_in_region(&pass, region);
}
