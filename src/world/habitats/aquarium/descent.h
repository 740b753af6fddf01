// The aquarium's species: which came from which, and how many each has had. An organism names its own by a
// row.
#pragma once

#include "base/random.h"
#include "world/organisms/fauna.h"

constexpr int DESCENT_ROWS = UINT8_MAX + 1;
constexpr int DESCENT_SAMPLES = 96;
constexpr int NO_SPECIES = -1;

typedef enum : u8 {
    ORIGIN_NONE,
    ORIGIN_FOUNDER,
    ORIGIN_BRANCH,
    ORIGIN_SPORE,
    ORIGIN_RELEASE,
    ORIGIN_COUNT
} Origin;

// A row whose origin is ORIGIN_NONE is free.
typedef struct {
    Origin origin;
    char name[PLAN_NAME_CAPACITY];
    float hue;  // in turns; a branch's is near its parent's
    int parent; // a row, or NO_SPECIES
    int count, peak;
    u32 born_tick, seen_tick, branched_tick; // the last two are the latest
    u16 counts[DESCENT_SAMPLES];
} Taxon;

typedef struct {
    Taxon taxa[DESCENT_ROWS];
    int sample_count, halvings; // of how often it samples, so that the samples always span the whole time
    u16 totals[DESCENT_SAMPLES];
} Descent;

[[nodiscard]] int descent_count_living(const Descent *descent);

// Enters a species of one organism, and returns its row. Some row must be free or extinct: the least
// notable gives way. If the name is empty or taken, it gets another.
int descent_found(Descent *descent, Arena scratch, Random *random, Taxon taxon);

// Counts them afresh, and takes a sample if one is due.
void descent_take_census(Descent *descent, const Fauna *fauna, u32 ticks);

// Writes its fields into the open object.
void descent_describe(const Descent *descent, u32 ticks, Json *json);

void descent_archive(Descent *descent, Archive *archive);
