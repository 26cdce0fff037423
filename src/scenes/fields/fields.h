// The fields scene's state, and the parts that its files share.
//
// The player is the map's start and the den its goal. Further sources are the first team's units and towers the
// second's, so that all of them are saved and undone as any edit is.
#ifndef SCENES_FIELDS_FIELDS_H
#define SCENES_FIELDS_FIELDS_H

#include "scenes/common/map_legend.h"
#include "scenes/common/walking.h"
#include "scenes/fields/crowd.h"
#include "scenes/fields/danger_layer.h"
#include "scenes/fields/field_job.h"
#include "scenes/fields/flock.h"
#include "scenes/fields/last_repair.h"
#include "scenes/stage.h"
#include "views/map_pair.h"
#include "views/markers.h"
#include "views/search_view.h"

typedef enum FieldsMode {
    FIELDS_HEAT,
    FIELDS_CHASE,
    FIELDS_FLEE,
    FIELDS_CROWD,
    FIELDS_DANGER,
    FIELDS_MODES
} FieldsMode;

// What is seen of a repair: nothing, the cells that it touched, or those and its steps on the timeline.
typedef enum RepairDisplay { REPAIRS_HIDDEN, REPAIRS_MARKED, REPAIRS_REPLAYED } RepairDisplay;

// What the controls say.
typedef struct FieldsSettings {
    FieldsMode mode;
    fr_field_direction direction;
    int bound; // 0: none
    int agents;
    int danger_radius, danger_peak;
    bool numbers, arrows;
    bool flee_field; // beside the field that runners climb
    bool makes_room; // the crowd
    RepairDisplay repairs;
} FieldsSettings;

typedef struct Fields {
    FieldsSettings settings; // as of the last update
    uint64_t key, runs;      // runs counts the changes of the field
    uint64_t query_key, grid_revision;
    Markers markers;
    fr_source *sources;
    size_t source_count, source_capacity;
    DangerLayer danger;
    // The second is the flee field, or the field without the danger.
    FieldJob jobs[2];
    LastRepair repair; // of the first
    double current_at; // when the first was last up to date
    Flock flocks[2];
    Crowd crowd;
    bool paused, moving;

    // The making of one field, or its repair.
    Timeline timeline;
    Replay replay;
    fr_field_query query;
    bool rewound;
    bool is_filmed; // a GIF shows the agents, and not the timeline

    int dragged; // a unit
    MapPair maps;
} Fields;

// fields_model.c
void fields_update(Fields *fields, Stage *stage, FieldsSettings settings);
void fields_release_agents(Fields *fields);
void fields_free(Fields *fields);
bool fields_has_den(FieldsMode mode);
// Whether a drag on the map goes on.
bool fields_pointer_is_busy(const Stage *stage);
// Whether to do now what the first edit or seek on a large map would have to wait for.
bool fields_works_ahead(const Stage *stage);
// The cost from the player of the cell where a side's first runner will come to rest.
fr_cost fields_refuge_cost(const Fields *fields, int side);
// The highest value on which an agent of the crowd stands.
fr_cost fields_crowd_extent(const Fields *fields);
// The way from the den down a side's field, with the danger on it.
typedef struct DenRoute {
    fr_cost walk, danger; // walk is FR_BLOCKED if there is no way
} DenRoute;
DenRoute fields_den_route(const Fields *fields, int side);
// Where an agent goes from a cell on one of the two fields, which must be shown.
fr_point fields_next_cell(const Fields *fields, int side, fr_point cell);

// fields_timeline.c
void fields_follow_timeline(Fields *fields, Stage *stage);
bool fields_replays_repair(const Fields *fields);
// Which of the two fields the timeline makes.
int fields_replayed_side(const Fields *fields);
// Whether a side shows a moment of its making.
bool fields_is_building(const Fields *fields, int side);
// The field as it is on screen; NULL if there is none.
const fr_search *fields_on_screen(const Fields *fields, int side);
// The cells to mark as repaired; NULL if there is no repair to show.
const TouchedCells *fields_touched(const Fields *fields, int side);

// fields_tokens.c: the player, the den, sources and towers.
Palette fields_palette(const Stage *stage, FieldsMode mode);
// Claims the gestures that place, drag and remove them, and the keys that move the player.
void fields_edit_tokens(Fields *fields, Stage *stage, FieldsMode mode);
void fields_draw_tokens(const Fields *fields, const Stage *stage, const MapView *view);

// fields_view.c. side is 1 for the flee field, and otherwise 0.
void fields_draw(Fields *fields, Stage *stage, MapView *view, int side);
void fields_legend(const Fields *fields, Ui *ui, StageLayout *layout);

// fields_text.c
#define FIELDS_INSPECTOR_HEIGHT (3 * ROW_HEIGHT)
const char *fields_narration(Fields *fields, const Stage *stage);
void fields_inspector(const Fields *fields, Stage *stage, Rect *column, int side);

// fields_steps.c: the making of a field, in code and in words.
enum { FIELDS_CODE_LINES = 11 };
SearchView fields_search_view(Fields *fields, const Stage *stage);
int fields_code_line(const Fields *fields);
void fields_code(const Fields *fields, const Stage *stage, Rect rect);
const char *fields_step_narration(Fields *fields, const Stage *stage);

// fields_facts.c
enum { FIELDS_FACTS = 21 };
extern const Fact fields_facts[FIELDS_FACTS];

#endif
