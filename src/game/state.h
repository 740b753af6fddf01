// All that a game is. Everything here is saved state, except where it says otherwise.
#pragma once

#include "game/designs/book.h"
#include "game/progress/achievements_state.h"
#include "game/progress/genes.h"
#include "game/progress/guide.h"
#include "game/progress/history.h"
#include "game/progress/story_state.h"
#include "world/cosmos/cosmos.h"
#include "world/tank/tank.h"

// What kind of game this is.
typedef enum : u8 { MODE_STORY, MODE_SANDBOX, MODE_LAB, MODE_TANK, MODE_AQUARIUM, MODE_COUNT } Mode;

typedef struct Journal Journal;

struct Game {
    u32 seed;
    Mode mode;
    u64 ticks;
    Cosmos cosmos;
    Story story; // unused outside the story
    History history;
    Guide guide;
    Genome genome;
    Achievements achievements;
    Book book;
    Verdict verdict;  // of the tank's trial, once its time is up
    Traits traits;    // derived
    Events events;    // not saved; whoever reads them clears them
    Journal *journal; // not saved; if there is one, it notes every command
    Arena *scratch;   // for a tick, a frame or a request, even one that only reads. Its start clears it
};

static inline Tick game_tick(Game *game) { return (Tick){&game->traits, &game->events, game->scratch}; }

// The open universe. It is as const as the game.
#define game_universe(game) \
    _Generic((game), const Game *: (const Universe *)(game)->cosmos.open, Game *: (game)->cosmos.open)
