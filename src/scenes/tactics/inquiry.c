#include "scenes/tactics/inquiry.h"

#include <stdlib.h>

static fr_cost cheapest_step(const fr_document *document) {
    int terrain_count = 0;
    int type_count = 0;
    const fr_terrain_def *terrains = fr_document_terrains(document, &terrain_count);
    const fr_unit_def *types = fr_document_unit_types(document, &type_count);
    fr_cost cheapest = FR_COST_ONE;
    for (int i = 0; i < terrain_count; i++) {
        cheapest = terrains[i].cost < cheapest ? terrains[i].cost : cheapest;
    }
    for (int i = 0; i < type_count; i++) {
        for (int j = 0; j < types[i].cost_count; j++) {
            cheapest = types[i].costs[j].cost < cheapest ? types[i].costs[j].cost : cheapest;
        }
    }
    return cheapest;
}

static void keep(Inquiry *inquiry, Witness witness) {
    inquiry->total++;
    for (int i = 0; i < inquiry->kept; i++) {
        if (witness.weight > inquiry->witnesses[i].weight) {
            const Witness lighter = inquiry->witnesses[i];
            inquiry->witnesses[i] = witness;
            witness = lighter;
        }
    }
    if (inquiry->kept < MOST_WITNESSES) {
        inquiry->witnesses[inquiry->kept++] = witness;
    }
}

void inquiry_update(Inquiry *inquiry, const Stage *stage, const Question *question) {
    const uint64_t key = KEY((int64_t)question->key, question->cell.x, question->cell.y);
    if (key != inquiry->key) {
        *inquiry = (Inquiry){.key = key, .cheapest = cheapest_step(stage->document)};
    }
    for (int slices = 0; inquiry->next < question->count;) {
        const fr_unit *unit = &question->units[inquiry->next];
        const int64_t reach = question->reach(question->context, unit, inquiry->cheapest);
        if (abs(unit->at.x - question->cell.x) <= reach && abs(unit->at.y - question->cell.y) <= reach) {
            if (!may_continue(stage->ui, &slices)) {
                return;
            }
            Witness answer = {.unit = inquiry->next};
            const fr_status status = question->ask(question->context, unit, question->cell, !inquiry->asking, &answer);
            inquiry->asking = status == FR_RUNNING;
            if (status == FR_OK && answer.weight > 0) {
                keep(inquiry, answer);
            }
        }
        inquiry->next += !inquiry->asking;
    }
    inquiry->finished = true;
}
