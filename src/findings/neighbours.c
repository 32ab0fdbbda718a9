#include "findings/neighbours.h"

#include "findings/lookahead.h"
#include "ir/clone.h"
#include "reduce/reduce.h"

// A neighbour that times out is slow to try, and says little.
enum { MAX_TIMEOUTS = 3 };

typedef struct {
    Arena *arena, *scratch;
    const char *pipeline;
    const ReductionMonitor *monitor;
    Lookahead lookahead;
    Neighbours neighbours;
    size_t timeouts;
} Survey;

static void expect_candidates(ProgramList candidates, void *context) {
    Survey *survey = context;
    lookahead_expect(&survey->lookahead, candidates, survey->pipeline);
}

// The reducer is told that each passes, so that it stays with the finding's program.
static TestResult visit(const Module *candidate, void *context) {
    Survey *survey = context;
    if (survey->timeouts == MAX_TIMEOUTS || survey->monitor->should_stop(survey->monitor->context))
        return TEST_STOP;
    arena_reset(survey->scratch);
    Verdict verdict =
        lookahead_judge(&survey->lookahead, survey->scratch, candidate, survey->pipeline).verdict;
    survey->timeouts += verdict.kind == FAILURE_HANG;
    if (!verdict.kind)
        return TEST_PASSES;
    Neighbour neighbour = {module_clone(survey->arena, candidate), verdict.kind,
                           string_copy(survey->arena, verdict.signature)};
    vec_push(survey->arena, &survey->neighbours.failing, neighbour);
    return TEST_PASSES;
}

Neighbours neighbours_of(Subject *subject, Arena *arena, const Finding *finding,
                         const ReductionMonitor *monitor) {
    const Module *program = finding_reduced_program(arena, finding);
    if (!program)
        return (Neighbours){0};
    Arena *own = arena_new();
    Survey survey = {arena,   arena_new_in(own),           finding->pipeline,
                     monitor, lookahead_new(subject, own), .neighbours = {.program = program}};
    ReduceOptions options = {visit, .context = &survey,
                             .ops = usable_ops(subject->target, subject->contract.profile),
                             .announce = expect_candidates};
    reduce(own, program, &options, NULL);
    arena_free(own);
    return survey.neighbours;
}
