#include "scenes/dijkstra/side_path.h"

#include "views/replay.h"

fr_query cheapest_query(fr_query query) {
    query.algorithm = FR_ASTAR;
    query.queue = FR_QUEUE_DEFAULT;
    query.weighted = false;
    query.weight = 0;
    return query;
}

static fr_status find_slice(void *work, uint64_t expansions) {
    SidePath *side = work;
    const fr_status status = fr_search_advance(side->search, expansions);
    return status == FR_OK ? fr_search_path(side->search, &side->path) : status;
}

void side_path_update(SidePath *side, Ui *ui, const fr_grid *grid, const fr_query *query) {
    if (!query) {
        side_path_free(side);
        return;
    }
    if (job_key_changed(&side->job, HASH_OF((int64_t)path_query_key(query), (int64_t)fr_grid_revision(grid)))) {
        const fr_status status = side->search ? FR_OK : fr_search_create(grid, &side->search);
        job_start(&side->job, grid_is_small(grid), status == FR_OK ? fr_search_begin(side->search, query) : status);
    }
    job_run(&side->job, ui, find_slice, side);
}

const fr_path *side_path(const SidePath *side) {
    return job_is_done(&side->job) && side->path.outcome == FR_FOUND ? &side->path : NULL;
}

void side_path_free(SidePath *side) {
    fr_search_destroy(side->search);
    *side = (SidePath){0};
}
