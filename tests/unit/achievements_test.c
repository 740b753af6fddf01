// The two that take most of an act to earn in play. tests/node/achievements.test.js plays for the rest.
#include "game/game.h"
#include "test.h"
#include "world/habitats/culture/culture.h"
#include "world/lanes/factory_rules.h"

static int count_earned(Game *game) {
    achievements_step(game);
    int count = 0;
    for (int row = 0; row < ACHIEVEMENT_COUNT; row++) count += game->achievements.earned[row];
    return count;
}

static Game *new_game(void) {
    Universe *universe = universe_new(1, &DROP_HABITAT, 10);
    universe_add_cell(universe, KIND_STEM, (Vec2){}, 1);
    return game_new(1, MODE_SANDBOX, universe);
}

TEST(a_rainbow_needs_every_kind_on_one_current) {
    Game *game = new_game();
    Universe *universe = game_universe(game);
    Path path = {.points = {{0, 0}, {2, 0}, {4, 0}}, .count = 3};
    int current = factory_add_current(universe, &path, 1);
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        CHECK(count_earned(game) == 0);
        universe->factory.currents[current].riders[kind] = 3;
    }
    CHECK(count_earned(game) == 1);
    game_free(game);
}

TEST(a_menagerie_needs_five_different_organisms_awake) {
    Game *game = new_game();
    Universe *universe = game_universe(game);
    for (JobKind job = 0; job < 5; job++) {
        Organism planted =
            fauna_mould(game->book.pages[job].plan, job, (Vec2){30.0f * (float)job, 0}, 1u + job);
        int mould = fauna_add(&universe->fauna, &planted);
        CHECK(count_earned(game) == 0);
        universe->fauna.organisms[mould].awake = true;
    }
    CHECK(count_earned(game) == 1);
    game_free(game);
}
