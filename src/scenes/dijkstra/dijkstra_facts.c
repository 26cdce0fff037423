// What lessons may claim of the scene.
#include "scenes/common/fact.h"
#include "scenes/dijkstra/dijkstra.h"
#include "scenes/dijkstra/walk.h"
#include "views/words.h"

#define FACT(...) DEFINE_FACT(DijkstraScene, __VA_ARGS__)
#define SHOWN (scene->replay.shown)

static double value_of(fr_cost cost) {
    return cost == FR_BLOCKED ? NAN : fr_cost_value(cost);
}

static bool has_path(const DijkstraScene *scene) {
    return replay_at_end(&scene->replay) && scene->replay.result.outcome == FR_FOUND;
}

static fr_entry first_entry(const fr_search *search) {
    fr_entry entry = {.priority = FR_BLOCKED, .cell = {-1, -1}};
    fr_search_entries(search, &entry, 1);
    return entry;
}

// Each lowering pushes a cell that was pushed before.
static uint64_t lowerings(const fr_search *search) {
    const fr_grid *grid = fr_search_grid(search);
    uint64_t pushes = fr_search_counts(search).pushed;
    for (int node = 0; node < fr_grid_width(grid) * fr_grid_height(grid); node++) {
        pushes -= fr_search_cell(search, cell_of_node(grid, node)).state != FR_UNSEEN;
    }
    return pushes;
}

static int edges_from(const Graph *graph, int node) {
    int count = 0;
    for (size_t i = 0; i < graph->edge_count; i++) {
        count += graph->edges[i].from == node;
    }
    return count;
}

// The total that the last event tried.
static fr_cost total_tried(const Moment *moment) {
    const fr_event *event = moment_event(moment);
    return event && event->kind >= FR_EVENT_EXAMINED && event->kind <= FR_EVENT_PUSHED ? event->after : FR_BLOCKED;
}

FACT(cost, SHOWN, value_of(fr_search_cell(SHOWN, at).cost))
FACT(estimate, SHOWN, value_of(fr_search_estimate(SHOWN, at)))
FACT(priority, SHOWN, cost(scene, stage, at) + estimate(scene, stage, at))
FACT(cell_state, SHOWN, fr_search_cell(SHOWN, at).state)
FACT(from_x, SHOWN, fr_search_cell(SHOWN, at).parent.x)
FACT(from_y, SHOWN, fr_search_cell(SHOWN, at).parent.y)
FACT(edges, scene->map.graph.node_count, edges_from(&scene->map.graph, node_of_cell(stage->grid, at)))
FACT(settled, SHOWN, fr_search_counts(SHOWN).expanded)
FACT(queued, SHOWN, fr_search_counts(SHOWN).queued)
FACT(skipped, SHOWN, fr_search_counts(SHOWN).stale)
FACT(lowered, SHOWN, lowerings(SHOWN))
FACT(next, SHOWN, value_of(first_entry(SHOWN).priority))
FACT(next_x, SHOWN, first_entry(SHOWN).cell.x)
FACT(next_y, SHOWN, first_entry(SHOWN).cell.y)
FACT(total, SHOWN, value_of(total_tried(&scene->replay.moment)))
FACT(found, replay_at_end(&scene->replay), has_path(scene))
FACT(path_cost, has_path(scene), value_of(scene->replay.result.cost))
FACT(path_length, has_path(scene), path_steps(scene->replay.result.length))
FACT(overpaid, has_path(scene), value_of(dijkstra_overpaid(scene)))
FACT(hasty_cost, has_path(scene) && extra_is_on(stage, EXTRA_HASTY), value_of(hasty_path_cost(&scene->map)))
FACT(walked, scene->walking, walk_so_far(&scene->replay, scene->timeline.step).length)
FACT(refused, true, scene->replay.status == FR_MIXED_COSTS)
FACT(too_far, replay_at_end(&scene->replay), scene->replay.result.outcome == FR_TOO_FAR)
FACT(may_end, true, options_allow_end(&scene->options, stage, at))
FACT(ends_at, has_path(scene), same_cell(scene->replay.result.counts.current, at))
FACT(bends, scene->options.straight &&side_path(&scene->shaped), scene->shaped.path.bends)
FACT(waypoints, scene->options.smooth &&side_path(&scene->shaped), scene->shaped.path.waypoint_count)
FACT(node, scene->diagram.search.nodes != NULL && at.x < scene->diagram.graph.node_count,
     value_of(scene->diagram.search.nodes[at.x].cost))
FACT(edge, scene->diagram.search.nodes != NULL && at.x < DIAGRAM_EDGES, value_of(scene->diagram.edges[at.x].cost))
FACT(round_reached, scene->diagram.search.nodes, scene->diagram.search.round)
FACT(by_dijkstra, scene->diagram.search.nodes, value_of(scene->diagram.answers[GRAPH_DIJKSTRA]))
FACT(by_bellman_ford, scene->diagram.search.nodes, value_of(scene->diagram.answers[GRAPH_BELLMAN_FORD]))

// A state is 0 for unseen, 1 for queued and 2 for settled. The diagram's nodes are S, A, B and G, from 0.
const Fact dijkstra_facts[DIJKSTRA_FACTS] = {
    {"cost", cost},
    {"estimate", estimate},
    {"priority", priority},
    {"state", cell_state},
    {"from.x", from_x},
    {"from.y", from_y},
    {"edges", edges},
    {"settled", settled},
    {"queued", queued},
    {"skipped", skipped},
    {"lowered", lowered},
    {"next", next},
    {"next.x", next_x},
    {"next.y", next_y},
    {"total", total},
    {"found", found},
    {"path_cost", path_cost},
    {"path_steps", path_length},
    {"overpaid", overpaid},
    {"hasty_cost", hasty_cost},
    {"walked", walked},
    {"refused", refused},
    {"too_far", too_far},
    {"may_end", may_end},
    {"ends_at", ends_at},
    {"bends", bends},
    {"waypoints", waypoints},
    {"node", node},
    {"edge", edge},
    {"round", round_reached},
    {"dijkstra", by_dijkstra},
    {"bellman_ford", by_bellman_ford},
};
