// The first current: the circle that the player keeps stirring stays.
#pragma once

#include "game/game.h"

typedef struct {
    Vec2 last, heading; // the hand's last noted place, and the way that it was going
    Vec2 middle;        // of the places so far
    int places;
    u32 last_tick; // on which the hand was there
    float turned;  // radians, signed
} Circling;

static inline Circling *circling_of(const Game *game) { return story_state_of(game, ACT_DROP); }

// For the `stir` command, while the story asks for a circle. It may lay the current.
void circling_note_hand(Game *game, Vec2 position);

// From 0 to 1.
[[nodiscard]] float circling_progress(const Circling *circling);

void circling_archive(Game *game, Archive *archive);
