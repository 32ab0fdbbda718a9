#include "passes/edges.h"

#include "ir/query.h"

Op *build_jump_along(Arena *scratch, Place place, const Edge *edge) {
    bool is_llvm = edge->op->kind == OP_LLVM_BR || edge->op->kind == OP_LLVM_COND_BR;
    Op *jump = build_op(place, is_llvm ? OP_LLVM_BR : OP_BR, NO_VALUES, NO_TYPES);
    op_add_edge(jump, edge->target, edge_arguments(scratch, edge));
    return jump;
}

Edge *edge_isolate(Arena *scratch, Edge *edge) {
    if (edge->op->edges.count == 1)
        return edge;
    Block *middle = region_add_block(edge->op->block->region);
    Op *jump = build_jump_along(scratch, place_at_end(middle), edge);
    edge_set_arguments(edge, NO_VALUES);
    edge_set_target(edge, middle);
    return op_edge(jump, 0);
}
