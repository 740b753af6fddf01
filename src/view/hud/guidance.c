#include "view/hud/guidance.h"

#include "base/text.h"

int guidance_scale(const Guidance *guidance, const Game *game) {
    return cosmos_scale(&game->cosmos) - guidance->progress.scales_down;
}

int guidance_way_out(const Guidance *guidance, const Game *game) {
    return min_int(guidance->progress.scales_down, game->cosmos.depth - game->cosmos.here->levels);
}

int guidance_last_act_with_water(void) {
    int act = 0;
    while (act + 1 < ACT_COUNT && ACTS[act + 1]->make) act++;
    return act;
}

void guidance_refresh(Guidance *guidance, const Game *game) {
    guidance->goal = story_goal(game);
    guidance->progress =
        guidance->goal ? guidance->goal->progress(game, game->cosmos.outermost) : (Progress){};
    guidance->here = cosmos_open_founder(&game->cosmos) == guidance_scale(guidance, game);
    if (!guidance->goal) return;
    const char *hint = guidance->progress.hint ? guidance->progress.hint : guidance->goal->hint;
    text_copy(guidance->hint, sizeof guidance->hint, hint ? hint : "");
}
