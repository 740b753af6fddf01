// What a generated universe remembers of how it was laid out.
#pragma once

#include "world/core/universe.h"
#include "world/generate/things.h"

constexpr int WILD_MAX_CELLS = 1500; // of its structure
constexpr int WILD_MAX_RESIDENTS = 7;
constexpr int WILD_MAX_PIECES = 48;
constexpr int WILD_MAX_ORGANISMS = 36;    // beyond which none buds
constexpr int WILD_ROOM_FOR_MORSELS = 40; // the strays that its springs keep it stocked with

typedef enum : u8 {
    MOTION_NONE,
    MOTION_TURN,   // about the pivot
    MOTION_SWAY,   // rooted at the pivot
    MOTION_RIPPLE, // waves cross it
    MOTION_SWIM,   // a bell at the pivot, with tentacles below
    MOTION_WHEEL,  // round this eddy, and all the others
    MOTION_COUNT
} MotionKind;

// A part of a structure that moves as one.
typedef struct {
    MotionKind motion;
    Vec2 pivot;
    float rate; // radians a second; for an eddy, its sense
    float size;
} Piece;

typedef struct {
    u8 structure; // a row of STRUCTURES
    int home_count;
    // Of the cell whose id is one more than the index.
    Vec2 homes[WILD_MAX_CELLS];
    float sizes[WILD_MAX_CELLS]; // to which it heals; 0 if that is not known
    u8 piece_of[WILD_MAX_CELLS]; // 1 + an index; 0 for none
    int piece_count;
    Piece pieces[WILD_MAX_PIECES];
    int resident_count;
    Thing residents[WILD_MAX_RESIDENTS];

    float shore;    // the structure's radius. Open water lies between that and the wall
    u32 first_born; // the lowest id that it did not begin with
    u32 births;     // of organisms
} Wild;

// Which way round its inhabitants swim: 1 is clockwise.
static inline float wild_sense(const Universe *universe) { return universe->key >> 7 & 1 ? 1 : -1; }
