// The whole library: C11 and libc only, with no globals.
#ifndef FRONTIER_FRONTIER_H
#define FRONTIER_FRONTIER_H

#include "base.h"
#include "crowd.h"
#include "field.h"
#include "geometry.h"
#include "grid.h"
#include "heap.h"
#include "influence.h"
#include "passages.h"
#include "prepare.h"
#include "range.h"
#include "search.h"
#include "sight.h"
#include "unit.h"
#include "zone.h"

#endif
