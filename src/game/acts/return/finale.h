// From the touch on the first cell to free play. It is counted in ticks and opens each universe by itself, so
// it ends the same with no camera at all; view/return/finale_view.h films it.
#pragma once

#include "game/acts/return/heartbeat.h"

typedef enum : u8 {
    PASSAGE_DIVISION,
    PASSAGE_DROP, // these four each pull back until their scale is whole
    PASSAGE_DISH,
    PASSAGE_POND,
    PASSAGE_BODY,
    PASSAGE_SWIM,
    PASSAGE_ENCLOSURE,
    PASSAGE_REST,
    PASSAGE_COUNT
} PassageKind;

typedef struct {
    int ticks;
    int turn_ticks; // into it, at which it acts: the cell divides, or its scale opens and begins to move
    int scale;      // that is open from then on
} Passage;

extern const Passage PASSAGES[PASSAGE_COUNT];

// A moment of the finale.
typedef struct {
    PassageKind passage;
    float ticks; // into it
    float share; // of it, from 0 to 1
    bool turned; // whether it is past its `turn_ticks`
} Cue;

// When a passage begins, after the touch. PASSAGE_COUNT gives the length of the whole, but for any wait.
[[nodiscard]] int finale_ticks_before(PassageKind passage);

// The moment `share` of a tick after the last one.
[[nodiscard]] Cue finale_cue(const Game *game, float share);

// While it plays, no command but `look` is taken, except for the swim.
[[nodiscard]] bool finale_is_playing(const Game *game);

// Whether the animal is awake, and can be steered; and whether the finale's ticks stand still for that.
[[nodiscard]] bool finale_is_swimming(const Game *game);
[[nodiscard]] bool finale_waits(const Game *game);

// Whether the open universe holds its breath: the Drop, from when the heartbeat is home until the first cell
// has divided, and the last drop, so that the story ends on one cell.
[[nodiscard]] bool finale_holds_still(const Game *game);

[[nodiscard]] Refusal finale_check_touch(const Game *game);
void finale_touch(Game *game);

// Once a tick of the Return.
void finale_step(Game *game);

void finale_archive(Finale *finale, Archive *archive);
