#include "base/memory.h"
#include "game/progress/agenda.h"
#include "game/progress/evolution.h"
#include "game/progress/goals.h"
#include "test.h"
#include "world/lanes/edits.h"
#include "world/lanes/factory_rules.h"
#include "world/organisms/members.h"

TEST(a_busy_story_tick_allocates_nothing) {
    Game *game = story_new(4);
    Universe *drop = game_universe(game);
    const Feature *spring = terrain_first(&drop->terrain, FEATURE_SPRING);
    physics_move(&drop->physics, 0, spring->disc.centre);
    Path path;
    path_circle(&path, goals_loop_at(spring, spring->disc.centre), true);
    factory_add_current(drop, &path, drop->factory.next_serial++);
    Vec2 ends[] = {spring->disc.centre, {0, 0}};
    path_resample(&path, ends, COUNT_OF(ends), false);
    factory_add_current(drop, &path, drop->factory.next_serial++);
    edits_plant(drop, game->book.pages[JOB_DRIVE].plan, JOB_DRIVE, vec2_scale(spring->disc.centre, 0.5f));

    u32 requests = memory_requests();
    for (int tick = 0; tick < 120 * TICKS_PER_SECOND; tick++) game_step(game);
    CHECK(memory_requests() == requests);
    CHECK(drop->fauna.organisms[0].awake);
    CHECK(game->story.biomass > 0);
    game_free(game);
}

TEST(a_spring_that_a_nurse_works_is_farmed_with_no_loop) {
    Game *game = story_new(4);
    Universe *drop = game_universe(game);
    const Feature *spring = terrain_first(&drop->terrain, FEATURE_SPRING);
    CHECK(!goals_is_farmed(drop, spring));
    Plan *plan = game->book.pages[JOB_NURSE].plan;
    Organism nurse = fauna_mould(plan, JOB_NURSE, spring->disc.centre, drop->factory.next_serial++);
    members_spawn(drop, &nurse);
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) game_step(game);
    CHECK(goals_is_farmed(drop, spring));
    game_free(game);
}

static void check_evolution(const Act *act, const Evolution *evolution, int row) {
    CHECK(keys_find(evolution_keys(), evolution->key) == row);
    CHECK(act_find_goal(act, evolution->needs) < act->goal_count);
    int parent = evolution->parent ? keys_find(evolution_keys(), evolution->parent) : 0;
    CHECK(!evolution->parent || (parent >= 0 && parent < row));
    CHECK(!evolution->rival || keys_find(evolution_keys(), evolution->rival) >= 0);
    CHECK(evolution->plus != 0 || BASE_TRAITS.of[evolution->trait] * evolution->times != 0);
}

static void check_goal(const Act *act, int row) {
    for (int i = 0; i < COUNT_OF(act->goals[row].after) && act->goals[row].after[i]; i++)
        CHECK(act_find_goal(act, act->goals[row].after[i]) < row);
}

// One that waited for a misspelt goal would be open from the start.
TEST(every_goal_waits_for_earlier_ones_and_a_gate_for_all) {
    for (ActKind kind = 0; kind < ACT_COUNT; kind++) {
        const Act *act = ACTS[kind];
        CHECK(act->goal_count < STORY_MAX_GOALS);
        for (int row = 0; row < act->goal_count; row++) check_goal(act, row);
        const Goal *last = act->goal_count > 0 ? &act->goals[act->goal_count - 1] : nullptr;
        CHECK(!last || !last->holds || !last->after[0]);
    }
}

// A game from before the rip has none.
TEST(a_goal_that_the_map_cannot_pose_is_granted) {
    Game *game = story_new(4);
    Terrain *terrain = &game_universe(game)->terrain;
    terrain_remove(terrain, (int)(terrain_first(terrain, FEATURE_RIP) - terrain->features));
    agenda_skip_to(&game->story, act_find_goal(ACTS[ACT_DROP], "evolve"));
    game->story.evolved[0] = true;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) game_step(game);
    CHECK(game->story.goal == act_find_goal(ACTS[ACT_DROP], "second_spring"));
    game_free(game);
}

// An evolution that waits for a misspelt goal or parent would never be offered.
TEST(every_evolution_can_be_offered_in_its_act_and_changes_something) {
    int row = 0;
    for (ActKind act = 0; act < ACT_COUNT; act++) {
        const Evolutions *table = ACTS[act]->evolutions;
        for (int i = 0; table && i < table->count; i++) check_evolution(ACTS[act], &table->rows[i], row++);
    }
    CHECK(row == evolution_keys().count);
}
