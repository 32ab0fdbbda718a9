// The supervisor. It runs no program itself: it starts the workers, keeps the user and the folder's
// records up to date, and sums up.
#include "campaign/campaign.h"

#include "campaign/corpus.h"
#include "campaign/crew.h"
#include "campaign/folder.h"
#include "campaign/status.h"
#include "findings/store.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/interrupt.h"
#include "report/report.h"

#include <inttypes.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum { TICK_MILLISECONDS = 50, GRACE_SECONDS = 20 };
static const double status_seconds = 0.25, record_seconds = 2, report_seconds = 30;

typedef struct {
    Arena *arena, *scratch;
    const CampaignOptions *options;
    Board *board;
    Crew crew;
    Stats stats;
    Tally before; // the work of earlier runs
    StatusLine status;
    Drawings drawings;
    double report_due;
} Supervisor;

static double run_seconds(const Supervisor *supervisor) {
    return clock_seconds() - supervisor->board->started;
}

// Waits for a message from a worker, and prints all there are.
static void relay_messages(Supervisor *supervisor, int milliseconds) {
    struct pollfd pipe = {.fd = supervisor->board->messages[0], .events = POLLIN};
    char bytes[4096];
    for (ssize_t size;
         poll(&pipe, 1, milliseconds) > 0 && (size = read(pipe.fd, bytes, sizeof bytes)) > 0;
         milliseconds = 0) {
        status_clear(&supervisor->status);
        fwrite(bytes, 1, (size_t)size, stderr);
    }
}

static void announce(Supervisor *supervisor, Sighting *sighting) {
    Error error;
    const char *folder =
        store_folder_of(supervisor->scratch, supervisor->options->out, sighting->id);
    const Finding *finding = finding_read(supervisor->scratch, folder, &error);
    sighting->is_announced = true;
    supervisor->report_due = fmin(supervisor->report_due, run_seconds(supervisor) + record_seconds);
    if (!finding || sighting->is_old)
        return;
    status_clear(&supervisor->status);
    fprintf(stderr, "found%s: %s\n  %zu ops, in %s\n", sighting->is_known ? " (known)" : "",
            finding->signature, finding->ops_after, folder);
}

static void gather(Supervisor *supervisor) {
    Stats *stats = &supervisor->stats;
    Board *board = supervisor->board;
    stats->tally = supervisor->before;
    tally_add(&stats->tally, &supervisor->crew.retired);
    // Until its corpus has run again, a resumed campaign shows the coverage that it had.
    if (board->fuzzing_started > 0)
        stats->coverage = 0;
    for (long number = 0; number < supervisor->options->jobs; number++) {
        tally_add(&stats->tally, &board->desks[number].tally);
        if (board->desks[number].coverage > stats->coverage)
            stats->coverage = board->desks[number].coverage;
    }
    stats->seconds = board_seconds(board);
    stats->corpus = board->corpus_size;
    for (Sighting *sighting = board->sightings; sighting < board->sightings + MAX_SIGHTINGS;
         sighting++)
        if (sighting->state == SIGHTING_SETTLED && !sighting->is_announced)
            announce(supervisor, sighting);
    StringList folders = {0};
    folder_list(supervisor->scratch,
                path_join(supervisor->scratch, supervisor->options->out, "findings"), &folders,
                &(Error){0});
    stats->findings = folders.count;
}

static void write_records(Supervisor *supervisor) {
    Board *board = supervisor->board;
    const char *out = supervisor->options->out;
    Error error;
    stats_mark(supervisor->arena, &supervisor->stats);
    bool ok = stats_write(supervisor->scratch, out, &supervisor->stats, &error);
    for (Sighting *sighting = board->sightings; ok && sighting < board->sightings + MAX_SIGHTINGS;
         sighting++)
        if (sighting->unrecorded_hits)
            ok = store_add_to_count(supervisor->scratch, out, sighting->id,
                                    atomic_exchange(&sighting->unrecorded_hits, 0), &error);
    if (ok && run_seconds(supervisor) >= supervisor->report_due) {
        ok = report_write(supervisor->scratch, out, &supervisor->stats, &supervisor->drawings,
                          &error);
        supervisor->report_due = run_seconds(supervisor) + report_seconds;
    }
    if (!ok)
        board_fail(board, &error);
}

static void supervise(Supervisor *supervisor) {
    double status_due = status_seconds, record_due = 0;
    crew_start(&supervisor->crew);
    while (crew_is_working(&supervisor->crew)) {
        if (interrupted())
            crew_interrupt(&supervisor->crew);
        relay_messages(supervisor, TICK_MILLISECONDS);
        double now = run_seconds(supervisor);
        if (now < status_due)
            continue;
        status_due = now + status_seconds;
        gather(supervisor);
        status_show(&supervisor->status, &supervisor->stats, now);
        if (now >= record_due) {
            write_records(supervisor);
            record_due = now + record_seconds;
        }
        arena_reset(supervisor->scratch);
    }
    relay_messages(supervisor, 0);
    gather(supervisor);
    supervisor->report_due = 0;
    write_records(supervisor);
    status_clear(&supervisor->status);
    folder_tidy(supervisor->scratch, supervisor->options->out);
}

static double percent(uint64_t part, uint64_t whole) {
    return 100.0 * (double)part / fmax(1, (double)whole);
}

static void sum_up(const Supervisor *supervisor) {
    const Tally *now = &supervisor->stats.tally, *before = &supervisor->before;
    uint64_t programs = now->programs - before->programs;
    double seconds = run_seconds(supervisor);
    printf("\n%" PRIu64 " programs in %.1f s (%.0f/s), of %.0f ops on average; %.0f%% interpreted, "
           "%" PRIu64 " declined, %" PRIu64 " rejected\ncoverage %" PRIu64 ", corpus %" PRIu64 "\n",
           programs, seconds, (double)programs / seconds,
           percent(now->ops - before->ops, programs) / 100,
           percent(now->interpreted - before->interpreted, programs),
           now->declined - before->declined, now->rejected - before->rejected,
           supervisor->stats.coverage, supervisor->stats.corpus);

    Arena *arena = supervisor->scratch;
    FindingList findings = {0};
    store_list(arena, supervisor->options->out, &findings, &(Error){0});
    StringList remarks = {0};
    FOR_EACH (const Finding *, finding, findings) {
        const Sighting *sighting = board_find(supervisor->board, finding->id);
        vec_push(arena, &remarks,
                 !sighting            ? "did not fail in this run"
                 : sighting->is_known ? "known"
                                      : NULL);
    }
    printf("%s", report_table(arena, supervisor->options->out, findings, remarks));
}

// The subject is opened here only to fail early, and to convert seeds. Each worker opens its own.
static bool prepare(Supervisor *supervisor, Seeds *seeds, Error *error) {
    const CampaignOptions *options = supervisor->options;
    Arena *arena = supervisor->arena;
    Subject *subject = subject_open(arena, &options->subject, error);
    StringList *resumed = &supervisor->crew.assignment.resumed;
    bool ok = subject && folder_open(arena, options->out, subject, &supervisor->stats, error) &&
              corpus_read(arena, options->out, resumed, error);
    if (ok)
        fprintf(stderr, "%s %s (%s), profile %s, seed %" PRIu64 ", in %s\n",
                supervisor->stats.seconds > 0 ? "resuming" : "fuzzing", subject->pipeline,
                subject->target->version, subject->contract.profile->name, options->seed,
                options->out);
    ok = ok && seeds_load(arena, subject, options->seed_paths, seeds, error);
    if (ok && options->seed_paths.count)
        fprintf(stderr, "%s\n", seeds->summary);
    subject_close(subject);
    return ok;
}

bool campaign_run(const CampaignOptions *options, size_t *finding_count, Error *error) {
    interrupt_catch(GRACE_SECONDS);
    // A closed pipe or a limit on file size is an error to report, not a reason to die.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    Board *board = board_new(error);
    Seeds seeds = {0};
    Supervisor supervisor = {
        .arena = arena_new(),
        .scratch = arena_new(),
        .options = options,
        .board = board,
        .crew.assignment = {.options = options, .board = board, .seeds = &seeds},
    };
    bool ok = board && prepare(&supervisor, &seeds, error);
    if (ok) {
        supervisor.drawings.arena = supervisor.arena;
        supervisor.before = supervisor.stats.tally;
        supervisor.status = status_new(&supervisor.stats);
        board->seconds_before = supervisor.stats.seconds;
        board->corpus_size = supervisor.crew.assignment.resumed.count;
        supervise(&supervisor);
        sum_up(&supervisor);
        *finding_count = board->finding_count;
        *error = board->error;
        ok = !board->has_failed;
    }
    arena_free(supervisor.scratch);
    arena_free(supervisor.arena);
    return ok;
}
