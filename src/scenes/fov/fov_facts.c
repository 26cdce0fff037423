// What lessons may claim of the field of view.
#include "scenes/common/fact.h"
#include "scenes/fov/fov.h"

#define FACT(name, value) DEFINE_FACT(FovScene, name, scene->sights.ready, value)
#define ROW_FACT(name, value)   \
    DEFINE_FACT(FovScene, name, \
                scene->sights.ready && scene->sights.step > 0 && scene->sights.event.kind == FR_SIGHT_ROW, value)

static int count_units_in_view(const FovScene *scene, const Stage *stage) {
    int count = 0;
    int in_view = 0;
    const fr_unit *units = fr_document_units(stage->document, &count);
    for (int i = 0; i < count; i++) {
        in_view += !fr_allied(fr_document_allies(stage->document), units[i].team,
                              selected_unit(&scene->selection, stage).unit.team) &&
                   fov_is_lit(scene, units[i].at);
    }
    return in_view;
}

FACT(visible, fr_zone_count(sights_lit(&scene->sights)))
FACT(sees, fov_is_lit(scene, at))
FACT(recursive_sees, sights_see(&scene->sights, FR_SIGHT_RECURSIVE, at))
FACT(seen_from, sights_seen_from(&scene->sights, at))
FACT(remembered, !fov_is_lit(scene, at) && scene->overlay == OVERLAY_FOG && fov_is_explored(scene, at))
FACT(enemies, count_units_in_view(scene, stage))
FACT(marked, fr_zone_count(fov_marked_cells(scene)))
FACT(radius, scene->sights.query.radius)
FACT(viewer_x, scene->sights.query.viewer.x)
FACT(viewer_y, scene->sights.query.viewer.y)
FACT(line_work, fr_sight_progress(scene->sights.whole[FR_SIGHT_BRESENHAM]).examined)
FACT(beam_work, fr_sight_progress(scene->sights.whole[FR_SIGHT_SYMMETRIC]).examined)
FACT(blocked, scene->sights.event.blocked)
FACT(code_line, fov_code_line(scene, stage) + 1)
ROW_FACT(row, scene->sights.event.depth)
ROW_FACT(beams, scene->sights.event.beams)
ROW_FACT(east, scene->sights.event.ahead.x)
ROW_FACT(low, (double)scene->sights.event.low.rise / scene->sights.event.low.run)
ROW_FACT(high, (double)scene->sights.event.high.rise / scene->sights.event.high.run)

const Fact fov_facts[FOV_FACTS] = {
    {"visible", visible},
    {"sees", sees},
    {"seen_from", seen_from},
    {"remembered", remembered},
    {"enemies", enemies},
    {"marked", marked},
    {"radius", radius},
    {"viewer.x", viewer_x},
    {"viewer.y", viewer_y},
    {"line_work", line_work},
    {"beam_work", beam_work},
    {"recursive_sees", recursive_sees},
    {"blocked", blocked},
    {"code_line", code_line},
    {"row", row},
    {"beams", beams},
    {"east", east},
    {"low", low},
    {"high", high},
};
