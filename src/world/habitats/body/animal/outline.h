// The closed lines round the pieces of a canvas.
#pragma once

#include "world/habitats/body/animal/canvas.h"

constexpr int OUTLINES_MOST = 160, OUTLINES_MOST_POINTS = 9000;

// Around a piece, such as a leg, a gill or an eye. It runs clockwise.
typedef struct {
    Span points;
    Part part;
} Outline;

typedef struct {
    Outline lines[OUTLINES_MOST];
    Vec2 points[OUTLINES_MOST_POINTS];
    int count, point_count;
} Outlines;

// From the top down, for as long as there is room. It allocates.
void outlines_trace(Outlines *outlines, const Canvas *canvas);
