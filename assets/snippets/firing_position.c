#include "frontier.h"

bool find_stand(fr_range *range,
                fr_range_query *query,
                fr_point enemy,
                fr_point *cell) {
  if (fr_range_find(range, query))
    return false;
  // The cheapest comes first.
  return fr_range_firing_positions(
             range, enemy, 1, cell, 1) > 0;
}
