// The words pinned in the world in one frame. Whatever is pinned first keeps its place.
#pragma once

#include "view/camera/camera.h"
#include "view/universe/effects.h"

constexpr int SHEET_MOST_LABELS = 64;

typedef struct {
    const Camera *camera;
    Json *json; // an open array
    struct {
        Vec2 px;
        float half_width;
    } placed[SHEET_MOST_LABELS];
    int count;
} Sheet;

// Passes over a label that is off screen, or would cover another. `kind` is its icon; KIND_COUNT for none.
void sheet_pin(Sheet *sheet, Vec2 place, float lines_down, const char *text, Tone tone, Kind kind);

// The same at a place on screen.
void sheet_pin_px(Sheet *sheet, Vec2 px, float lines_down, const char *text, Tone tone, Kind kind);

// Pins it just clear of the bottom of a disc.
void sheet_pin_below(Sheet *sheet, Disc disc, const char *text, Tone tone, Kind kind);
