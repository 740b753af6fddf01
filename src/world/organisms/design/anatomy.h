// What each cell of a drawing becomes, and how strong it is. All that a body can do follows from this.
#pragma once

#include "world/organisms/design/hollows.h"

// Each Kind in turn: on the rim, and then inside.
typedef enum : u8 {
    ORGAN_MOUTH,
    ORGAN_WOMB,
    ORGAN_FROND,
    ORGAN_VEIN,
    ORGAN_TAIL,
    ORGAN_PUMP,
    ORGAN_TOOTH,
    ORGAN_BONE,
    ORGAN_EYE,
    ORGAN_VOICE,
    ORGAN_COUNT
} OrganKind;

typedef struct {
    const char *key, *name, *text;
} OrganInfo;

extern const OrganInfo ORGANS[ORGAN_COUNT];

// What keeps an organ from its full strength.
typedef enum : u8 {
    FLAW_NONE,
    FLAW_STARVED,  // a rim cell with too little flesh behind it
    FLAW_BLOCKED,  // a tail that beats against its own body
    FLAW_NO_BELLY, // a pump that lines none
    FLAW_UNLIT,    // a vein that no Leaves join to a frond
    FLAW_EXPOSED,  // a womb that lines a belly
    FLAW_CROWDED,  // a womb among too many others
    FLAW_COUNT
} Flaw;

extern const char *const FLAW_TEXTS[FLAW_COUNT];

typedef struct {
    Vec2 place;     // from the body's middle
    Vec2 outward;   // a unit vector for a rim cell; zero inside
    float strength; // 1 for a plain, well-fed organ; 2 beside a frond or a vein
    OrganKind kind;
    Flaw flaw;
    u8 open_faces; // a bit for each of LATTICE_STEPS that leads to open water
} Organ;

static inline Kind organ_cell_kind(const Organ *organ) { return (Kind)(organ->kind / 2); }

// Reads the organs off a sound drawing, in the order of its cells. Returns the body's middle, from the
// drawing's corner.
Vec2 anatomy_read(const Drawing *drawing, const bool *hollow_after, Organ *organs);
