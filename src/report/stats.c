#include "report/stats.h"

#include "findings/json_file.h"
#include "os/file.h"
#include "report/effect.h"

#include <math.h>

enum { MAX_MOMENTS = 400 };

typedef struct {
    const char *name;
    size_t offset;
} Field;

static const Field counts[] = {
    {"programs", offsetof(Stats, tally.programs)},
    {"rejected", offsetof(Stats, tally.rejected)},
    {"declined", offsetof(Stats, tally.declined)},
    {"coverage", offsetof(Stats, coverage)},
    {"findings", offsetof(Stats, findings)},
    {"corpus", offsetof(Stats, corpus)},
    {"failed", offsetof(Stats, tally.failed)},
    {"interpreted", offsetof(Stats, tally.interpreted)},
    {"steered", offsetof(Stats, tally.steered)},
    {"invalid_mutants", offsetof(Stats, tally.invalid_mutants)},
    {"learned", offsetof(Stats, tally.learned)},
    {"ops", offsetof(Stats, tally.ops)},
    {"compared", offsetof(Stats, tally.compared)},
    {"changed", offsetof(Stats, tally.changed)},
    {"changed_judged", offsetof(Stats, tally.changed_judged)},
    {"changed_partly_judged", offsetof(Stats, tally.changed_partly_judged)},
    {"sampled_generic", offsetof(Stats, tally.sampled_generic)},
    {"sampled_own", offsetof(Stats, tally.sampled_own)},
    {"estimated_generic", offsetof(Stats, tally.estimated_generic)},
    {"estimated_own", offsetof(Stats, tally.estimated_own)},
    {"not_run", offsetof(Stats, tally.not_run)},
    {"triage_microseconds", offsetof(Stats, tally.triage_microseconds)},
    {"too_long", offsetof(Stats, tally.too_long)},
    {"worker_deaths", offsetof(Stats, tally.worker_deaths)},
};

static const Field name_tables[] = {
    {"dialects", offsetof(Stats, tally.dialects)},
    {"decline_reasons", offsetof(Stats, tally.decline_reasons)},
    {"rejection_reasons", offsetof(Stats, tally.rejection_reasons)},
    {"no_verdict_reasons", offsetof(Stats, tally.no_verdict_reasons)},
    {"unconfirmed", offsetof(Stats, tally.unconfirmed)},
};

static uint64_t *count_in(const Stats *stats, size_t row) {
    return (uint64_t *)((const char *)stats + counts[row].offset);
}

static NameCounts *name_table_in(const Stats *stats, size_t row) {
    return (NameCounts *)((const char *)stats + name_tables[row].offset);
}

StringList stats_warnings(Arena *arena, const Stats *stats) {
    StringList warnings = stats_are_of_sweep(stats)
                              ? sweep_warnings(arena, stats->passes, &stats->tally)
                              : effect_warnings(arena, &stats->tally);
    FOR_EACH (const char *, warning, stats->warnings)
        vec_push(arena, &warnings, warning);
    return warnings;
}

void stats_mark(Arena *arena, Stats *stats) {
    if (stats->history.count == MAX_MOMENTS) {
        for (size_t i = 0; i < MAX_MOMENTS / 2; i++)
            stats->history.items[i] = stats->history.items[2 * i];
        stats->history.count = MAX_MOMENTS / 2;
    }
    // The last moment is always the present. It is replaced for as long as it is close to the
    // moment before it.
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

static json_t *name_table_as_json(Arena *arena, const NameCounts *table) {
    json_t *object = json_object();
    NameCountList sorted = name_counts_top(arena, table, MAX_NAMES);
    FOR_EACH (NameCount, each, sorted) {
        // A key must be UTF-8 too.
        json_t *key = json_text(arena, each.name);
        json_object_set_new(object, json_string_value(key), json_integer((json_int_t)each.count));
        json_decref(key);
    }
    return object;
}

bool stats_write(Arena *arena, const char *out, const Stats *stats, Error *error) {
    const Tally *tally = &stats->tally;
    json_t *record =
        json_pack("{so so so so sf sf}", "tool", json_text(arena, stats->tool), "version",
                  json_text(arena, stats->version), "pass", json_text(arena, stats->pipeline),
                  "inject", json_text(arena, stats->fault), "seconds", hundredths(stats->seconds),
                  "mean_ops", hundredths(share_of(tally->ops, tally->programs)));
    for (size_t row = 0; row < COUNT_OF(counts); row++)
        json_object_set_new(record, counts[row].name,
                            json_integer((json_int_t)*count_in(stats, row)));

    json_t *shapes = json_object(), *mutators = json_object(), *history = json_array();
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
        json_object_set_new(shapes, shape_names[shape],
                            json_integer((json_int_t)tally->shapes[shape]));
    for (size_t i = 0; i < MUTATION_COUNT; i++)
        json_object_set_new(mutators, mutation_name(i),
                            json_pack("{sI sI sI}", "tried", tally->yields[i].tried, "interesting",
                                      tally->yields[i].interesting, "rejected",
                                      tally->yields[i].rejected));
    FOR_EACH (Moment, moment, stats->history)
        json_array_append_new(history,
                              json_pack("{sf sI sI sI}", "seconds", hundredths(moment.seconds),
                                        "programs", moment.programs, "coverage", moment.coverage,
                                        "findings", moment.findings));
    for (size_t row = 0; row < COUNT_OF(name_tables); row++)
        json_object_set_new(record, name_tables[row].name,
                            name_table_as_json(arena, name_table_in(stats, row)));
    json_object_set_new(record, "warnings", json_texts(arena, stats->warnings));
    if (stats_are_of_sweep(stats))
        json_object_set_new(record, "passes", pass_stats_as_json(arena, stats->passes));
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
    for (size_t i = 0; i < MUTATION_COUNT; i++) {
        const json_t *yield =
            json_object_get(json_object_get(record, "mutators"), mutation_name(i));
        stats->tally.yields[i] =
            (Yield){member_count(yield, "tried"), member_count(yield, "interesting"),
                    member_count(yield, "rejected")};
    }
    for (size_t row = 0; row < COUNT_OF(name_tables); row++) {
        json_t *table = json_object_get(record, name_tables[row].name), *count;
        const char *name;
        json_object_foreach(table, name, count)
            name_counts_add(name_table_in(stats, row), name, member_count(table, name));
    }
    stats->warnings = json_member_texts(arena, record, "warnings");
    stats->passes = pass_stats_from_json(arena, json_object_get(record, "passes"));
    const json_t *history = json_object_get(record, "history");
    for (size_t i = 0; i < json_array_size(history) && i < MAX_MOMENTS; i++) {
        const json_t *moment = json_array_get(history, i);
        vec_push(arena, &stats->history,
                 (Moment){json_member_number(moment, "seconds"), member_count(moment, "programs"),
                          member_count(moment, "coverage"), member_count(moment, "findings")});
    }
    json_decref(record);
    return stats->pipeline || stats->passes.count ||
           fail(error, "%s names no pass", stats_path(arena, out));
}
