// The stand-alone target of the reference pass that the build names as PASS. IRFUZZ_INJECT
// switches on one of its faults. To libirfuzz it is a pass like any user's.
#include "analysis/verify.h"
#include "irfuzz/target.h"
#include "passes/passes.h"
#include "text/mlir.h"

typedef struct {
    Arena *settings, *arena, *scratch;
    Pipeline pipeline;
    const Profile *profile;
} Reference;

static Reference the_reference;

static irfuzz_session *set_up(void) {
    Arena *settings = arena_new();
    the_reference = (Reference){settings, arena_new(), arena_new(),
                                .profile = profile_for_passes(settings, STRINGS(PASS))};
    const char *fault = getenv("IRFUZZ_INJECT");
    Error error;
    if (!pipeline_read(settings, PASS, fault && *fault ? fault : NULL, &the_reference.pipeline,
                       &error)) {
        fprintf(stderr, "irfuzz: IRFUZZ_INJECT: %s\n", error.message);
        exit(2);
    }
    irfuzz_session *session = irfuzz_new(PASS);
    irfuzz_set(session, "conventions", "strict");
    return session;
}

static irfuzz_outcome run_pass(const char *input, irfuzz_output *output, void *context) {
    const Reference *reference = context;
    arena_reset(reference->arena);
    arena_reset(reference->scratch);
    Error error;
    Module *module = mlir_read(reference->arena, chunk_of(input), NULL, &error);
    if (!module)
        return IRFUZZ_DECLINED;
    pipeline_run(&reference->pipeline, module, reference->profile, reference->scratch);
    bool is_valid = module_verify(reference->scratch, module, &error);
    const char *text = is_valid ? mlir_write(reference->arena, module) : error.message;
    irfuzz_write(output, text, strlen(text));
    return is_valid ? IRFUZZ_WROTE_PROGRAM : IRFUZZ_WROTE_VERIFIER_ERROR;
}

IRFUZZ_FUZZ_TARGET(set_up, run_pass, &the_reference)
