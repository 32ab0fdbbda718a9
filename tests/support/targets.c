#include "tests/support/targets.h"

#include "os/file.h"

#include <stdio.h>

static char notices[4096];

static void keep_notice(const char *line) {
    size_t length = strlen(notices);
    snprintf(notices + length, sizeof notices - length, "%s\n", line);
}

const char *target_notices(void) {
    return notices;
}

Target *try_target(TargetOptions options, Error *error) {
    notices[0] = '\0';
    options.helper_folder = options.helper_folder ? options.helper_folder : BUILD_FOLDER;
    options.timeout_seconds = 1;
    options.wants_coverage = true;
    options.notice = keep_notice;
    return target_open(&options, error);
}

Target *open_target(TargetOptions options) {
    Error error;
    Target *target = try_target(options, &error);
    if (!target)
        fail_test("%s", error.message);
    return target;
}

Run *screen_texts(Target *target, Arena *arena, StringList texts) {
    Module **programs = arena_array(arena, Module *, texts.count);
    for (size_t i = 0; i < texts.count; i++)
        programs[i] = load(arena, texts.items[i]);
    Run *runs = arena_array(arena, Run, texts.count);
    target_screen(target, arena, programs, texts.count, runs);
    return runs;
}

const char *tool_bug(Arena *arena, const char *name) {
    Text text = {.arena = arena};
    Error error;
    if (!file_read(path_join(arena, SOURCE_FOLDER "/bench/known-bugs", name), MLIR_MAX_BYTES, &text,
                   &error))
        fail_test("%s", error.message);
    return text_string(&text);
}
