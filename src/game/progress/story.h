// The player's way through the acts: the goal in hand, biomass, evolutions and what the lineage inherited.
#pragma once

#include "game/state.h"

// The state of that act's own.
static inline void *story_state_of(const Game *game, ActKind act) { return game->story.act_states[act]; }

// Once a tick, after the open universe's step: moves on from a goal that is met.
void story_check_goal(Game *game);

// Whether this is the story, and its end has not been reached.
[[nodiscard]] bool story_in_progress(const Game *game);

// The goal that the player follows, or nullptr once the act's goals are all met.
[[nodiscard]] const Goal *story_goal(const Game *game);

// The words for that time, when all that is left is to enclose.
extern const Goal STORY_ENCLOSE_GOAL;

// Whether the goal with this key has been set, now or earlier.
[[nodiscard]] bool story_has_reached(const Game *game, const char *goal_key);

// Whether time passes in the open universe.
[[nodiscard]] bool story_is_running(const Game *game);

// Biomass a second that is coming in now.
[[nodiscard]] double story_income(const Game *game);
void story_earn(Game *game, double biomass);

// For the `enclose` command: why the gate is shut, the universe that comes next, and the start of its act.
[[nodiscard]] Refusal story_check_enclose(const Game *game);
[[nodiscard]] Universe *story_next_universe(const Game *game, u64 key);
void story_begin_next_act(Game *game);

// Whether the act is playing by itself, and takes no commands but its own.
[[nodiscard]] bool story_is_scripted(const Game *game);
// Whether the act keeps the open universe from stepping.
[[nodiscard]] bool story_holds_still(const Game *game);

// Whether the story has come to an act whose cells flock.
[[nodiscard]] bool story_has_flocks(const Game *game);

// Whether that act began in a format 1 game.
static inline bool story_has_old_map(const Game *game, ActKind act) { return act < game->story.old_maps; }

// How the district of that act's map in which a bearing lies was placed, in this game.
[[nodiscard]] Placing story_placing(const Game *game, ActKind act, const Map *map, Bearing bearing);
