// The player's way through the acts: the goal in hand, biomass, evolutions and what the lineage inherited.
#pragma once

#include "game/acts/drop/circling.h"
#include "game/acts/return/finale.h"
#include "game/acts/return/heartbeat.h"
#include "game/progress/act.h"
#include "game/progress/history.h"
#include "game/progress/lineage.h"
#include "game/progress/windfall.h"

constexpr int STORY_MAX_EVOLUTIONS = 64;

typedef struct {
    ActKind act;
    int goal;            // a row of the act's goals; their count once all are met
    u32 goal_ticks;      // since it was set
    float goal_baseline; // the founder's best rate when the goal was set, for goals that ask to beat it
    u32 act_ticks[ACT_COUNT];
    double biomass;
    bool evolved[STORY_MAX_EVOLUTIONS]; // by row, through all the acts' tables
    bool has_dived;
    Lineage lineage[ACT_COUNT];
    Windfall windfall;
    Circling circling;
    History history;
    Heartbeat heartbeat; // these two from the Return on
    Finale finale;
} Story;

// A new story, at its first goal.
[[nodiscard]] Game *story_new(u32 seed);

// The story's share of a tick, around the open universe's own step.
void story_before_step(Game *game);
void story_after_step(Game *game, u32 newly_delivered);

// Adds evolutions, and what the open universe inherits from the founders within it.
void story_apply_traits(const Game *game, Traits *traits);

// Whether this is the story, and its end has not been reached.
[[nodiscard]] bool story_in_progress(const Game *game);

// The goal in hand, or nullptr once the act's goals are all met.
[[nodiscard]] const Goal *story_goal(const Game *game);

// The words for that time, when all that is left is to enclose.
extern const Goal STORY_ENCLOSE_GOAL;

// Whether the goal with this key has been set, now or earlier.
[[nodiscard]] bool story_has_reached(const Game *game, const char *goal_key);

// Biomass a second, while that universe is open.
[[nodiscard]] double story_income(const Universe *universe);
void story_earn(Game *game, double biomass);

// For the `enclose` command: why the gate is shut, the universe that comes next, and the start of its act.
[[nodiscard]] Refusal story_check_enclose(const Game *game);
[[nodiscard]] Universe *story_next_universe(const Game *game, u64 key);
void story_begin_next_act(Game *game);

void story_archive(Game *game, Archive *archive);

// Whether the act is playing by itself, and takes no commands.
[[nodiscard]] bool story_is_scripted(const Game *game);
// Whether the act keeps the open universe from stepping.
[[nodiscard]] bool story_holds_still(const Game *game);
