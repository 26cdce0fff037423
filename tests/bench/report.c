// The rows of results, kept as JSON and printed as Markdown tables.
#include "bench/bench.h"

#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

void bench_report(Bench *bench, BenchRow row) {
    json_t *object =
        json_pack("{ss ss sf ss? so ss* so* ss*}", "job", row.job, "input", row.input, "ours_us", row.ours_us, "peer",
                  row.peer, "peer_us", row.peer ? json_real(row.peer_us) : json_null(), "group", row.group, "bytes",
                  row.bytes ? json_integer((json_int_t)row.bytes) : NULL, "note", row.note);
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
    if (value > 0) {
        printf(" %.*f%s", value < 1 ? 3 : value < 10 ? 2 : value < 100 ? 1 : 0, value, unit);
    }
    printf(" |");
}

static double ratio(const json_t *row) {
    return number(row, "peer_us") / number(row, "ours_us");
}

static void print_row(const json_t *row) {
    printf("| %s |", text(row, "input"));
    print_figure(number(row, "ours_us"), "");
    printf(" %s |", text(row, "peer"));
    print_figure(number(row, "peer_us"), "");
    print_figure(ratio(row), "×");
    print_figure(number(row, "bytes") / (1024 * 1024), "");
    printf(" %s |\n", text(row, "note"));
}

static bool belongs(const json_t *row, const json_t *first, bool by_group) {
    return agree(row, first, "job") && (!by_group || agree(row, first, "group"));
}

static bool is_first(const json_t *rows, size_t index, bool by_group) {
    for (size_t i = 0; i < index; i++) {
        if (belongs(json_array_get(rows, i), json_array_get(rows, index), by_group)) {
            return false;
        }
    }
    return true;
}

static void print_group(const json_t *rows, const json_t *first) {
    double logarithms = 0;
    int ratios = 0;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        if (belongs(row, first, true)) {
            print_row(row);
            logarithms += ratio(row) > 0 ? log(ratio(row)) : 0;
            ratios += ratio(row) > 0;
        }
    }
    if (ratios > 1) {
        printf("| **Geometric mean%s%s** | | | |", *text(first, "group") ? ", " : "", text(first, "group"));
        print_figure(exp(logarithms / ratios), "×");
        printf(" | |\n");
    }
}

static void print_job(const json_t *rows, const json_t *first) {
    printf("### %s\n\n| Input | Ours, µs | Peer | Peer, µs | Peer ÷ ours | MiB | Note |\n", text(first, "job"));
    printf("|---|--:|---|--:|--:|--:|---|\n");
    for (size_t i = 0; i < json_array_size(rows); i++) {
        if (belongs(json_array_get(rows, i), first, false) && is_first(rows, i, true)) {
            print_group(rows, json_array_get(rows, i));
        }
    }
    printf("\n");
}

void bench_print_table(const Bench *bench) {
    for (size_t i = 0; i < json_array_size(bench->rows); i++) {
        if (is_first(bench->rows, i, false)) {
            print_job(bench->rows, json_array_get(bench->rows, i));
        }
    }
}
