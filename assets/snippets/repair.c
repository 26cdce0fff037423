#include "frontier.h"

// field: one that was computed earlier.
fr_status close_door(fr_grid *grid,
                     fr_search *field,
                     fr_point door,
                     int wall) {
  fr_grid_set(grid, door, wall);
  return fr_field_repair(field);
}
