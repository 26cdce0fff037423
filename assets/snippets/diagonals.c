#include "frontier.h"

fr_status allow_diagonals(fr_grid *grid) {
  fr_rules rules = {
      .diagonal = FR_DIAGONAL_1_5,
      .corners = FR_CORNERS_STRICT};
  return fr_grid_set_rules(grid, rules);
}
