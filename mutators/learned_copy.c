// Copies an op from the seeds into a program, and finds it operands: values in scope, the ops that
// computed them in the seed, other learned ops of the right type, or new parameters.
#include "ir/clone.h"
#include "mutators/learned.h"

enum { DRAWS = 4 };

// Operands

// Some ops want a constant, or a value that no loop changes.
typedef enum { SORT_CONSTANT, SORT_OUTER, SORT_INNER, SORT_COUNT } Sort;

static Sort sort_of(const Value *value) {
    if (value->op && !value->op->operands.count && !value->op->regions.count)
        return SORT_CONSTANT;
    return op_is(value_block(value)->region->op, ISOLATED) ? SORT_OUTER : SORT_INNER;
}

bool operand_takes_guess(const Use *use) {
    return operand_is_free(use) || string_starts_with(use->user->name, "affine.");
}

// `model` is what the operand was in an op that the tool accepted.
static bool try_operand(Mutation *m, Use *use, Value *value, const Value *model) {
    Value *old = use->value;
    uint64_t kind =
        kind_of_change(use->user, CHANGE_OPERAND, sort_of(model) * SORT_COUNT + sort_of(value));
    use_set(use, value);
    if (!operand_obeys_affine_rules(use) || !dares(m, kind)) {
        use_set(use, old);
        return false;
    }
    note_change(m, use->user, kind);
    return true;
}

static bool rewire_in_scope(Mutation *m, Use *use, Place place, const Value *model) {
    ValueList scope = values_in_scope(&m->dominance, place), others = {0};
    FOR_EACH (Value *, value, scope)
        if (value->type == use->value->type && value != use->value)
            vec_push(m->arena, &others, value);
    for (int i = 0; i < DRAWS && others.count; i++) {
        size_t nearest = 1 + rng_below(m->rng, others.count);
        if (try_operand(m, use, others.items[rng_below(m->rng, nearest)], model))
            return true;
    }
    return false;
}

bool rewire_operand(Mutation *m, Use *use) {
    Place place = place_for_operands(use->user);
    Value *old = use->value;
    if (chance(m, 70) && rewire_in_scope(m, use, place, old))
        return true;
    Value *value = value_make(m, place, old->type);
    if (value != old)
        try_operand(m, use, value, old);
    return use->value != old;
}

// What computed the model in its seed; NULL when that cannot be had.
static Value *copy_definition(Mutation *m, Place place, const Value *model, int depth) {
    const Op *source = model->op;
    if (!source || (depth <= 0 && source->operands.count))
        return NULL;
    Op *copy = copy_specimen(m, &(Order){source, place, .depth = depth - 1});
    return copy ? op_result(copy, model->index) : NULL;
}

static void choose_operand(Mutation *m, Use *use, Place place, const Value *model, int depth) {
    const Type *type = use->value->type;
    if (!operand_takes_guess(use)) {
        use_set(use, operand_make(m, use));
        return;
    }
    if (chance(m, 50) && rewire_in_scope(m, use, place, model))
        return;
    Value *value = NULL;
    if (string_equal(type->text, model->type->text) && chance(m, 60))
        value = copy_definition(m, place, model, depth);
    if (!value && depth > 0 && chance(m, type_is_scalar(type) ? 20 : 60))
        value = copy_source(m, place, type, depth - 1);
    if (value && try_operand(m, use, value, model))
        return;
    bool is_poison = is_on(m, UNDEFINED) && may_add(m, OP_POISON) && chance(m, 20);
    value = is_poison ? build_value(place, OP_POISON, NO_VALUES, type) : value_pick(m, place, type);
    if (!try_operand(m, use, value, model))
        use_set(use, value_make(m, place, type));
}

// Types

static const Type *type_for(Mutation *m, const Order *order, const Type *type) {
    return order->from && string_equal(type->text, order->from->text)
               ? order->to
               : type_import(m->program, type);
}

// An attribute's type stands at its end, as in `dense<0> : vector<4xi32>`.
static void retype(Mutation *m, const Order *order, Op *copy) {
    FOR_EACH (Value *, result, copy->results)
        result->type = type_for(m, order, result->type);
    for (size_t i = 0; i < copy->attributes.count; i++) {
        const char **value = &copy->attributes.items[i].value;
        if (*value && string_ends_with(*value, order->from->text)) {
            int kept = (int)(strlen(*value) - strlen(order->from->text));
            *value = module_intern(
                m->program, string_printf(m->arena, "%.*s%s", kept, *value, order->to->text));
        }
    }
}

// One more than the rank, for most shaped types.
static size_t x_count(const Type *type) {
    size_t count = 0;
    for (const char *c = type->text; *c; c++)
        count += *c == 'x';
    return count;
}

// An op may take any shape for one value and not for another, or only shapes of one rank.
static uint64_t kind_of_reshaping(const Order *order) {
    const Op *op = order->specimen;
    size_t from = x_count(order->from), to = x_count(order->to);
    uint64_t detail = (from < to) + (from <= to);
    FOR_EACH (Use *, use, op->operands)
        if (!type_is_scalar(use->value->type))
            detail = hash_combine(detail, use->value->type == order->from);
    FOR_EACH (Value *, result, op->results)
        detail = hash_combine(detail, result->type == order->from);
    return kind_of_change(op, CHANGE_SHAPE, detail);
}

// Copies

static bool may_be_copied(Mutation *m, const Op *root) {
    if (!op_is_portable(root) || !root->block || root->edges.count)
        return false;
    for (const Op *op = root; op; op = op_walk_next(op, root))
        if (op->kind == OP_UNKNOWN ? profile_rule(profile_of(m), op) != NULL
                                   : !may_add(m, op->kind))
            return false;
    return true;
}

typedef struct {
    uint64_t items[4];
    size_t count;
} Risks;

static Risks risks_of(const Mutation *m, const Order *order) {
    const Op *op = order->specimen, *parent = order->place.block->region->op;
    Risks risks = {{kind_of_change(op, CHANGE_INSERT, 0)}, 1};
    if (order->from)
        risks.items[0] = kind_of_reshaping(order);
    if (lexicon_saw_inside(lexicon_of(m), op, parent))
        return risks;
    if (parent->kind == OP_UNKNOWN)
        risks.items[risks.count++] = kind_of_change(parent, CHANGE_HOST, 0);
    if (!lexicon_saw_at_large(lexicon_of(m), op))
        risks.items[risks.count++] = kind_of_change(op, CHANGE_PARENT, 0);
    return risks;
}

static Op *clone_with_holes(Mutation *m, const Order *order) {
    const Op *root = order->specimen;
    Mapping mapping = {.arena = m->arena};
    for (const Op *op = root; op; op = op_walk_next(op, root))
        FOR_EACH (Use *, use, op->operands)
            mapping_put(&mapping, use->value, hole(m, type_for(m, order, use->value->type)));
    return op_clone(m->program, root, &mapping);
}

// Walks the specimen and its copy in step.
static void fill_holes_of(Mutation *m, const Order *order, Op *root) {
    const Op *model = order->specimen;
    for (Op *op = root; op; op = op_walk_next(op, root)) {
        FOR_EACH (Use *, use, op->operands) {
            Value *lost = use->value;
            if (value_block(lost))
                continue;
            choose_operand(m, use, place_before(root), op_operand(model, use->index), order->depth);
            if (op != root || chance(m, 70))
                value_replace_uses(lost, use->value);
        }
        model = op_walk_next(model, order->specimen);
    }
}

Op *copy_specimen(Mutation *m, const Order *order) {
    const Op *specimen = order->specimen;
    // A copy inside the original would change it under way.
    if (!may_be_copied(m, specimen) || op_is_within(order->place.block->region->op, specimen) ||
        (order->from && specimen->regions.count))
        return NULL;
    Risks risks = risks_of(m, order);
    for (size_t i = 0; i < risks.count; i++)
        if (!dares(m, risks.items[i]))
            return NULL;
    Op *copy = clone_with_holes(m, order);
    if (order->from)
        retype(m, order, copy);
    op_move(copy, order->place.block, order->place.before);
    for (size_t i = 0; i < risks.count && op_is_learnable(specimen); i++)
        note_change(m, copy, risks.items[i]);
    for (size_t i = 0; order->operands && i < copy->operands.count; i++)
        if (order->operands[i])
            try_operand(m, copy->operands.items[i], order->operands[i], op_operand(specimen, i));
    fill_holes_of(m, order, copy);
    return copy;
}

Value *copy_source(Mutation *m, Place place, const Type *type, int depth) {
    for (int i = 0; i < DRAWS; i++) {
        Specimens pool = lexicon_giving(lexicon_of(m), type);
        if (!pool.count || chance(m, 40))
            pool = lexicon_giving_kin(lexicon_of(m), type);
        if (!pool.count)
            return NULL;
        Order order = {rng_pick(m->rng, pool), place, .to = type, .depth = depth};
        const Value *result = rng_pick(m->rng, order.specimen->results);
        if (!types_are_akin(result->type, type))
            continue;
        order.from = string_equal(result->type->text, type->text) ? NULL : result->type;
        Op *copy = copy_specimen(m, &order);
        if (copy)
            return op_result(copy, result->index);
    }
    return NULL;
}
