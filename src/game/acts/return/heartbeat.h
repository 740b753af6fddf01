// The creature's first heartbeat, which the player leads inward through each factory to its founder. It is
// only light: it passes over everything, and changes no cell and no current.
#pragma once

#include "game/acts/return/return_state.h"

constexpr u32 HEARTBEAT_TICKS = 75; // from one beat to the next
constexpr float HEARTBEAT_SECONDS = HEARTBEAT_TICKS * TICK_SECONDS;

// The scale of the factory that it is in, or -1 outside the Return.
[[nodiscard]] int heartbeat_scale(const Game *game);

// Whether that factory is the open universe.
[[nodiscard]] bool heartbeat_is_here(const Game *game);

// Whether it has reached the first cell.
[[nodiscard]] bool heartbeat_is_home(const Game *game);

// Once a tick of the Return. It moves only while its factory is open.
void heartbeat_step(Game *game);

// Where a stop is; a radius of 0 if the factory has no such thing.
[[nodiscard]] Disc heartbeat_find_stop(const Universe *universe, Stop stop);

// What those stops are, or nullptr: the oldest that are left.
[[nodiscard]] const Current *heartbeat_oldest_current(const Factory *factory);
[[nodiscard]] const Organism *heartbeat_oldest_organism(const Fauna *fauna);

// How near it has to pass a thing to touch it.
static inline float heartbeat_reach(const Leg *leg) { return 0.07f * leg->span; }

// Adds a place of the open universe to the line that it follows.
[[nodiscard]] Refusal heartbeat_check_lead(const Game *game);
void heartbeat_lead(Game *game, Vec2 place);

void heartbeat_archive(Heartbeat *heartbeat, Archive *archive);
