#include "game/game.h"

#include "base/memory.h"
#include "game/designs/trials.h"
#include "game/progress/agenda.h"
#include "game/scratch.h"
#include "world/core/nucleus.h"

Game *game_blank(void) {
    Game *game = MEMORY_NEW(Game, 1);
    book_open(&game->book);
    for (ActKind act = 0; act < ACT_COUNT; act++)
        game->story.act_states[act] = memory_new(1, ACTS[act]->state_size);
    return game;
}

Game *game_new(u32 seed, Mode mode, Universe *outermost) {
    Game *game = game_blank();
    game->seed = seed;
    game->mode = mode;
    cosmos_start(&game->cosmos, outermost);
    scratch_provide(game);
    game_derive_traits(game);
    return game;
}

Game *story_new(u32 seed) {
    Game *game = game_new(seed, MODE_STORY, ACTS[ACT_FIRST]->make(hash_pair(seed, 0)));
    game->story.windfall.ticks_until = FIRST_WINDFALL_TICKS;
    agenda_begin(game);
    return game;
}

void game_free(Game *game) {
    if (!game) return;
    cosmos_free(&game->cosmos);
    book_free(&game->book);
    guide_free(&game->guide);
    for (ActKind act = 0; act < ACT_COUNT; act++) memory_free(game->story.act_states[act]);
    memory_free(game->scratch);
    memory_free(game);
}

static void step_story(Game *game) {
    Story *story = &game->story;
    if (ACTS[story->act]->step) ACTS[story->act]->step(game);
    windfall_step(game);
    u32 delivered = nucleus_delivered(game_universe(game));
    if (!story_holds_still(game)) cosmos_step(&game->cosmos, game_tick(game));
    // A variation works, and earns nothing.
    if (place_is_founder(game->cosmos.here))
        story_earn(game, (nucleus_delivered(game_universe(game)) - delivered) * game_universe(game)->worth);
    story->has_dived |= game_universe(game) != game->cosmos.outermost;
    story->act_ticks[story->act]++;
    story->goal_ticks++;
    if (!story_holds_still(game)) gate_step(game);
    story_check_goal(game);
    achievements_step(game);
}

void game_step(Game *game) {
    Arena before = *game->scratch;
    if (game->mode == MODE_STORY) {
        step_story(game);
    } else if (game->mode == MODE_TANK) {
        trials_step(game);
    } else {
        cosmos_step(&game->cosmos, game_tick(game));
    }
    history_step(&game->history, &game->cosmos, game->ticks);
    game->ticks++;
    *game->scratch = before;
}
