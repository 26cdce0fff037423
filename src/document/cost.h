// Costs as people write them.
#ifndef DOCUMENT_COST_H
#define DOCUMENT_COST_H

#include "frontier/document.h"

#define HUNDREDTH (FR_COST_ONE / 100)

// Reads a decimal number, with or without an exponent, in any locale.
bool fr_parse_number(const char *text, double *number);
// False unless the number is a whole count of hundredths, and of a size that a cost can hold.
bool fr_cost_from_number(double number, fr_cost *cost);
// Whether a terrain can cost this.
bool fr_is_step_cost(fr_cost cost);
// The same, with the reason.
bool fr_check_step_cost(fr_cost cost, fr_error *error);

#endif
