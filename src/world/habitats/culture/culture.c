#include "world/habitats/culture/culture.h"

#include "world/core/kinds.h"
#include "world/core/life.h"
#include "world/core/nucleus.h"
#include "world/core/renewal.h"
#include "world/lanes/factory_rules.h"
#include "world/organisms/work/crafts.h"

constexpr u32 SNIFF_TICKS = 12;
constexpr float SCENT_REACH = 16; // beyond a spring's rim
constexpr float SWIM_THRUST = 6;

// A hungry stray that is still awake swims toward a spring that it can smell. So a pile packs itself tight
// and chokes, and whatever the hand scatters comes back for more.
static Vec2 follow_scent(const Universe *universe, const Cell *cell, Vec2 position) {
    bool led = cell_is_precious(cell) && universe_count(universe) == 1; // a lone founder waits for the hand
    if (led || !cell_is_hungry(cell) || cell->lane || cell->doze >= CELL_ASLEEP) return (Vec2){};
    const Feature *spring = terrain_near(&universe->terrain, FEATURE_SPRING, position, SCENT_REACH);
    if (!spring) return (Vec2){};
    return vec2_limit(vec2_scale(vec2_sub(spring->disc.centre, position), SWIM_THRUST / spring->disc.radius),
                      SWIM_THRUST);
}

static void sniff(Universe *universe) {
    Bodies *bodies = &universe->physics.bodies;
    for (int body = 0; body < bodies->count; body++) {
        const Cell *cell = &cells_of(bodies)[body];
        if (cell->kind == KIND_MUSCLE || (universe->ticks + cell->id) % SNIFF_TICKS != 0) continue;
        bodies->thrust[body] = follow_scent(universe, cell, bodies->position[body]);
    }
}

static void step(Universe *universe, Tick tick) {
    life_serve_meals(universe, tick);
    sniff(universe);
    factory_step(universe, tick);
    kinds_step(universe, tick);
    life_step(universe, tick, (Living){.needs_room = true, .deepest_doze = UINT8_MAX});
    renewal_bud(universe, tick);
    nucleus_step(universe, tick);
    physics_compact(&universe->physics);
    renewal_recycle(universe);
}

const Habitat DROP_HABITAT = {.kind = HABITAT_DROP,
                              .key = "drop",
                              .step = step,
                              .takes_building = true,
                              .takes_food = true,
                              .organisms = {.crafts = {USUAL_CRAFTS}}};
const Habitat DISH_HABITAT = {.kind = HABITAT_DISH,
                              .key = "dish",
                              .step = step,
                              .takes_building = true,
                              .takes_food = true,
                              .organisms = {.crafts = {USUAL_CRAFTS}}};
