#include "lab/scenery.h"

#include "world/habitats/sandbox/sandbox.h"

Game *scenery_make(u32 seed, int) {
    Universe *universe = universe_new(hash_pair(seed, 0), &SANDBOX_HABITAT, 1);
    sandbox_set_count(universe, 1);
    return game_new(seed, MODE_LAB, universe);
}

double scenery_seconds(const Play *play) {
    return ((double)play->game->ticks + (double)clock_share(&play->clock)) / TICKS_PER_SECOND;
}

Refusal scenery_ignore(Play *, Message *) { return REFUSAL_NONE; }
