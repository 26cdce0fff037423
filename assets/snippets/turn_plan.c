#include "frontier.h"

fr_point next_stop(fr_search *search,
                   fr_board *board,
                   fr_unit unit,
                   fr_point goal) {
  fr_query query = {.goal = goal,
                    .turns = true};
  query.unit = &unit;
  query.board = board;
  fr_path plan;
  if (fr_find_path(search, &query, &plan))
    return unit.at;
  return plan.turns ? plan.stops[0]
                    : unit.at;
}
