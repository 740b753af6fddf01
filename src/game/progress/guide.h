// The field guide: every species, structure and kind of place, and which of them the player has found.
#pragma once

#include "base/json.h"
#include "world/cosmos/specimen.h"
#include "world/generate/species.h"
#include "world/generate/structures.h"

constexpr int GUIDE_PLACE_COUNT = 6;
constexpr int GUIDE_ENTRY_COUNT = SPECIES_COUNT + STRUCTURE_COUNT + GUIDE_PLACE_COUNT;

constexpr int GUIDE_MOST_BODIES = 120; // after which the oldest gives way

typedef enum : u8 { GUIDE_SPECIES, GUIDE_STRUCTURE, GUIDE_PLACE } GuideGroup;

typedef struct {
    const char *key, *name, *note;
    GuideGroup group;
} GuideEntry;

// A zeroed Guide is empty. Saves name its entries by key.
typedef struct {
    bool found[GUIDE_ENTRY_COUNT];
    u64 first_seen[GUIDE_ENTRY_COUNT]; // the key of that one's seeded name
    Plan *bodies[GUIDE_MOST_BODIES];   // of the wild organisms that were inspected, one of each species
    int body_count;
} Guide;

void guide_free(Guide *guide);

extern const KeyTable GUIDE_KEYS;

[[nodiscard]] GuideEntry guide_entry(int index);

// The entry that a specimen is an example of, or -1. A cell stands for the structure that it is part of.
[[nodiscard]] int guide_index_of(const Universe *universe, const Specimen *specimen);

// Enters it, with a notice, unless its entry is there already.
void guide_enter(Arena *scratch, Guide *guide, const Universe *universe, const Specimen *specimen,
                 Events *events);

// Keeps a wild body's portrait, unless it has one of that species. The very first brings a notice.
void guide_enter_body(Arena *scratch, Guide *guide, Plan *plan, Events *events);

[[nodiscard]] int guide_count_found(const Guide *guide, GuideGroup group);
[[nodiscard]] int guide_count_all(const Guide *guide);

// Writes `entries` and `bodies` into the open object.
void guide_describe(Arena *scratch, const Guide *guide, Json *json);

void guide_archive(Guide *guide, Archive *archive);
