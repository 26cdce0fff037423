// What lessons may claim of the fields.
#include "scenes/common/fact.h"
#include "scenes/fields/fields.h"
#include "views/words.h"

#define FACT(...) DEFINE_FACT(Fields, __VA_ARGS__)

static double number(fr_cost cost) {
    return cost == FR_BLOCKED ? NAN : fr_cost_value(cost);
}

static size_t count_resting(const Flock *flock) {
    size_t count = 0;
    for (size_t i = 0; i < flock->count; i++) {
        count += flock->agents[i].placed && same_cell(flock->agents[i].cell, flock->agents[i].next);
    }
    return count;
}

FACT(value, fields_on_screen(scene, 0), number(fr_field_value(fields_on_screen(scene, 0), at)))
FACT(flee_value, scene->settings.flee_field &&fields_on_screen(scene, 1),
     number(fr_field_value(fields_on_screen(scene, 1), at)))
FACT(next_x, fields_on_screen(scene, 0), fields_next_cell(scene, 0, at).x)
FACT(next_y, fields_on_screen(scene, 0), fields_next_cell(scene, 0, at).y)
FACT(settled, fields_on_screen(scene, 0), fr_search_counts(fields_on_screen(scene, 0)).expanded)
FACT(reached, field_shown(&scene->jobs[0]), scene->jobs[0].reached)
FACT(repaired, true, fields_touched(scene, 0) ? fields_touched(scene, 0)->count : 0)
FACT(has_value, fields_on_screen(scene, 0), fr_field_value(fields_on_screen(scene, 0), at) != FR_BLOCKED)
FACT(sources, true, scene->source_count)
FACT(agents, true, scene->flocks[0].count + scene->crowd.count)
FACT(resting, true, count_resting(&scene->flocks[0]) + scene->crowd.count - scene->crowd.moved)
FACT(crowd_steps, scene->crowd.count > 0, scene->crowd.steps)
FACT(crowd_extent, scene->crowd.count > 0, number(fields_crowd_extent(scene)))
FACT(climb_end, scene->settings.mode == FIELDS_FLEE, number(fields_refuge_cost(scene, 0)))
FACT(flee_end, scene->settings.flee_field, number(fields_refuge_cost(scene, 1)))
FACT(danger, scene->settings.mode == FIELDS_DANGER, number(danger_layer_at(&scene->danger, at)))
FACT(path_walk, scene->settings.mode == FIELDS_DANGER, number(fields_den_route(scene, 0).walk))
FACT(path_danger, scene->settings.mode == FIELDS_DANGER, number(fields_den_route(scene, 0).danger))
FACT(short_walk, scene->settings.mode == FIELDS_DANGER, number(fields_den_route(scene, 1).walk))
FACT(short_danger, scene->settings.mode == FIELDS_DANGER, number(fields_den_route(scene, 1).danger))
FACT(code_line, true, fields_code_line(scene) + 1)

const Fact fields_facts[FIELDS_FACTS] = {
    {"value", value},
    {"flee", flee_value},
    {"next.x", next_x},
    {"next.y", next_y},
    {"settled", settled},
    {"reached", reached},
    {"repaired", repaired},
    {"has_value", has_value},
    {"sources", sources},
    {"agents", agents},
    {"resting", resting},
    {"crowd.steps", crowd_steps},
    {"crowd.extent", crowd_extent},
    {"climb_end", climb_end},
    {"flee_end", flee_end},
    {"danger", danger},
    {"path.walk", path_walk},
    {"path.danger", path_danger},
    {"short.walk", short_walk},
    {"short.danger", short_danger},
    {"code_line", code_line},
};
