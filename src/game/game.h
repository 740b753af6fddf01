// The rules. The same seed and the same commands on the same ticks give the same Game, however fast the
// machine runs. Everything here is saved state, except where it says otherwise.
#pragma once

#include "base/json.h"
#include "base/message.h"
#include "game/progress/achievements.h"
#include "game/progress/genes.h"
#include "game/progress/guide.h"
#include "game/progress/story.h"
#include "world/cosmos/cosmos.h"

// What kind of game this is. Saves store these values: add to the end only.
typedef enum : u8 { MODE_STORY, MODE_SANDBOX, MODE_LAB, MODE_COUNT } Mode;

typedef struct Journal Journal;

struct Game {
    u32 seed;
    Mode mode;
    u64 ticks;
    Cosmos cosmos;
    Story story; // outside the story, only its history is in use
    Guide guide;
    Genome genome;
    Achievements achievements;
    Traits traits;    // derived
    Events events;    // not saved; whoever reads them clears them
    Journal *journal; // not saved; if there is one, it notes every command
    Arena *scratch;   // for a tick, a frame or a request, even one that only reads. Its start clears it
};

// A zeroed game with its scratch, to be filled in.
[[nodiscard]] Game *game_blank(void);

// Takes over `outermost`, whose cell 1 is the first cell.
[[nodiscard]] Game *game_new(u32 seed, Mode mode, Universe *outermost);
void game_free(Game *game); // nullptr is fine

// Call after changing anything that the traits depend on.
void game_derive_traits(Game *game);

void game_step(Game *game);

static inline Tick game_tick(Game *game) { return (Tick){&game->traits, &game->events, game->scratch}; }

static inline Universe *game_universe(const Game *game) { return game->cosmos.open; }

// Writes *place; or reads a new one into it, which the caller frees even after a fault.
void game_archive(Game **place, Archive *archive);

// Covers all saved state.
[[nodiscard]] u64 game_hash(Game *game);
