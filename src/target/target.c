// Hands each call to the kind of target that was opened.
#include "target/target.h"

#include "os/clock.h"
#include "target/availability.h"
#include "target/builtin.h"
#include "target/tool/pipeline.h"

#include <stdio.h>

Target *target_open(const TargetOptions *options, Error *error) {
    return options->tool ? tool_target_open(options, error) : builtin_open(options, error);
}

Target *target_open_pipeline(Target *target, const char *pipeline, Error *error) {
    return target->methods->open_pipeline(target, pipeline, error);
}

void target_close(Target *target) {
    if (target)
        target->methods->close(target);
}

const char *target_loss(const Target *target) {
    return target->availability->loss;
}

void target_check_files(Target *target) {
    availability_check_files(target->availability);
}

void target_set_deadline(Target *target, double moment) {
    target->availability->deadline = moment;
}

double target_shorten_deadline(Target *target, double seconds) {
    double deadline = target->availability->deadline, soon = clock_seconds() + seconds;
    target_set_deadline(target, deadline && deadline < soon ? deadline : soon);
    return deadline;
}

size_t exceeded_memory_mb(const char *log) {
    size_t limit;
    return sscanf(log, MEMORY_LIMIT_HEADING, &limit) == 1 ? limit : 0;
}

void target_screen(Target *target, Arena *arena, Module *const *programs, size_t count, Run *runs) {
    target->methods->screen(target, arena, programs, count, runs);
}

Run target_run(Target *target, Arena *arena, const Module *program, const char *pipeline,
               RunManner manner) {
    return target->methods->run(target, arena, program, pipeline, manner);
}

size_t target_run_ahead(Target *target, Arena *arena, ProgramList programs, const char *pipeline,
                        Run *runs) {
    return target->methods->run_ahead(target, arena, programs, pipeline, runs);
}
