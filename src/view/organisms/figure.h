// One body, as it is drawn in one frame.
#pragma once

#include "view/universe/palette.h"

typedef struct {
    const Organism *organism;
    const Plan *plan;
    const Palette *palette;
    Vec2 position; // from the layer's focus
    Vec2 heading;
    float size;         // 1, or more for a distant body that would be a speck
    const Vec2 *places; // of its real cells, from the layer's focus; or nullptr to go by its drawing
} Figure;

// From the body's own frame to the layer's.
static inline Vec2 figure_place(const Figure *figure, Vec2 place) {
    return vec2_along(figure->position, vec2_turn(place, figure->heading), figure->size);
}

// And back.
static inline Vec2 figure_inward(const Figure *figure, Vec2 place) {
    Vec2 back = {figure->heading.x / figure->size, -figure->heading.y / figure->size};
    return vec2_turn(vec2_sub(place, figure->position), back);
}

static inline Vec2 figure_cell(const Figure *figure, int slot) {
    return figure->places ? figure->places[slot] : figure_place(figure, figure->plan->organs[slot].place);
}

static inline Colour figure_colour(const Figure *figure, int slot) {
    return figure->palette->kinds[figure->plan->cells[slot].kind];
}
