#include "report/stats.h"

#include "findings/json_file.h"
#include "os/file.h"

#include <math.h>
#include <stdio.h>

enum { MAX_MOMENTS = 400 };

static const struct {
    const char *name;
    size_t offset;
} counts[] = {
    {"programs", offsetof(Stats, tally.programs)},
    {"rejected", offsetof(Stats, tally.rejected)},
    {"declined", offsetof(Stats, tally.declined)},
    {"coverage", offsetof(Stats, coverage)},
    {"findings", offsetof(Stats, findings)},
    {"corpus", offsetof(Stats, corpus)},
    {"failed", offsetof(Stats, tally.failed)},
    {"interpreted", offsetof(Stats, tally.interpreted)},
    {"steered", offsetof(Stats, tally.steered)},
    {"learned", offsetof(Stats, tally.learned)},
    {"ops", offsetof(Stats, tally.ops)},
};

static uint64_t *count_in(const Stats *stats, size_t row) {
    return (uint64_t *)((const char *)stats + counts[row].offset);
}

void tally_add_dialect(Tally *tally, const char *name, uint64_t count) {
    for (DialectCount *each = tally->dialects; each < tally->dialects + MAX_DIALECTS; each++) {
        if (!each->name[0])
            snprintf(each->name, sizeof each->name, "%s", name);
        if (strncmp(each->name, name, sizeof each->name - 1) == 0) {
            each->count += count;
            return;
        }
    }
}

void tally_add(Tally *total, const Tally *more) {
    for (size_t i = 0; i < offsetof(Tally, dialects) / sizeof(uint64_t); i++)
        ((uint64_t *)total)[i] += ((const uint64_t *)more)[i];
    for (size_t i = 0; i < MAX_DIALECTS && more->dialects[i].count; i++)
        tally_add_dialect(total, more->dialects[i].name, more->dialects[i].count);
}

void stats_mark(Arena *arena, Stats *stats) {
    if (stats->history.count == MAX_MOMENTS) {
        for (size_t i = 0; i < MAX_MOMENTS / 2; i++)
            stats->history.items[i] = stats->history.items[2 * i];
        stats->history.count = MAX_MOMENTS / 2;
    }
    // The last moment is always the present, and moves on until it is a fair step from the one
    // before.
    size_t count = stats->history.count;
    if (count > 1 && vec_last(&stats->history).seconds - stats->history.items[count - 2].seconds <
                         stats->seconds / MAX_MOMENTS)
        stats->history.count--;
    vec_push(arena, &stats->history,
             (Moment){stats->seconds, stats->tally.programs, stats->coverage, stats->findings});
}

static const char *stats_path(Arena *arena, const char *out) {
    return path_join(arena, out, "stats.json");
}

bool stats_exist(Arena *arena, const char *out) {
    return path_exists(stats_path(arena, out));
}

static double hundredths(double number) {
    return round(number * 100) / 100;
}

bool stats_write(Arena *arena, const char *out, const Stats *stats, Error *error) {
    const Tally *tally = &stats->tally;
    json_t *record =
        json_pack("{so so so so sf sf}", "tool", json_text(arena, stats->tool), "version",
                  json_text(arena, stats->version), "pass", json_text(arena, stats->pipeline),
                  "inject", json_text(arena, stats->fault), "seconds", hundredths(stats->seconds),
                  "mean_ops", hundredths((double)tally->ops / fmax(1, (double)tally->programs)));
    for (size_t row = 0; row < COUNT_OF(counts); row++)
        json_object_set_new(record, counts[row].name,
                            json_integer((json_int_t)*count_in(stats, row)));

    json_t *shapes = json_object(), *mutators = json_object(), *history = json_array();
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
        json_object_set_new(shapes, shape_names[shape],
                            json_integer((json_int_t)tally->shapes[shape]));
    for (size_t i = 0; i < mutation_count; i++)
        json_object_set_new(mutators, mutation_name(i),
                            json_pack("{sI sI sI}", "tried", tally->yields[i].tried, "interesting",
                                      tally->yields[i].interesting, "rejected",
                                      tally->yields[i].rejected));
    FOR_EACH (Moment, moment, stats->history)
        json_array_append_new(history,
                              json_pack("{sf sI sI sI}", "seconds", hundredths(moment.seconds),
                                        "programs", moment.programs, "coverage", moment.coverage,
                                        "findings", moment.findings));
    json_t *dialects = json_object();
    for (size_t i = 0; i < MAX_DIALECTS && tally->dialects[i].count; i++)
        json_object_set_new(dialects, tally->dialects[i].name,
                            json_integer((json_int_t)tally->dialects[i].count));
    json_object_set_new(record, "dialects", dialects);
    json_object_set_new(record, "shapes", shapes);
    json_object_set_new(record, "mutators", mutators);
    json_object_set_new(record, "history", history);
    return json_file_write(stats_path(arena, out), record, error);
}

static uint64_t member_count(const json_t *object, const char *name) {
    return (uint64_t)fmax(0, json_member_number(object, name));
}

bool stats_read(Arena *arena, const char *out, Stats *stats, Error *error) {
    json_t *record = json_file_read(stats_path(arena, out), error);
    if (!record)
        return false;
    *stats = (Stats){
        .tool = json_member_text(arena, record, "tool"),
        .version = json_member_text(arena, record, "version"),
        .pipeline = json_member_text(arena, record, "pass"),
        .fault = json_member_text(arena, record, "inject"),
        .seconds = json_member_number(record, "seconds"),
    };
    for (size_t row = 0; row < COUNT_OF(counts); row++)
        *count_in(stats, row) = member_count(record, counts[row].name);
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
        stats->tally.shapes[shape] =
            member_count(json_object_get(record, "shapes"), shape_names[shape]);
    for (size_t i = 0; i < mutation_count; i++) {
        const json_t *yield =
            json_object_get(json_object_get(record, "mutators"), mutation_name(i));
        stats->tally.yields[i] =
            (Yield){member_count(yield, "tried"), member_count(yield, "interesting"),
                    member_count(yield, "rejected")};
    }
    json_t *dialects = json_object_get(record, "dialects"), *count;
    const char *dialect;
    json_object_foreach(dialects, dialect, count)
        tally_add_dialect(&stats->tally, dialect, member_count(dialects, dialect));
    const json_t *history = json_object_get(record, "history");
    for (size_t i = 0; i < json_array_size(history) && i < MAX_MOMENTS; i++) {
        const json_t *moment = json_array_get(history, i);
        vec_push(arena, &stats->history,
                 (Moment){json_member_number(moment, "seconds"), member_count(moment, "programs"),
                          member_count(moment, "coverage"), member_count(moment, "findings")});
    }
    json_decref(record);
    return stats->pipeline || fail(error, "%s names no pass", stats_path(arena, out));
}
