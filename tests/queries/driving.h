// Driving one query in several ways, to see that they agree.
#ifndef TESTS_QUERIES_DRIVING_H
#define TESTS_QUERIES_DRIVING_H

#include <frontier/frontier.h>

// That many, or as many as the variable SEEDS asks for.
int seed_count(int usual);
// Finishes the first search by slices and events in turn, handing the work to the other and back between them.
fr_status drive_by_copies(fr_search *searches[2], uint64_t *random);
// Whether two finished searches give the same path in every detail, after as many expansions.
bool ends_alike(fr_search *search, fr_search *other);

#endif
