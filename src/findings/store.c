#include "findings/store.h"

#include "findings/markdown.h"
#include "findings/reproducer.h"
#include "os/file.h"
#include "text/mlir.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

static const char *findings_folder(Arena *arena, const char *out) {
    return path_join(arena, out, "findings");
}

const char *store_folder_of(Arena *arena, const char *out, const char *id) {
    return path_join(arena, findings_folder(arena, out), id);
}

// Beside findings/, so that nothing half written is ever in there.
static const char *draft_folder(Arena *arena, const char *out) {
    return path_join(arena, out, string_printf(arena, DRAFT_PREFIX "finding-%d", getpid()));
}

// Closing the result unlocks.
static int lock_store(Arena *arena, const char *out) {
    int lock = open(findings_folder(arena, out), O_RDONLY | O_CLOEXEC);
    while (flock(lock, LOCK_EX) != 0 && errno == EINTR)
        continue;
    return lock;
}

static int compare_times(const void *left, const void *right) {
    const Finding *a = *(Finding *const *)left, *b = *(Finding *const *)right;
    if (a->first_seen_seconds != b->first_seen_seconds)
        return a->first_seen_seconds < b->first_seen_seconds ? -1 : 1;
    return strcmp(a->id, b->id);
}

bool store_list(Arena *arena, const char *out, FindingList *findings, Error *error) {
    int lock = lock_store(arena, out);
    StringList folders = {0};
    bool ok = folder_list(arena, findings_folder(arena, out), &folders, error);
    for (size_t i = 0; ok && i < folders.count; i++) {
        if (!path_is_folder(folders.items[i]))
            continue;
        Finding *finding = finding_read(arena, folders.items[i], error);
        ok = finding != NULL;
        if (ok)
            vec_push(arena, findings, finding);
    }
    close(lock);
    if (findings->count)
        qsort(findings->items, findings->count, sizeof *findings->items, compare_times);
    return ok;
}

// The files that hold a part of a finding as it is. The first two are always there.
static const struct {
    const char *name;
    size_t field;
} parts[] = {
    {"input.mlir", offsetof(Finding, input)},        {"reduced.mlir", offsetof(Finding, reduced)},
    {"reduced.ll", offsetof(Finding, reduced_llvm)}, {"output.mlir", offsetof(Finding, output)},
    {"evidence.txt", offsetof(Finding, evidence)},
};

static const char **part_of(Finding *finding, size_t part) {
    return (const char **)((char *)finding + parts[part].field);
}

bool store_read_files(Arena *arena, const char *out, Finding *finding, Error *error) {
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const char *path =
            path_join(arena, store_folder_of(arena, out, finding->id), parts[i].name);
        *part_of(finding, i) = file_read_text(arena, path, MLIR_MAX_BYTES, error);
        if (!*part_of(finding, i) && i < 2)
            return false;
    }
    return true;
}

static bool write_file(Arena *arena, const char *folder, const char *name, const char *contents,
                       Error *error) {
    return !contents || file_write(path_join(arena, folder, name), contents, error);
}

static bool write_folder(Arena *arena, const char *folder, const Subject *subject, Finding *finding,
                         Error *error) {
    finding->command = reproducer_command(arena, subject, finding);
    bool ok = folder_make(folder, error);
    for (size_t i = 0; ok && i < COUNT_OF(parts); i++)
        ok = write_file(arena, folder, parts[i].name, *part_of(finding, i), error);
    if (ok && string_equal(finding->profile, PROFILE_FILE))
        ok = write_file(arena, folder, PROFILE_FILE, subject->contract.profile->text, error);
    return ok && finding_write(arena, finding, folder, error) &&
           write_file(arena, folder, finding->reduced_llvm ? "test.ll" : "test.mlir",
                      reproducer_test(arena, subject, finding), error) &&
           write_file(arena, folder, "report.md", markdown_report(arena, finding), error) &&
           file_write_executable(path_join(arena, folder, "repro.sh"),
                                 reproducer_script(arena, subject, finding), error);
}

static bool is_better(const Finding *offered, const Finding *stored) {
    if (offered->is_flaky != stored->is_flaky && offered->is_reduced && stored->is_reduced)
        return stored->is_flaky;
    return offered->ops_after < stored->ops_after || (offered->is_reduced && !stored->is_reduced);
}

static bool offer_locked(Arena *arena, const char *out, const Subject *subject, Finding finding,
                         Error *error) {
    const char *folder = store_folder_of(arena, out, finding.id);
    const Finding *stored = path_exists(folder) ? finding_read(arena, folder, error) : NULL;
    if (stored && !is_better(&finding, stored))
        return true;
    if (stored) {
        finding.count = stored->count;
        finding.first_seen_seconds = stored->first_seen_seconds;
    }
    const char *draft = draft_folder(arena, out);
    bool ok = write_folder(arena, draft, subject, &finding, error);
    if (ok && renameat2(AT_FDCWD, draft, AT_FDCWD, folder, stored ? RENAME_EXCHANGE : 0) != 0)
        ok = fail(error, "cannot write %s: %s", folder, strerror(errno));
    path_remove(draft);
    return ok;
}

bool store_offer(Arena *arena, const char *out, const Subject *subject, const Finding *finding,
                 Error *error) {
    int lock = lock_store(arena, out);
    bool ok = offer_locked(arena, out, subject, *finding, error);
    close(lock);
    return ok;
}

bool store_add_to_count(Arena *arena, const char *out, const char *id, size_t hits, Error *error) {
    int lock = lock_store(arena, out);
    const char *folder = store_folder_of(arena, out, id);
    // The user may have removed it meanwhile.
    Finding *finding = finding_read(arena, folder, error);
    if (finding)
        finding->count += hits;
    bool ok = !finding || finding_write(arena, finding, folder, error);
    close(lock);
    return ok;
}

void store_remove(Arena *arena, const char *out, const char *id) {
    int lock = lock_store(arena, out);
    const char *draft = draft_folder(arena, out);
    if (rename(store_folder_of(arena, out, id), draft) == 0)
        path_remove(draft);
    close(lock);
}

static const char *variants_folder(Arena *arena, const char *out, const char *core_id) {
    return path_join(arena, path_join(arena, out, "variants"), core_id);
}

bool store_make_variant(Arena *arena, const char *out, const char *id, const char *core_id,
                        Error *error) {
    int lock = lock_store(arena, out);
    const char *shelf = variants_folder(arena, out, core_id), *place = path_join(arena, shelf, id);
    bool ok = folder_make(shelf, error);
    path_remove(place);
    if (ok && rename(store_folder_of(arena, out, id), place) != 0)
        ok = fail(error, "cannot write %s: %s", place, strerror(errno));
    close(lock);
    return ok;
}

size_t store_count_variants(Arena *arena, const char *out, const char *core_id) {
    StringList variants = {0};
    folder_list(arena, variants_folder(arena, out, core_id), &variants, &(Error){0});
    return variants.count;
}
