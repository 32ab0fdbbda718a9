// Fuzzes any MLIR pipeline in process, through MLIR's C API and libirfuzz. To fuzz your own
// passes, copy this file, change `register_everything`, and link your instrumented libraries.
#include <irfuzz/target.h>

#include <mlir-c/Diagnostics.h>
#include <mlir-c/IR.h>
#include <mlir-c/Pass.h>
#include <mlir-c/RegisterEverything.h>

#include <string.h>

// The environment variable IRFUZZ_PASS overrides it.
#ifndef PIPELINE
#define PIPELINE "canonicalize"
#endif

typedef struct {
    MlirContext context;
    MlirPassManager passes;
    MlirOpPrintingFlags printing;
    irfuzz_output *verifier_log; // NULL except while the result is verified
    bool saw_error;
} Compiler;

static Compiler the_compiler;

// After a call through a bad pointer, ASan's exact unwinder crashes before the input is saved.
IRFUZZ_DEFINE_ENTRY(const char *__asan_default_options(void)) {
    return "fast_unwind_on_fatal=1";
}

static void register_everything(MlirDialectRegistry registry) {
    mlirRegisterAllDialects(registry);
    mlirRegisterAllPasses();
}

static void write_output(MlirStringRef text, void *output) {
    irfuzz_write(output, text.data, text.length);
}

static void write_file(MlirStringRef text, void *file) {
    if (file)
        fwrite(text.data, 1, text.length, file);
}

static MlirLogicalResult note_diagnostic(MlirDiagnostic diagnostic, void *context) {
    Compiler *compiler = context;
    compiler->saw_error |= mlirDiagnosticGetSeverity(diagnostic) == MlirDiagnosticError;
    if (compiler->verifier_log)
        mlirDiagnosticPrint(diagnostic, write_output, compiler->verifier_log);
    return mlirLogicalResultSuccess();
}

// Some passes report an error and then claim success.
static bool run_passes(Compiler *compiler, MlirModule module) {
    compiler->saw_error = false;
    MlirOperation root = mlirModuleGetOperation(module);
    return mlirLogicalResultIsSuccess(mlirPassManagerRunOnOp(compiler->passes, root)) &&
           !compiler->saw_error;
}

// Whether the pipeline can run on a module, or with an `anchor` on those ops in it.
static bool schedule(Compiler *compiler, const char *pipeline, const char *anchor, FILE *errors) {
    compiler->passes = mlirPassManagerCreateOnOperation(
        compiler->context, mlirStringRefCreateFromCString("builtin.module"));
    // With the verifier on, invalid output would look the same as a pass that declines.
    mlirPassManagerEnableVerifier(compiler->passes, false);
    MlirOpPassManager manager = mlirPassManagerGetAsOpPassManager(compiler->passes);
    MlirStringRef text = mlirStringRefCreateFromCString(pipeline);
    if (anchor)
        manager = mlirOpPassManagerGetNestedUnder(manager, mlirStringRefCreateFromCString(anchor));
    MlirLogicalResult parsed =
        !anchor && strstr(pipeline, "builtin.module(") == pipeline
            ? mlirParsePassPipeline(manager, text, write_file, errors)
            : mlirOpPassManagerAddPipeline(manager, text, write_file, errors);
    MlirModule empty = mlirModuleCreateEmpty(mlirLocationUnknownGet(compiler->context));
    bool can_run = mlirLogicalResultIsSuccess(parsed) && run_passes(compiler, empty);
    mlirModuleDestroy(empty);
    if (!can_run)
        mlirPassManagerDestroy(compiler->passes);
    return can_run;
}

static irfuzz_session *set_up(void) {
    Compiler *compiler = &the_compiler;
    MlirDialectRegistry registry = mlirDialectRegistryCreate();
    register_everything(registry);
    compiler->context = mlirContextCreateWithRegistry(registry, false);
    mlirDialectRegistryDestroy(registry);
    // Loaded on demand, they would make a run depend on the runs before it.
    mlirContextLoadAllAvailableDialects(compiler->context);
    mlirContextAttachDiagnosticHandler(compiler->context, note_diagnostic, compiler, NULL);
    compiler->printing = mlirOpPrintingFlagsCreate();
    mlirOpPrintingFlagsPrintGenericOpForm(compiler->printing);

    const char *pipeline = getenv("IRFUZZ_PASS");
    pipeline = pipeline && *pipeline ? pipeline : PIPELINE;
    if (!schedule(compiler, pipeline, NULL, NULL) &&
        !schedule(compiler, pipeline, "func.func", stderr)) {
        fprintf(stderr,
                "irfuzz: cannot run '%s' on a module or on its functions; check the names, and "
                "give each pass its anchor, as in 'inline,func.func(affine-loop-fusion)'\n",
                pipeline);
        exit(2);
    }
    return irfuzz_new(pipeline);
}

static irfuzz_outcome write_result(Compiler *compiler, MlirOperation root, irfuzz_output *output) {
    compiler->verifier_log = output;
    bool is_valid = mlirOperationVerify(root);
    compiler->verifier_log = NULL;
    if (!is_valid)
        return IRFUZZ_WROTE_VERIFIER_ERROR;
    mlirOperationPrintWithFlags(root, compiler->printing, write_output, output);
    return IRFUZZ_WROTE_VERIFIED_PROGRAM;
}

static irfuzz_outcome run_pipeline(const char *input, irfuzz_output *output, void *context) {
    Compiler *compiler = context;
    MlirModule module =
        mlirModuleCreateParse(compiler->context, mlirStringRefCreateFromCString(input));
    if (mlirModuleIsNull(module))
        return IRFUZZ_DECLINED;
    irfuzz_outcome outcome = run_passes(compiler, module)
                                 ? write_result(compiler, mlirModuleGetOperation(module), output)
                                 : IRFUZZ_DECLINED;
    // Broken IR may crash its own destructor, which would hide the finding.
    if (outcome != IRFUZZ_WROTE_VERIFIER_ERROR)
        mlirModuleDestroy(module);
    return outcome;
}

IRFUZZ_FUZZ_TARGET(set_up, run_pipeline, &the_compiler)
