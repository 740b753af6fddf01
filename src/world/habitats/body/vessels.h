// Vessels, as the plots that they cross. Plots that touch are joined, so it does not matter which way a
// vessel was drawn, and vessels that cross flow into each other.
#pragma once

#include "world/habitats/body/plots.h"

constexpr int VESSELS_MOST_CLEARINGS = TERRAIN_MAX_FEATURES + FAUNA_MOST_PLANTED;

// Brings the Body's `ground` up to date, if anything has been built, erased or moved.
void vessels_lay(Universe *universe);

// The discs that tissue leaves free: the spring, the nucleus and, until the body is whole, the Hearts.
// Returns how many.
[[nodiscard]] int vessels_clearings(const Universe *universe, Disc *discs);

// The nearest place to `point` on the vessel that runs by this ground.
[[nodiscard]] Vec2 vessels_centre_line(const Factory *factory, const Ground *ground, Vec2 point);

// Sets each plot's pressure, which falls with the distance from the spring or a Heart, and at each fork.
void vessels_pump(Universe *universe, Tick tick);

// Tissue closes in on bare vessels, and lining opens them. With TRAIT_LINING the bare ones only narrow.
void vessels_squeeze(Body *body, const Traits *traits);

// Where something at `from` should make for, to come by vessels as near to `to` as they lead. With no vessel
// beside it, or none that leads any nearer, it is `to`.
[[nodiscard]] Vec2 vessels_way(Arena scratch, Universe *universe, Vec2 from, Vec2 to);

void vessels_rub(Body *body, Hand hand);

static inline float vessels_openness(const Plot *plot) {
    return 1 - square((float)plot->squeeze / PLOT_SHUT);
}
static inline bool vessels_flow(const Plot *plot) { return plot->pressure > 0 && plot->squeeze < PLOT_SHUT; }

// Its pressure in hundredths; 0 only where nothing flows.
static inline int vessels_reading(const Plot *plot) {
    return vessels_flow(plot) ? (100 * plot->pressure + UINT8_MAX - 1) / UINT8_MAX : 0;
}

// Half the width that an open vessel keeps free there. It narrows in the head, and dives under the face. Once
// the body is whole, skin closes over all of the head.
static inline float vessels_lumen(const Body *body, Spot spot) {
    if (dye_pigment(spot.dye) >= PIGMENT_MOUTH || (body->whole && spot.part == PART_HEAD)) return 0;
    bool is_fine = body->whole || spot.part == PART_HEAD || spot.part == PART_GILLS;
    return is_fine ? 0.7f * BODY_LUMEN : BODY_LUMEN;
}
