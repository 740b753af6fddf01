#include "world/core/nucleus.h"

#include "world/core/life.h"
#include "world/core/nearby.h"

constexpr u32 BINS = TALLY_SECONDS + 1;
constexpr float LEAST_RATE = 0.02f;
constexpr float LEEWAY = 1.05f; // making wavers as delivering does, and not in step with it

static u32 open_bin(const Universe *universe) { return universe->ticks / TICKS_PER_SECOND % BINS; }

static void take(Universe *universe, int body, Tick tick) {
    Tally *tally = &universe->factory.tally;
    const Cell *cell = &universe_cells(universe)[body];
    tally->delivered[cell->kind]++;
    if (cell->lane) {
        tally->carried++;
        tally->recent[open_bin(universe)][cell->kind]++;
    } else if (cell_is_let_out(cell)) {
        tally->carried++;
        tally->ferried[cell->kind] += 1 / TALLY_FERRIED_SECONDS;
    } else {
        tally->recent_by_hand[open_bin(universe)]++;
    }
    events_add(tick.events, EVENT_DELIVER, universe->physics.bodies.position[body]);
    physics_remove(&universe->physics, body);
}

void nucleus_step(Universe *universe, Tick tick) {
    const Feature *nucleus = terrain_first(&universe->terrain, FEATURE_NUCLEUS);
    if (!nucleus) return;
    Disc mouth = {nucleus->disc.centre, 0.8f * nucleus->disc.radius};
    Arena scratch = *tick.scratch;
    Nearby nearby = nearby_cells(&scratch, universe, mouth);
    for (int i = 0; i < nearby.count; i++) {
        int body = nearby.bodies[i];
        const Cell *cell = &universe_cells(universe)[body];
        if (cell->mould || (cell->lane && (cell->flags & CELL_ON_ERRAND))) continue;
        if (!cell_is_precious(cell)) {
            take(universe, body, tick);
        } else if (!cell->lane) { // it slides out again, so that it can be found
            Vec2 outward = vec2_unit(vec2_sub(universe->physics.bodies.position[body], mouth.centre));
            universe->physics.bodies.velocity[body] = vec2_scale(outward, 8);
        }
    }

    if ((universe->ticks + 1) % TICKS_PER_SECOND != 0) return;
    Tally *tally = &universe->factory.tally;
    u32 next = (open_bin(universe) + 1) % BINS;
    tally->recent_by_hand[next] = 0;
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        tally->recent[next][kind] = 0;
        float left = tally->ferried[kind] * (1 - 1 / TALLY_FERRIED_SECONDS);
        tally->ferried[kind] = left > LEAST_RATE ? left : 0;
    }
}

float nucleus_rate(const Universe *universe, Kind kind) {
    float sum = 0;
    for (u32 bin = 0; bin < BINS; bin++) {
        if (bin != open_bin(universe)) sum += (float)universe->factory.tally.recent[bin][kind];
    }
    return sum / TALLY_SECONDS + universe->factory.tally.ferried[kind];
}

float nucleus_ferried_rate(const Universe *universe) {
    float rate = 0;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) rate += universe->factory.tally.ferried[kind];
    return rate;
}

float nucleus_total_rate(const Universe *universe, bool by_hand_too) {
    float rate = 0;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) rate += nucleus_rate(universe, kind);
    for (u32 bin = 0; bin < BINS && by_hand_too; bin++) {
        if (bin != open_bin(universe))
            rate += (float)universe->factory.tally.recent_by_hand[bin] / TALLY_SECONDS;
    }
    return rate;
}

float nucleus_sustained_rate(const Universe *universe, const Traits *traits, Kind kind) {
    const float *made = universe->factory.tally.made;
    float born = 0, converted = 0;
    for (Kind each = 0; each < KIND_COUNT; each++) {
        born += made[each];
        converted += each == KIND_STEM ? 0 : max_float(made[each], 0);
    }
    // A crowd that has eaten and waits for room is a hoard too.
    born = clamp(born * LEEWAY, 0, life_most_births(universe, traits));
    if (kind == KIND_COUNT) return min_float(nucleus_total_rate(universe, false), born);
    // Zones may be working through a hoard of Stems.
    float bred_share = converted > born ? born / converted : 1;
    return clamp(made[kind] * bred_share * LEEWAY, 0, nucleus_rate(universe, kind));
}

u32 nucleus_delivered(const Universe *universe) {
    u32 delivered = 0;
    for (int kind = 0; kind < KIND_COUNT; kind++) delivered += universe->factory.tally.delivered[kind];
    return delivered;
}
