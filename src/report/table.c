// The findings as a table of plain text.
#include "report/report.h"

#include "findings/store.h"
#include "os/file.h"

const char *report_notes(Arena *arena, const Finding *finding) {
    return string_printf(arena, "%s%s%s", finding->is_flaky ? " [flaky]" : "",
                         finding->fails_without_pass ? " [with no pass]" : "",
                         finding->is_reduced ? "" : " [not fully reduced]");
}

const char *report_table(Arena *arena, const char *out, FindingList findings, StringList remarks) {
    if (!findings.count)
        return "no findings\n";
    Text table = {.arena = arena};
    text_printf(&table, "%zu %s in %s:\n  %-23s %4s %8s %8s  %s\n", findings.count,
                plural(findings.count, "finding", "findings"), path_join(arena, out, "findings"),
                "ID", "OPS", "HITS", "FIRST", "SIGNATURE");
    for (size_t i = 0; i < findings.count; i++) {
        const Finding *finding = findings.items[i];
        text_printf(&table, "  %-23s %4zu %8zu %7.1fs  %s", finding->id, finding->ops_after,
                    finding->count, finding->first_seen_seconds, finding->signature);
        text_add(&table, report_notes(arena, finding));
        size_t variants = store_count_variants(arena, out, finding->id);
        if (variants)
            text_printf(&table, " [%zu more in variants/]", variants);
        if (remarks.count && remarks.items[i])
            text_printf(&table, " [%s]", remarks.items[i]);
        text_add_char(&table, '\n');
    }
    return text_string(&table);
}
