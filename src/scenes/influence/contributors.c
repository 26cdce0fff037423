#include "scenes/influence/contributors.h"

#include "scenes/influence/influence_rules.h"

#include <stdlib.h>

static fr_cost cheapest_step(const fr_document *document) {
    int terrain_count = 0;
    int type_count = 0;
    const fr_terrain_def *terrains = fr_document_terrains(document, &terrain_count);
    const fr_unit_def *types = fr_document_unit_types(document, &type_count);
    fr_cost cheapest = FR_COST_ONE;
    for (int i = 0; i < terrain_count; i++) {
        cheapest = terrains[i].cost < cheapest ? terrains[i].cost : cheapest;
    }
    for (int i = 0; i < type_count; i++) {
        for (int j = 0; j < types[i].cost_count; j++) {
            cheapest = types[i].costs[j].cost < cheapest ? types[i].costs[j].cost : cheapest;
        }
    }
    return cheapest;
}

static void keep(Contributors *contributors, Contribution contribution) {
    contributors->total++;
    for (int i = 0; i < contributors->kept; i++) {
        if (contribution.weight > contributors->largest[i].weight) {
            const Contribution lighter = contributors->largest[i];
            contributors->largest[i] = contribution;
            contribution = lighter;
        }
    }
    if (contributors->kept < MOST_CONTRIBUTORS) {
        contributors->largest[contributors->kept++] = contribution;
    }
}

static bool is_near(const Contributors *contributors, const fr_unit *unit) {
    return abs(unit->at.x - contributors->cell.x) <= contributors->near &&
           abs(unit->at.y - contributors->cell.y) <= contributors->near;
}

static fr_status spread_slice(void *self, uint64_t expansions) {
    Contributors *contributors = self;
    const fr_influence_query *query = &contributors->rules->query;
    while (contributors->next < query->count && !is_near(contributors, &query->units[contributors->next])) {
        contributors->next++;
    }
    if (contributors->next == query->count) {
        return FR_OK;
    }
    const fr_unit *unit = &query->units[contributors->next];
    fr_status status = contributors->spreading ? FR_OK : fr_search_begin_spread(contributors->search, query, unit);
    status = status == FR_OK ? fr_search_advance(contributors->search, expansions) : status;
    contributors->spreading = status == FR_RUNNING;
    if (status != FR_OK) {
        return status;
    }
    const fr_cost distance = cheapest_cover(contributors->search, unit_size(unit), NULL, contributors->cell, NULL);
    const Contribution found = {contributors->next++, weighted_share(contributors->rules, unit, distance), distance};
    if (found.weight > 0) {
        keep(contributors, found);
    }
    return FR_RUNNING;
}

void contributors_free(Contributors *contributors) {
    fr_search_destroy(contributors->search);
    *contributors = (Contributors){0};
}

void contributors_update(Contributors *contributors, const Stage *stage, const Territory *territory, fr_point cell) {
    if (job_key_changed(&contributors->job, HASH_OF((int64_t)territory->job.key, cell.x, cell.y))) {
        const int64_t steps = territory->rules.query.radius / cheapest_step(stage->document);
        *contributors = (Contributors){.job = contributors->job,
                                       .search = contributors->search,
                                       .rules = &territory->rules,
                                       .cell = cell,
                                       .near = has_links(stage->grid) ? FR_MAX_SIDE : steps + FR_MAX_BODY_SIZE};
        job_start(&contributors->job, grid_is_small(stage->grid),
                  contributors->search ? FR_OK : fr_search_create(stage->grid, &contributors->search));
    }
    job_run(&contributors->job, stage->ui, spread_slice, contributors);
}
