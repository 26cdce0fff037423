#include "frontier/base.h"

double fr_cost_value(fr_cost cost) {
    return (double)cost / (double)FR_COST_ONE;
}
