// The ownership ledger: the life of each buffer and counted object, and the profile's ops.
#include "interp/machine.h"

#include "support/text.h"

#include <stdlib.h>

enum { MAX_COUNT = 1 << 30 };

static void note(Machine *machine, const Op *op, Object *object, const char *what) {
    if (!machine->trial.tells_story)
        return;
    if (object->origin == ORIGIN_COUNTED)
        what = string_printf(machine->arena, "%s (references: %lld%s)", what,
                             (long long)object->references,
                             object->is_pending ? ", one of them the runtime's" : "");
    vec_push(machine->arena, &object->history, (Step){op, what});
}

static void name_culprit(Machine *machine, const Object *object) {
    machine->behaviour.culprit_is_counted = object->origin == ORIGIN_COUNTED;
    machine->behaviour.history = object->history;
}

static bool blame(Machine *machine, EndingKind ending, const Op *op, const Object *object,
                  const char *what) {
    name_culprit(machine, object);
    return stop(machine, ending, op, what);
}

static bool returns_buffers(const Op *function) {
    FOR_EACH (const Type *, type, function->signature->results)
        if (type->kind == TYPE_MEMREF)
            return true;
    return false;
}

Object *object_new(Machine *machine, const Op *op, Origin origin) {
    Object *object = arena_make(machine->arena, Object);
    *object = (Object){.origin = origin, .number = machine->objects.count, .references = 1};
    object->may_escape =
        origin == ORIGIN_HEAP &&
        (op->kind == OP_CALL || returns_buffers(machine->callers[machine->call_depth - 1]));
    vec_push(machine->arena, &machine->objects, object);
    if (origin == ORIGIN_STACK)
        vec_push(machine->arena, &machine->stack_buffers, object);
    machine->changes++;
    note(machine, op, object, op ? "creates it" : "passes it in");
    return object;
}

Object *object_of(Datum datum) {
    if (datum.kind == DATUM_BUFFER)
        return datum.view->object;
    return datum.kind == DATUM_COUNTED ? datum.object : NULL;
}

bool object_use(Machine *machine, const Op *op, Object *object) {
    if (!object || object->references > 0)
        return true;
    bool is_return = op_form(op_parent(op)) == FORM_FUNCTION && !op->next;
    return blame(machine, ENDING_USE_AFTER_FREE, op, object,
                 is_return ? "returns it after it was freed" : "uses it after it was freed");
}

bool object_release(Machine *machine, const Op *op, Object *object, int64_t count) {
    bool is_counted = object->origin == ORIGIN_COUNTED;
    if (is_counted && machine->semantics.ignores_counts)
        return true;
    if (object->origin == ORIGIN_STACK)
        return blame(machine, ENDING_DOUBLE_FREE, op, object,
                     "frees it, though it is on the stack");
    if (object->origin == ORIGIN_ARGUMENT && machine->semantics.promise)
        return blame(machine, ENDING_DOUBLE_FREE, op, object, "frees it, as the caller will too");
    if (object->references - object->is_pending < count)
        return blame(machine, ENDING_DOUBLE_FREE, op, object,
                     is_counted ? "releases a reference that it does not hold" : "frees it again");
    object->references -= count;
    machine->changes++;
    note(machine, op, object, is_counted ? "releases it" : "frees it");
    return true;
}

bool end_stack_scope(Machine *machine, const Op *exit, size_t kept) {
    if (machine->stack_buffers.count == kept)
        return true;
    while (machine->stack_buffers.count > kept) {
        Object *object = vec_pop(&machine->stack_buffers);
        object->references = 0;
        note(machine, exit, object, "ends its scope");
    }
    for (size_t i = 0; machine->semantics.is_input && i < exit->operands.count; i++) {
        const Object *object = object_of(operand_of(machine, exit, i));
        if (object && object->origin == ORIGIN_STACK && !object->references)
            return stop(machine, ENDING_UNDEFINED, exit, "lets a stack buffer outlive its scope");
    }
    return true;
}

// The caller's side

static bool take_result(Machine *machine, const Op *exit, Object *object) {
    const ReturnPromise *promise = machine->semantics.promise;
    if (object->origin == ORIGIN_COUNTED) {
        note(machine, exit, object, "returns it");
        return object_release(machine, NULL, object, 1);
    }
    if (promise && *promise != RETURNS_UNMANAGED && object->origin == ORIGIN_ARGUMENT)
        return blame(machine, ENDING_DOUBLE_FREE, exit, object,
                     "returns it, so the caller frees it both as an argument and as a result");
    if (promise && *promise == RETURNS_DISTINCT && object->is_handed_over)
        return blame(machine, ENDING_DOUBLE_FREE, exit, object,
                     "returns it twice, and the caller frees each result");
    object->is_handed_over = true;
    return true;
}

static bool is_leaked(const Machine *machine, const Object *object) {
    const ReturnPromise *promise = machine->semantics.promise;
    if (object->origin == ORIGIN_COUNTED)
        return !machine->semantics.ignores_counts && object->references > object->is_pending;
    return object->origin == ORIGIN_HEAP && object->references && !object->is_handed_over &&
           !(object->may_escape && promise && *promise == RETURNS_UNMANAGED);
}

bool settle_accounts(Machine *machine, const Op *exit, const Datum *arguments) {
    for (size_t i = 0; i < exit->operands.count; i++)
        if (!object_use(machine, exit, object_of(operand_of(machine, exit, i))))
            return false;
    for (size_t i = 0; i < exit->operands.count; i++) {
        Object *object = object_of(operand_of(machine, exit, i));
        if (object && !take_result(machine, exit, object))
            return false;
    }
    for (size_t i = 0; i < op_parent(exit)->signature->inputs.count; i++)
        if (arguments[i].kind == DATUM_COUNTED &&
            !machine->semantics.profile->callee_owns_arguments &&
            !object_release(machine, NULL, arguments[i].object, 1))
            return false;
    FOR_EACH (Object *, object, machine->objects)
        if (is_leaked(machine, object)) {
            machine->behaviour.leaks = true;
            machine->behaviour.last = (Step){exit, "returns, and nothing frees it"};
            name_culprit(machine, object);
            break;
        }
    return true;
}

// The profile's ops

// 0 when the attribute is no sensible number.
static int64_t count_of(const Rule *rule, const Op *op) {
    const Attribute *count = rule->count_attribute ? op_attribute(op, rule->count_attribute) : NULL;
    int64_t number = count && count->value ? strtoll(count->value, NULL, 10) : 1;
    return number > 0 && number < MAX_COUNT ? number : 0;
}

static bool apply_role(Machine *machine, const Op *op, const Rule *rule, Object *object) {
    int64_t count = count_of(rule, op);
    if (!count)
        return stop_unmodelled(machine, op);
    if (rule->role == ROLE_RELEASE)
        return object_release(machine, op, object, count);
    if (rule->role == ROLE_ALIAS)
        return true;
    if (!object_use(machine, op, object))
        return false;
    if (rule->role == ROLE_RETAIN) {
        object->references += count;
        machine->changes++;
        note(machine, op, object, "retains it");
    } else if (rule->role == ROLE_SETTLE) {
        if (!object->is_pending)
            return stop(machine, ENDING_UNDEFINED, op, "settles what is not pending");
        object->is_pending = false;
        object->references--;
        machine->changes++;
        note(machine, op, object, "settles it");
    }
    return true;
}

static bool give_result(Machine *machine, const Op *op, const Rule *rule, size_t index,
                        Datum counted_operand) {
    const Type *type = op_result(op, index)->type;
    if (!profile_counts(machine->semantics.profile, type)) {
        machine->behaviour.is_one_of_many = true;
        return type->kind == TYPE_MEMREF ? stop_unmodelled(machine, op)
                                         : make_up_result(machine, op, index);
    }
    if (rule->role == ROLE_ALIAS && counted_operand.kind == DATUM_COUNTED)
        return give(machine, op, index, counted_operand);
    if (rule->role != ROLE_CREATE)
        return stop_unmodelled(machine, op);
    Object *object = object_new(machine, op, ORIGIN_COUNTED);
    if (rule->is_pending) {
        object->is_pending = true;
        object->references++;
        note(machine, op, object, "leaves it pending");
    }
    return give(machine, op, index, (Datum){DATUM_COUNTED, .object = object});
}

// A profile says nothing of regions, nor of what an op does to a buffer.
bool execute_profile_op(Machine *machine, const Op *op) {
    const Profile *profile = machine->semantics.profile;
    if (!machine->decoded[op->id])
        machine->decoded[op->id] = profile_rule(profile, op);
    const Rule *rule = machine->decoded[op->id];
    if (!rule || op->regions.count)
        return stop_unmodelled(machine, op);
    Datum first_counted = POISON;
    FOR_EACH (Use *, use, op->operands) {
        Datum operand = machine->values[use->value->id];
        if (operand.kind == DATUM_BUFFER)
            return stop_unmodelled(machine, op);
        if (operand.kind == DATUM_POISON && profile_counts(profile, use->value->type))
            return stop(machine, ENDING_UNDEFINED, op, "is given poison for an object");
        if (operand.kind != DATUM_COUNTED)
            continue;
        if (!apply_role(machine, op, rule, operand.object))
            return false;
        first_counted = first_counted.kind == DATUM_COUNTED ? first_counted : operand;
    }
    for (size_t i = 0; i < op->results.count; i++)
        if (!give_result(machine, op, rule, i, first_counted))
            return false;
    return true;
}
