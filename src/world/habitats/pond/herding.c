#include "world/habitats/pond/herding.h"

#include "world/core/nearby.h"
#include "world/habitats/pond/pond_cell.h"

constexpr float CALL_REACHES = 1.5f; // how far the hand is heard, against how far it grips
constexpr float CHASE_SPEED = 85;
constexpr float CHASE_LEAST_SPEED = 16;
constexpr float HARVEST_SPEED = 45;
constexpr float ARRIVED = 38;

static const Feature *nucleus_under_hand(const Universe *universe) {
    if (universe->hand.reach == 0) return nullptr;
    return terrain_near(&universe->terrain, FEATURE_NUCLEUS, universe->hand.position, 0);
}

void herding_step(Universe *universe, Tick tick) {
    Hand hand = universe->hand;
    if (hand.reach == 0) return;
    Arena scratch = *tick.scratch;
    Nearby nearby = nearby_cells(&scratch, universe, (Disc){hand.position, CALL_REACHES * hand.reach});
    for (int i = 0; i < nearby.count; i++) {
        const Cell *cell = &universe_cells(universe)[nearby.bodies[i]];
        if (!cell->lane && !cell->mould)
            pond_cells(universe)[nearby.bodies[i]].herded = HERDED_STAY_ROUNDS + HERDED_CHASE_ROUNDS;
    }
    // Its grip is wider than the nucleus, and would hold them in a ring outside.
    if (nucleus_under_hand(universe)) universe->hand.reach = 1;
}

bool herding_chase(Universe *universe, int body, Vec2 *velocity) {
    PondCell *cell = &pond_cells(universe)[body];
    if (cell->herded > 0) cell->herded--;
    if (cell->herded <= HERDED_STAY_ROUNDS) return false;
    Vec2 way = vec2_sub(universe->hand.position, universe->physics.bodies.position[body]);
    float distance = vec2_length(way);
    if (distance < ARRIVED && universe->hand.reach == 0) cell->herded = HERDED_STAY_ROUNDS;
    *velocity = vec2_scale(vec2_unit(way), clamp(distance - ARRIVED / 2, CHASE_LEAST_SPEED, CHASE_SPEED));
    return distance >= ARRIVED;
}

bool herding_harvest(const Universe *universe, int body, Vec2 *velocity) {
    const Cell *cell = &universe_cells(universe)[body];
    if (pond_cells(universe)[body].herded <= HERDED_STAY_ROUNDS || cell_is_precious(cell)) return false;
    const Feature *nucleus = nucleus_under_hand(universe);
    if (!nucleus) return false;
    Vec2 way = vec2_sub(nucleus->disc.centre, universe->physics.bodies.position[body]);
    *velocity = vec2_scale(vec2_unit(way), HARVEST_SPEED);
    return true;
}
