// Steensgaard's loop forest, with Tarjan's algorithm for the components at each level.
#include "analysis/loops.h"

#include "analysis/cfg.h"
#include "support/bitset.h"

typedef struct {
    size_t number, lowest; // 0 until visited
    size_t visited_edges;
    bool is_on_stack;
} Visit;

typedef struct {
    Arena *arena;
    Loops loops;
    Bitset reachable, is_header;
    Visit *visits;
    size_t visit_count;
    BlockList path, stack;
} Finder;

bool loop_contains(const Loops *loops, const Loop *loop, const Block *block) {
    const Loop *around = loops->innermost[block->index];
    while (around && around != loop)
        around = around->parent;
    return around != NULL;
}

static bool leads_to_itself(const Finder *finder, const Block *block) {
    EdgeList edges = block_successors(block);
    FOR_EACH (Edge *, edge, edges)
        if (edge->target == block && !bitset_has(finder->is_header, block->index))
            return true;
    return false;
}

static void find_boundary(Finder *finder, Loop *loop, Block *block) {
    Loop **innermost = finder->loops.innermost;
    bool is_header = false;
    FOR_EACH (Edge *, edge, block->predecessors) {
        size_t source = edge->op->block->index;
        if (innermost[source] == loop)
            continue;
        vec_push(finder->arena, &loop->entries, edge);
        is_header |= bitset_has(finder->reachable, source) == loop->is_reachable;
    }
    if (is_header)
        vec_push(finder->arena, &loop->headers, block);
    EdgeList edges = block_successors(block);
    FOR_EACH (Edge *, edge, edges)
        if (innermost[edge->target->index] != loop)
            vec_push(finder->arena, &loop->exits, edge);
}

// Takes the component that starts at `root` off the stack, and records it if it is a cycle.
static void close_component(Finder *finder, Loop *parent, Block *root) {
    size_t start = finder->stack.count;
    do
        finder->visits[finder->stack.items[--start]->index].is_on_stack = false;
    while (finder->stack.items[start] != root);
    BlockList blocks = {finder->stack.items + start, finder->stack.count - start, 0};
    finder->stack.count = start;
    if (blocks.count == 1 && !leads_to_itself(finder, root))
        return;

    Loop *loop = arena_make(finder->arena, Loop);
    loop->parent = parent;
    loop->is_reachable = bitset_has(finder->reachable, root->index);
    FOR_EACH (Block *, block, blocks) {
        vec_push(finder->arena, &loop->blocks, block);
        finder->loops.innermost[block->index] = loop;
    }
    FOR_EACH (Block *, block, blocks)
        find_boundary(finder, loop, block);
    if (!loop->headers.count)
        vec_push(finder->arena, &loop->headers, root);
    vec_push(finder->arena, &finder->loops.all, loop);
}

static void enter(Finder *finder, Block *block) {
    size_t number = ++finder->visit_count;
    finder->visits[block->index] = (Visit){.number = number, .lowest = number, .is_on_stack = true};
    vec_push(finder->arena, &finder->path, block);
    vec_push(finder->arena, &finder->stack, block);
}

static void lower(Visit *visit, size_t number) {
    if (number < visit->lowest)
        visit->lowest = number;
}

// Blocks outside `parent` count as visited already, so the search stays within it.
static void search_from(Finder *finder, Loop *parent, Block *start) {
    enter(finder, start);
    while (finder->path.count) {
        Block *block = vec_last(&finder->path);
        Visit *visit = &finder->visits[block->index];
        if (visit->visited_edges < block_successors(block).count) {
            Block *target = op_edge(block->last, visit->visited_edges++)->target;
            if (bitset_has(finder->is_header, target->index))
                continue;
            if (!finder->visits[target->index].number)
                enter(finder, target);
            else if (finder->visits[target->index].is_on_stack)
                lower(visit, finder->visits[target->index].number);
            continue;
        }
        if (--finder->path.count)
            lower(&finder->visits[vec_last(&finder->path)->index], visit->lowest);
        if (visit->lowest == visit->number)
            close_component(finder, parent, block);
    }
}

static void find_loops_among(Finder *finder, Loop *parent, BlockList blocks) {
    FOR_EACH (Block *, block, blocks)
        finder->visits[block->index].number = 0;
    FOR_EACH (Block *, block, blocks)
        if (!finder->visits[block->index].number)
            search_from(finder, parent, block);
}

Loops loops_compute(Arena *arena, const Region *region) {
    size_t count = region->blocks.count;
    Finder finder = {.arena = arena, .loops.innermost = arena_array(arena, Loop *, count)};
    if (count < 2)
        return finder.loops;
    finder.reachable = bitset_new(arena, count);
    finder.is_header = bitset_new(arena, count);
    finder.visits = arena_array(arena, Visit, count);
    BlockList reachable = cfg_reverse_postorder(arena, region);
    FOR_EACH (Block *, block, reachable)
        bitset_add(finder.reachable, block->index);

    find_loops_among(&finder, NULL, region->blocks);
    FOR_EACH (Loop *, loop, finder.loops.all) {
        FOR_EACH (Block *, header, loop->headers)
            bitset_add(finder.is_header, header->index);
        find_loops_among(&finder, loop, loop->blocks);
    }
    return finder.loops;
}
