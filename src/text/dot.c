// Each block is a box of its ops, and each region a cluster under the op that holds it.
#include "text/dot.h"

#include "analysis/dominance.h"
#include "text/mlir.h"

typedef struct {
    Text out;
    const char **lines; // by op id
    Dominance dominance;
} DotWriter;

// One left-justified line of a quoted label. Graphviz expands both backslashes and entities there.
static void add_label_line(Text *out, const char *line) {
    for (const char *c = line; *c; c++) {
        if (*c == '"' || *c == '\\')
            text_printf(out, "\\%c", *c);
        else if (*c == '&')
            text_add(out, "&amp;");
        else
            text_add_char(out, (unsigned char)*c < ' ' ? ' ' : *c);
    }
    text_add(out, "\\l");
}

static const char *node_name(const DotWriter *writer, const Block *block) {
    return string_printf(writer->out.arena, "b%zu_%zu_%zu", block->region->op->id,
                         block->region->index, block->index);
}

static const char *block_heading(Arena *arena, const Block *block) {
    StringList types = {0};
    FOR_EACH (Value *, argument, block->arguments)
        vec_push(arena, &types, argument->type->text);
    if (!types.count)
        return string_printf(arena, "^bb%zu:", block->index);
    return string_printf(arena, "^bb%zu(%s):", block->index, string_join(arena, types, ", "));
}

// A function or a module with a body is only a cluster. Other ops have a line in their block too.
static bool stands_alone(const Op *op) {
    return op_is(op, ISOLATED) && op_entry(op, 0);
}

static bool needs_node(const Block *block) {
    FOR_EACH_OP (op, block)
        if (!stands_alone(op))
            return true;
    return block->region->op->kind != OP_MODULE;
}

static void write_node(DotWriter *writer, const Block *block) {
    Text *out = &writer->out;
    text_printf(out, "  %s [label=\"", node_name(writer, block));
    if (block->index)
        add_label_line(out, block_heading(out->arena, block));
    FOR_EACH_OP (op, block)
        if (!stands_alone(op))
            add_label_line(out, writer->lines[op->id]);
    text_add(out, dominance_reaches(&writer->dominance, block)
                      ? "\"];\n"
                      : "\", style=\"dashed,filled\", fillcolor=gray93, fontcolor=gray35];\n");
}

static void write_edge(DotWriter *writer, const Edge *edge) {
    Text *out = &writer->out;
    text_printf(out, "  %s -> %s [label=\"", node_name(writer, edge->op->block),
                node_name(writer, edge->target));
    if (op_form(edge->op) == FORM_BRANCH)
        text_add(out, edge->index ? "false" : "true");
    else if (op_form(edge->op) == FORM_SWITCH && edge->index)
        text_add_int(out, edge->case_value);
    else if (op_form(edge->op) == FORM_SWITCH)
        text_add(out, "default");
    text_add(out, dominance_reaches(&writer->dominance, edge->op->block) ? "\"];\n"
                                                                         : "\", style=dashed];\n");
}

static void write_blocks(DotWriter *writer, const Region *region);

static void write_cluster(DotWriter *writer, const Region *region) {
    Text *out = &writer->out;
    const Op *op = region->op;
    text_printf(out, "subgraph cluster_%zu_%zu {\n  label=\"", op->id, region->index);
    if (stands_alone(op))
        add_label_line(out, writer->lines[op->id]);
    else if (op->regions.count > 1)
        add_label_line(out, string_printf(out->arena, "%s, region %zu", op->name, region->index));
    else
        add_label_line(out, op->name);
    text_add(out, "\";\n");
    write_blocks(writer, region);
    text_add(out, "}\n");
    if (!stands_alone(op))
        text_printf(out, "  %s -> %s [style=dotted];\n", node_name(writer, op->block),
                    node_name(writer, region_entry(region)));
}

static void write_blocks(DotWriter *writer, const Region *region) {
    FOR_EACH (Block *, block, region->blocks) {
        if (needs_node(block))
            write_node(writer, block);
        FOR_EACH_OP (op, block) {
            FOR_EACH (Region *, inner, op->regions)
                if (inner->blocks.count)
                    write_cluster(writer, inner);
            FOR_EACH (Edge *, edge, op->edges)
                write_edge(writer, edge);
        }
    }
}

const char *dot_write(Arena *arena, const Module *module) {
    DotWriter writer = {{.arena = arena}, mlir_write_op_lines(arena, module), {.arena = arena}};
    text_add(&writer.out, "digraph program {\n"
                          "  graph [fontname=monospace, fontsize=10, labeljust=l, color=gray60];\n"
                          "  node [shape=box, fontname=monospace, fontsize=10];\n"
                          "  edge [fontname=monospace, fontsize=9];\n");
    write_blocks(&writer, op_region(module->root, 0));
    text_add(&writer.out, "}\n");
    return text_string(&writer.out);
}
