#include "frontier.h"

fr_status approach(fr_search *search,
                   fr_point archer,
                   const fr_point *targets,
                   size_t count,
                   fr_path *path) {
  fr_query query = {
      .start = archer,
      .goals = targets,
      .goal_count = count,
      .within_min = 2,
      .within_max = 2,
  };
  return fr_find_path(search, &query, path);
}
