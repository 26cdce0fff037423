// The sentence under the influence map.
#include "scenes/influence/influence.h"
#include "views/words.h"

static const char *step_sentence(const InfluenceScene *scene, const Stage *stage) {
    const fr_point cell = fr_search_counts(scene->replay.shown).current;
    const fr_cost distance = fr_search_cell(scene->replay.shown, cell).cost;
    const fr_unit *unit = &scene->spread.unit;
    return TR("{1} is at distance {2}, so {3} adds {4} × (1 − {2}/{5}) = {6} there.", cell, cost_words(distance),
              unit_phrase(stage->document, unit), cost_words(weighted_share(&scene->territory.rules, unit, 0)),
              cost_words(scene->spread.query.radius),
              cost_words(weighted_share(&scene->territory.rules, unit, distance)));
}

// It gives the two values and not the lead, which once rounded need not be their difference.
static const char *cell_sentence(const Territory *territory, fr_point cell) {
    const char *const names[SIDES] = {territory_side_word(territory, OWN_SIDE),
                                      territory_side_word(territory, ENEMY_SIDE)};
    const Words values[SIDES] = {cost_words(territory_at(territory, OWN_SIDE, cell)),
                                 cost_words(territory_at(territory, ENEMY_SIDE, cell))};
    const fr_control control = territory_control(territory, cell);
    const int holder = control == FR_HELD_BY_B;
    switch (control) {
    case FR_HELD_BY_A:
    case FR_HELD_BY_B:
        return TR("{1} is held by {2}, with {3} against {4}.", cell, names[holder], values[holder], values[!holder]);
    case FR_DISPUTED:
        return TR("{1} is disputed: {2} has {3} and {4} has {5}, which is too close for a threshold of {6}.", cell,
                  names[OWN_SIDE], values[OWN_SIDE], names[ENEMY_SIDE], values[ENEMY_SIDE],
                  cost_words(territory->rules.threshold));
    default:
        return TR("{1} is neutral: neither team has any influence there.", cell);
    }
}

const char *influence_narration(const InfluenceScene *scene, const Stage *stage, const SearchView *search) {
    static const char *const meanings[] = {MSG("Each unit spreads its strength, and the stronger team holds the cell."),
                                           MSG("Each unit spreads its damage, which shows where it is a threat."),
                                           MSG("Each unit spreads its healing, which shows where help is near."),
                                           MSG("The mix is a weighted sum of the three layers.")};
    const fr_status failure =
        job_failure(&scene->territory.job) != FR_OK ? scene->territory.job.status : scene->replay.status;
    if (!scene->spread.unit.type) {
        return TR("This map has no units. Choose the Blue or the Red brush, and click to add some.");
    }
    if (failure != FR_OK) {
        return failure_text(failure);
    }
    if (influence_is_stepping(scene)) {
        return scene->timeline.by_line || scene->replay.moment.step == 0 || scene->replay.outdated
                   ? search_narration(search)
                   : step_sentence(scene, stage);
    }
    if (stage->map->hovering && scene->territory.job.has_result) {
        return cell_sentence(&scene->territory, stage->map->hover);
    }
    return SENTENCES(translate(meanings[chosen_layer(stage)]),
                     TR("Press Space to see what {1} adds.", unit_phrase(stage->document, &scene->spread.unit)));
}
