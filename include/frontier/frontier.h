// The whole library: C11 and libc only, with no globals.
#ifndef FRONTIER_FRONTIER_H
#define FRONTIER_FRONTIER_H

#include "base.h"
#include "grid.h"
#include "heap.h"
#include "search.h"
#include "unit.h"

#endif
