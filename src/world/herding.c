#include "world/herding.h"

#include "world/nearby.h"

constexpr float CALL_REACHES = 1.5f; // how far the hand is heard, against how far it grips
constexpr float CHASE_SPEED = 85;
constexpr float CHASE_LEAST_SPEED = 16;
constexpr float ARRIVED = 38;

void herding_step(Universe *universe) {
    Hand hand = universe->hand;
    if (hand.reach == 0) return;
    Nearby nearby = nearby_cells(universe, (Disc){hand.position, CALL_REACHES * hand.reach});
    for (int i = 0; i < nearby.count; i++) {
        Cell *cell = &universe_cells(universe)[nearby.bodies[i]];
        if (!cell->lane && !cell->mould) cell->herded = HERDED_STAY_ROUNDS + HERDED_CHASE_ROUNDS;
    }
}

bool herding_chase(Universe *universe, int body, Vec2 *velocity) {
    Cell *cell = &universe_cells(universe)[body];
    if (cell->herded > 0) cell->herded--;
    if (cell->herded <= HERDED_STAY_ROUNDS) return false;
    Vec2 way = vec2_sub(universe->hand.position, universe->physics.bodies.position[body]);
    float distance = vec2_length(way);
    if (distance < ARRIVED && universe->hand.reach == 0) cell->herded = HERDED_STAY_ROUNDS;
    *velocity = vec2_scale(vec2_unit(way), clamp(distance - ARRIVED / 2, CHASE_LEAST_SPEED, CHASE_SPEED));
    return distance >= ARRIVED;
}
