#include "frontier.h"

// False once the crowd is at rest.
bool march(fr_crowd *crowd,
           const fr_search *field,
           fr_point *agents, size_t count) {
  size_t moved = 0;
  fr_crowd_step(crowd, field, agents, count,
                &moved);
  return moved > 0;
}
