// The rows of results, kept as JSON and printed as Markdown tables.
#include "bench/bench.h"

#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

void bench_keep_worse(BenchRow *row, double ours_us, double peer_us) {
    if (ours_us * row->peer_us >= row->ours_us * peer_us) {
        row->ours_us = ours_us;
        row->peer_us = peer_us;
    }
}

bool bench_wants_map(const Benchmark *bench, const char *name) {
    return !bench->map || strstr(name, bench->map);
}

bool bench_wants(const Benchmark *bench, const BenchRow *row) {
    return !bench->only || strstr(row->input, bench->only) || (row->group && strstr(row->group, bench->only));
}

void bench_report(Benchmark *bench, BenchRow row) {
    if (!bench_wants(bench, &row)) {
        return;
    }
    json_t *object = json_pack(
        "{ss ss sf ss? so ss* so* ss* ss*}", "job", row.job, "input", row.input, "ours_us", row.ours_us, "peer",
        row.peer, "peer_us", row.peer ? json_real(row.peer_us) : json_null(), "group", row.group, "bytes",
        row.bytes ? json_integer((json_int_t)row.bytes) : NULL, "note", row.note, "unlike", row.unlike);
    bench_require(json_array_append_new(bench->rows, object) == 0, "cannot record %s on %s", row.job, row.input);
}

static const char *text(const json_t *row, const char *key) {
    const char *value = json_string_value(json_object_get(row, key));
    return value ? value : "";
}

static double number(const json_t *row, const char *key) {
    return json_number_value(json_object_get(row, key));
}

static bool agree(const json_t *a, const json_t *b, const char *key) {
    return strcmp(text(a, key), text(b, key)) == 0;
}

// Three significant digits, and no exponent.
static void print_figure(double value, const char *unit) {
    printf("%.*f%s", value < 1 ? 3 : value < 10 ? 2 : value < 100 ? 1 : 0, value, unit);
}

static void print_time(double us) {
    print_figure(us < 1000 ? us : us / 1000, us < 1000 ? " µs" : " ms");
}

static bool has_peer(const json_t *row) {
    return *text(row, "peer") != '\0';
}

// Our time as a share of the peer's, or without a peer the time itself. Less is better.
static double score(const json_t *row) {
    return number(row, "ours_us") / (has_peer(row) ? number(row, "peer_us") : 1);
}

static void print_ratio(double share) {
    print_figure(share < 1 ? 1 / share : share, share < 1 ? "× faster" : "× slower");
}

static bool belongs(const json_t *row, const json_t *first, bool by_group) {
    return agree(row, first, "job") && (!by_group || agree(row, first, "group"));
}

// Calls print with the first row of each job, or of each of a job's groups.
static void for_each_first(const json_t *rows, bool by_group, void (*print)(const json_t *rows, const json_t *first)) {
    for (size_t i = 0; i < json_array_size(rows); i++) {
        size_t first = 0;
        while (!belongs(json_array_get(rows, first), json_array_get(rows, i), by_group)) {
            first++;
        }
        if (first == i) {
            print(rows, json_array_get(rows, i));
        }
    }
}

static void print_summary_line(const json_t *rows, const json_t *first) {
    double log_times = 0;
    double log_scores = 0;
    int count = 0;
    const json_t *worst = first;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        if (belongs(row, first, true)) {
            log_times += log(number(row, "ours_us"));
            log_scores += log(score(row));
            count++;
            worst = score(row) > score(worst) ? row : worst;
        }
    }
    printf("| `%s` | %s | ", text(first, "job"), text(first, "group"));
    print_time(exp(log_times / count));
    printf(" | %s | ", text(first, "peer"));
    if (has_peer(first)) {
        print_ratio(exp(log_scores / count));
    }
    printf(" | ");
    (has_peer(first) ? print_ratio : print_time)(score(worst));
    printf(": %s | %s |\n", text(worst, "input"), text(first, "unlike"));
}

static void print_row(const json_t *row) {
    printf("| %s | %s | ", text(row, "group"), text(row, "input"));
    print_time(number(row, "ours_us"));
    printf(" | ");
    if (has_peer(row)) {
        print_time(number(row, "peer_us"));
        printf(" | ");
        print_ratio(score(row));
    } else {
        printf("|");
    }
    printf(" | ");
    if (number(row, "bytes") > 0) {
        print_figure(number(row, "bytes") / (1024 * 1024), "");
    }
    printf(" | %s |\n", text(row, "note"));
}

static void print_job(const json_t *rows, const json_t *first) {
    printf("\n### %s\n\n| Group | Input | Ours | Peer | Ratio | MiB | Note |\n", text(first, "job"));
    printf("|---|---|--:|--:|--:|--:|---|\n");
    for (size_t i = 0; i < json_array_size(rows); i++) {
        if (belongs(json_array_get(rows, i), first, false)) {
            print_row(json_array_get(rows, i));
        }
    }
}

void bench_print_tables(const Benchmark *bench) {
    printf("| Job | Inputs | Our time | Peer | Ratio | Worst input | What is not alike |\n");
    printf("|---|---|--:|---|--:|---|---|\n");
    for_each_first(bench->rows, true, print_summary_line);
    for_each_first(bench->rows, false, print_job);
}
