// The drawing that anatomy.c paints.
#pragma once

#include "world/habitats/body/spot.h"

typedef enum : u8 {
    TRIM_NONE,
    TRIM_TOES,   // a fan at its end
    TRIM_FRILLS, // along both sides
    TRIM_RAYS,   // stripes across it
    TRIM_SPOTS,  // it is not painted itself, but sprinkled with spots
} Trim;

// One curved, tapering stroke of a round brush.
typedef struct {
    Disc from, via, to; // with `from` alone, a dot
    Part part;
    Pigment pigment;
    Trim trim;
    bool joins;    // it belongs to the piece before it, with no line between them
    bool stains;   // it only colours what is there already
    bool far_side; // in shadow
    bool paired;   // it is painted again, mirrored in the middle of the face
} Brushstroke;

constexpr float AXOLOTL_FACE_X = -380;
constexpr Vec2 AXOLOTL_SHIFT = {50, 10}; // from the drawing to the universe

// From back to front.
[[nodiscard]] const Brushstroke *axolotl_strokes(int *count);
