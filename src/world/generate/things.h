// What the wild water holds besides cells: things as they are generated, and microbes as they are at a time.
#pragma once

#include "base/maths.h"

typedef enum : u8 {
    CHALLENGE_NONE,
    CHALLENGE_HERD,
    CHALLENGE_UNJAM,
    CHALLENGE_SORT,
    CHALLENGE_KIND_COUNT
} ChallengeKind;

typedef struct {
    u64 id;
    int species;
    ChallengeKind challenge;
    double x, y;
    float radius; // half its picture's width
    float angle;  // of its course if it swims head first; the view adds any spin
} Microbe;

typedef enum : u8 { THING_MICROBE, THING_ROCK, THING_SPRING, THING_VENT } ThingKind;

// How a microbe moves: it circles a point, which wanders about its home.
typedef struct {
    float wander, wander_phase;
    float orbit, phase;
    float speed; // radians a second
} Drift;

typedef struct {
    u64 id;
    ThingKind kind;
    Vec2 home; // from its sector's middle
    float radius;
    u8 species; // the rest is for microbes
    ChallengeKind challenge;
    Drift drift;
} Thing;
