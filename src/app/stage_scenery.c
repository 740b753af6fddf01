#include "app/stage_scenery.h"

#include "app/app.h"
#include "world/habitats/sandbox/sandbox.h"

Game *scenery_make(u32 seed, int) {
    Universe *universe = universe_new(hash_pair(seed, 0), &SANDBOX_HABITAT, 1);
    sandbox_set_count(universe, 1);
    return game_new(seed, MODE_LAB, universe);
}

double scenery_seconds(const App *app) {
    return fmax((double)app->game->ticks + app->clock.owed_ticks, 0) / TICKS_PER_SECOND;
}

Refusal scenery_ignore(App *, Message *) { return REFUSAL_NONE; }
