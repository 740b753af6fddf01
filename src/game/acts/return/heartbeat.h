// The creature's first heartbeat, which the player leads inward through each factory to its founder. It is
// only light: it passes over everything, and changes no cell and no current. Each leg has a Way.
#pragma once

#include "game/acts/return/ways.h"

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

// In the leg at that scale: the first stop that it has yet to touch, and where to lead it for that.
[[nodiscard]] Stop heartbeat_next_stop(const Game *game, int scale);
[[nodiscard]] Disc heartbeat_aim(const Game *game, int scale);

// Adds a place of the open universe to the line that the player has led.
[[nodiscard]] Refusal heartbeat_check_lead(const Game *game);
void heartbeat_lead(Game *game, Vec2 place);

void heartbeat_archive(Heartbeat *heartbeat, Archive *archive);
