// Both teams' influence along the row through a cell, as a chart at the foot of a side column.
#ifndef SCENES_INFLUENCE_INFLUENCE_PLOT_H
#define SCENES_INFLUENCE_INFLUENCE_PLOT_H

#include "scenes/tactics/territory.h"

// Left out where the column has no room for it.
void influence_plot(const Territory *territory, const Stage *stage, Rect column, fr_point cell);

#endif
