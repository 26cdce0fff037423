#include "frontier.h"

// Then walk along path->waypoints.
fr_status smooth_path(fr_search *search,
                      fr_point from,
                      fr_point to,
                      fr_path *path) {
  fr_query query = {
      .start = from,
      .goal = to,
      .straight = true,
      .smooth = true,
  };
  return fr_find_path(search, &query, path);
}
