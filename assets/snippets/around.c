#include "frontier.h"

fr_status around(fr_search *search,
                 fr_query query,
                 const fr_point *monsters,
                 size_t count,
                 fr_path *path) {
  query.avoid = monsters;
  query.avoid_count = count;
  query.limited = true;
  query.limit = FR_COST(3);
  return fr_find_path(search, &query, path);
}
