// Between the generic form of a known op, in any MLIR version, and the fields that ops.h describes.
#pragma once

#include "text/reader.h"
#include "text/spelling.h"

typedef VEC(Attribute) AttributeList;

// The name under which an op keeps properties that are not a dictionary, as in `<[1, 2]>`.
#define WHOLE_PROPERTIES "<>"

// properties.c: which properties each op has.

typedef enum {
    PROPERTY_NONE,    // the op is not known to have it
    PROPERTY_DERIVED, // follows from the op's fields, and is never kept
    PROPERTY_FOREIGN, // changes the op's meaning, so that the op is an unknown one
    PROPERTY_CLAUSE,  // custom syntax has a place for it
    PROPERTY_LISTED,  // custom syntax has it among the attributes
} PropertyRole;

PropertyRole property_role(OpKind kind, const char *name);
// Marks the op's properties as such, resolves their aliases, and drops those that have their
// default value or that `is_private` can say. False when the op cannot be a known one.
bool properties_normalize(Reader *reader, Op *op);
// Whether custom syntax can say all of the op's attributes.
bool properties_fit_custom_syntax(const Op *op);
// Whether an llvm.func differs from a plain one in calling convention, visibility or unnamed_addr.
bool llvm_function_has_clauses(const Op *op);
// The value of an attribute, or NULL.
const char *property_value(const Op *op, const char *name);
void property_set(Op *op, const char *name, const char *value);

// Of a FORM_SUBVIEW or FORM_REINTERPRET_CAST op: offsets, sizes and strides.
enum { VIEW_LIST_COUNT = 3 };
extern const char *const view_list_names[VIEW_LIST_COUNT];
IntegerList view_list(Arena *arena, const Op *op, size_t index);
// Has no parts when the property is not a map.
MapParts property_map(Arena *arena, const Op *op, const char *name);

// from_generic.c

// An op as generic syntax gives it: it has its attributes, regions and results so far.
typedef struct {
    Op *op;
    const char *start; // in the text
    ValueList operands;
    BlockList successors;
} GenericOp;

// Gives the op its operands and edges, and makes it a `kind` if the fields can say all that it is.
void generic_op_finish(Reader *reader, const GenericOp *generic, OpKind kind);
// Whether an op of an omp form is more than the plain one that its kind stands for.
bool omp_op_has_clauses(const Op *op, size_t operand_count);

// to_generic.c. Both take ops that do not verify.

// The op's operandSegmentSizes; empty when it has none.
IntegerList operand_segments(Arena *arena, const Op *op);
// The properties that the op's fields stand for, then its attributes.
AttributeList generic_attributes(Arena *arena, const Op *op);
