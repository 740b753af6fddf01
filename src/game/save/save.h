// The save file: a header, then the contents (what game_archive writes) as a zlib stream or plain. The host
// deflates and inflates; every other byte is made and checked here. docs/saves.md gives the layout.
#pragma once

#include "game/game.h"
#include "game/save/knobs.h"

// docs/saves.md says which changes need a new one.
constexpr u32 SAVE_VERSION = 2;

constexpr size_t SAVE_HEADER_BYTES = 128;
constexpr size_t SAVE_MAX_BYTES = COST_SAVE_BYTES; // of a file, and of the same file inflated

// Enough to tell saves apart without loading them.
typedef struct {
    char scene[24];
    char act[24]; // empty outside the story
    u64 ticks;
    int cells;
    double total_cells;
} SavePreview;

typedef struct {
    u32 version;
    u32 contents_size;
    bool is_plain; // whether they follow the header as they are, and not deflated
    u32 packed_size;
    u64 packed_checksum;
    SavePreview preview;
} SaveHeader;

// A header and the plain contents; or, for a state that would not load again, a `fault` that is the refusal.
// It changes nothing in the game.
[[nodiscard]] Archive *save_capture(Game *game, const char *scene, Knobs knobs);
void save_free_capture(Archive *capture);

// Completes a captured header, for the deflated or plain contents that follow it.
[[nodiscard]] Refusal save_seal(Arena *scratch, u8 *file, size_t size, bool is_plain);

// Whether these bytes are, or once were, the start of a save.
[[nodiscard]] bool save_recognise(const u8 *file, size_t size);

// Checks that a file is a save, of a known version, whole and undamaged, and reads its header.
[[nodiscard]] Refusal save_check(Arena *scratch, u8 *file, size_t size, SaveHeader *header);

// The same for a header that is followed by its inflated contents.
[[nodiscard]] Refusal save_check_inflated(Arena *scratch, u8 *save, size_t size, SaveHeader *header);

typedef struct {
    Game *game;
    Knobs knobs;
} Loaded;

// Validates the contents and makes a Game of them, with every universe closed. A refusal leaves nothing.
// `map` is optional: see Archive.map.
[[nodiscard]] Refusal save_read(Arena *scratch, const SaveHeader *header, u8 *contents, Json *map,
                                Loaded *loaded);

void save_describe(const SaveHeader *header, Json *json);
