// Hands each call to the kind of target that was opened.
#include "target/target.h"

#include "target/builtin.h"
#include "target/tool/tool.h"

Target *target_open(const TargetOptions *options, Error *error) {
    return options->tool ? tool_open(options, error) : builtin_open(options, error);
}

void target_close(Target *target) {
    if (target)
        target->methods->close(target);
}

void target_screen(Target *target, Arena *arena, Module *const *programs, size_t count, Run *runs) {
    target->methods->screen(target, arena, programs, count, runs);
}

Run target_run(Target *target, Arena *arena, const Module *program, const char *pipeline,
               RunManner manner) {
    return target->methods->run(target, arena, program, pipeline, manner);
}
