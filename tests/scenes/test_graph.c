// The textbooks' searches, against the library's.
#include "frontier/edit.h"
#include "scenes/common/graph.h"
#include "scenes/race/countryside.h"
#include "support/suite.h"
#include "views/markers.h"

enum { SQUARE_RULES = 12, HEXAGON_TILINGS = 4 };

// More links from one cell than it has neighbours, and a wall of one-way barriers.
static void add_passages(fr_document *map, fr_point start) {
    for (int i = 1; i < 20; i++) {
        const fr_link link = {start, {20, i}, FR_COST(9) + i * FR_COST_ONE, i % 2};
        ck_assert(fr_document_set_link(map, link, &(fr_error){0}));
        ck_assert(fr_document_set_barrier(map, (fr_barrier){{15, i}, {14, i}, true}, &(fr_error){0}));
    }
}

START_TEST(they_agree_with_the_library_under_every_rule) {
    fr_document *map = countryside_create(24 + 3 * _i, &(fr_error){0});
    const bool has_passages = _i >= SQUARE_RULES - 1;
    const fr_rules rules = _i < SQUARE_RULES
                               ? (fr_rules){.diagonal = (fr_diagonal)(_i % 4), .corners = (fr_corners)(_i / 4)}
                               : (fr_rules){0};
    ck_assert(_i < SQUARE_RULES || fr_document_set_tiling(map, (fr_tiling)(_i - SQUARE_RULES + 1), &(fr_error){0}));
    if (has_passages) {
        add_passages(map, markers_of(map).start);
    }
    ck_assert(fr_document_set_rules(map, rules, &(fr_error){0}));
    const fr_grid *grid = fr_document_grid(map);
    const Markers markers = markers_of(map);
    fr_search *library = NULL;
    ck_assert_int_eq(fr_search_create(grid, &library), FR_OK);
    Graph graph = {0};
    while (graph.node_count < fr_grid_width(grid) * fr_grid_height(grid)) {
        ck_assert_int_eq(graph_add_cell(&graph, library, NULL), FR_OK);
    }
    // Without diagonal lengths or links, every way into a cell costs the same, so marking it early does no harm.
    const int last_exact = rules.diagonal <= FR_DIAGONAL_1 && !has_passages ? GRAPH_MARK_ON_PUSH : GRAPH_BELLMAN_FORD;
    GraphSearch search = {0};
    for (int method = 0; method <= last_exact; method++) {
        const int start = node_of_cell(grid, markers.start);
        ck_assert_int_eq(graph_search_begin(&search, &graph, (GraphMethod)method, start, NO_NODE), FR_OK);
        ck_assert_int_eq(graph_search_advance(&search, UINT64_MAX), FR_OK);
        for (int node = 0; node < graph.node_count; node += 17) {
            fr_path path;
            const fr_query query = {.start = markers.start, .goal = cell_of_node(grid, node)};
            ck_assert_int_eq(fr_find_path(library, &query, &path), FR_OK);
            ck_assert_int_eq(search.nodes[node].cost, path.cost);
        }
    }
    graph_search_free(&search);
    graph_free(&graph);
    fr_search_destroy(library);
    fr_document_destroy(map);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, they_agree_with_the_library_under_every_rule, 0, SQUARE_RULES + HEXAGON_TILINGS);
}
