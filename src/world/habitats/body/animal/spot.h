// What lies at one place of the creature: which part, in which colour, and how deep.
#pragma once

#include "base/maths.h"

constexpr Vec2 ANIMAL_HALF_SIZE = {768, 448}; // all of it lies within this of the origin

typedef enum : u8 { PART_TRUNK, PART_LEGS, PART_HEAD, PART_GILLS, PART_TAIL, PART_COUNT } Part;

// Saves store these values: add to the end only.
typedef enum : u8 {
    PIGMENT_NONE,
    PIGMENT_BLOOD,
    PIGMENT_LINING,
    PIGMENT_SKIN,
    PIGMENT_BELLY,
    PIGMENT_FRECKLE,
    PIGMENT_FIN,
    PIGMENT_LIMB,
    PIGMENT_TOE,
    PIGMENT_GILL,
    PIGMENT_FRILL,
    PIGMENT_BLUSH,
    // The face. The shade of an eye's pigments is how far down the eye they lie, so that a lid can close.
    PIGMENT_MOUTH,
    PIGMENT_IRIS,
    PIGMENT_PUPIL,
    PIGMENT_GLINT,
    PIGMENT_COUNT
} Pigment;

// A dye is a pigment in one of its shades, from dark to light, as one byte.
constexpr int DYE_SHADES = 16;
static inline u8 dye_of(Pigment pigment, int shade) { return (u8)(pigment * DYE_SHADES + shade); }
static inline Pigment dye_pigment(u8 dye) { return (Pigment)(dye / DYE_SHADES); }

constexpr int ANIMAL_MARGIN = 16;

typedef struct {
    i8 depth; // units inside the outline. Outside it is negative, down to -ANIMAL_MARGIN
    u8 piece; // the same throughout one outline; 0 outside
    Part part;
    u8 dye;
} Spot;
