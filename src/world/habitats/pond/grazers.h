// Packs of grazers hunt through the Pond's flocks and raid its blooms. They eat nobody: a cell that they
// startle bolts, will not feed for a moment, and if it was fry, is fry no more. They are not bodies.
#pragma once

#include "world/habitats/pond/pond_state.h"

// Lets one more pack in at the shore. There must be room.
void grazers_add_pack(Universe *universe);

void grazers_step(Universe *universe, Tick tick);

// Sends a pack fleeing from `threat`.
void pack_frighten(Pack *pack, Vec2 threat, float pond_radius);

// Whether it is at that place and not fleeing.
static inline bool pack_menaces(const Pack *pack, Disc place) {
    return pack->fright_ticks == 0 && vec2_within(pack->position, place.centre, place.radius + PACK_RADIUS);
}

void pack_turn(Pack *pack, Vec2 turn); // about the middle of the pond
void pack_archive(Pack *pack, Archive *archive);
