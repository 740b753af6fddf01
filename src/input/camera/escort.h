// The camera swimming along with one organism, and then with its nearest kin once that has died.
#pragma once

#include "view/view.h"

// A zeroed Escort follows nobody.
typedef struct {
    u64 universe; // its key
    u32 serial;
    u8 species;
    Vec2 place;    // where it was in the last frame
    float seconds; // since the camera took it up
} Escort;

[[nodiscard]] Escort escort_begin(const Universe *universe, const Organism *organism);

// Once a frame. It ends by itself in another universe, and when the player zooms in on one cell.
void escort_advance(Escort *escort, View *view, Game *game, float seconds);

// Whether the camera is still closing in.
[[nodiscard]] bool escort_is_framing(const Escort *escort);
