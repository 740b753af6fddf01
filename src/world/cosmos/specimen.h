// Anything that can be pointed at, under one kind of id: a cell, a wild microbe, a rock or a place.
#pragma once

#include "world/generate/microbes.h"

constexpr double SPECIMEN_MAX_ID = 0x1p53 - 1;

typedef enum : u8 {
    SPECIMEN_NONE,
    SPECIMEN_CELL,
    SPECIMEN_MICROBE,
    SPECIMEN_ROCK,
    SPECIMEN_FEATURE,
    SPECIMEN_SIGHT // see Habitat.sight
} SpecimenKind;

typedef struct {
    SpecimenKind kind;
    u64 id;
    double x, y;
    float radius;
    int body;            // a cell's
    Microbe microbe;     // a microbe's
    FeatureKind feature; // a feature's
    float rate;          // a feature's meals a second
    int sight;           // a sight's index
} Specimen;

// The thing with this id, `share` of the way through the last tick. SPECIMEN_NONE if there is none.
[[nodiscard]] Specimen specimen_find(const Universe *universe, u64 id, float share);

// The id of what a finger of the disc's size points at in an open universe, or 0. Cells come before microbes,
// and those before what lies beneath them. From afar, a habitat's sights come before plain cells.
[[nodiscard]] u64 specimen_at(Arena *scratch, const Universe *universe, Look finger, float share);

// Whether it holds a universe and can take a name.
static inline bool specimen_is_alive(const Specimen *specimen) {
    return specimen->kind == SPECIMEN_CELL || specimen->kind == SPECIMEN_MICROBE;
}
