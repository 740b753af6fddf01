#include "world/habitats/pond/blooms.h"

#include "world/core/nearby.h"

constexpr u32 SERVING_TICKS = 6; // between one bloom's servings
constexpr float SERVING_SECONDS = SERVING_TICKS * TICK_SECONDS;
constexpr float SMOOTHING_SECONDS = 3;
constexpr float SWELL_SECONDS = 3;
constexpr float FULL_COVER = 0.075f; // hungry Stems to a square unit
constexpr float LEAST_SHARE = 0.04f; // of its meals, which even a lone cell gets
constexpr float NURSED_SHARE = 0.3f; // which a nurse gets
constexpr int NEWBORN_TICKS = 20;    // too young to eat
constexpr float FARTHEST = PHYSICS_REACH / 2;

static bool would_eat(const Cell *cell) {
    return cell_is_hungry(cell) && !cell->lane && !cell->wait && cell->age >= NEWBORN_TICKS;
}

static bool has_nurse(const Fauna *fauna, const Bloom *bloom) {
    EACH_ORGANISM(nurse, fauna) {
        if (nurse->orders.job == JOB_NURSE && nurse->labour.working &&
            disc_holds(bloom_disc(bloom), nurse->labour.target))
            return true;
    }
    return false;
}

static void serve(Universe *universe, Bloom *bloom, Tick tick) {
    Cell *cells = universe_cells(universe);
    Arena scratch = *tick.scratch;
    Nearby nearby = nearby_cells(&scratch, universe, bloom_disc(bloom));
    int mouths = 0;
    for (int i = 0; i < nearby.count; i++) mouths += would_eat(&cells[nearby.bodies[i]]);
    float cover = min_float((float)mouths / (FULL_COVER * PI * square(bloom->radius)), 1);
    float least = has_nurse(&universe->fauna, bloom) ? NURSED_SHARE : LEAST_SHARE;
    float rate = bloom_yield(bloom, tick.traits) * bloom->swell * lerp(least, 1, cover);
    bloom->meals = min_float(bloom->meals, 1) + rate * SERVING_SECONDS;

    // Starting anywhere, and striding by a prime, shares the meals over the whole cloud.
    int served = 0;
    i64 at = random_below(&universe->random, nearby.count);
    for (int visited = 0; visited < nearby.count && bloom->meals >= 1; visited++) {
        at = (at + 1299709) % nearby.count;
        int body = nearby.bodies[at];
        if (!would_eat(&cells[body])) continue;
        cells[body].flags |= CELL_FED;
        bloom->meals -= 1;
        served++;
        events_add(tick.events, EVENT_FEED, universe->physics.bodies.position[body]);
    }
    bloom->meals = min_float(bloom->meals, 1);
    bloom->served += (u32)served;
    bloom->cover = lerp(bloom->cover, cover, SERVING_SECONDS);
    bloom->taken = lerp(bloom->taken, (float)served / SERVING_SECONDS, SERVING_SECONDS / SMOOTHING_SECONDS);
}

void blooms_step(Universe *universe, Tick tick) {
    Pond *pond = pond_of(universe);
    for (int i = 0; i < pond->bloom_count; i++) {
        Bloom *bloom = &pond->blooms[i];
        // It waits for a lone founder, which has only the hand to bring it there.
        float speed = universe_count(universe) > 1 ? bloom->speed : 0;
        bloom->angle = remainderf(bloom->angle + speed / bloom->round.radius * TICK_SECONDS, TAU);
        bloom->swell = min_float(bloom->swell + TICK_SECONDS / SWELL_SECONDS, 1);
        bloom->caught *= 1 - TICK_SECONDS / SMOOTHING_SECONDS;
        if ((universe->ticks + (u32)i) % SERVING_TICKS == 0) serve(universe, bloom, tick);
    }
}

void bloom_note_meals(Bloom *bloom, int meals) {
    bloom->taken += (float)meals / SMOOTHING_SECONDS;
    bloom->served += (u32)meals;
}

void bloom_note_catch(Bloom *bloom, int cells) {
    bloom->caught += (float)cells / SMOOTHING_SECONDS;
    bloom->catch_count += (u32)cells;
}

Bloom *blooms_nearest(Pond *pond, Vec2 place) {
    Bloom *nearest = nullptr;
    float least = INFINITY;
    for (int i = 0; i < pond->bloom_count; i++) {
        float distance2 = vec2_distance2(bloom_disc(&pond->blooms[i]).centre, place);
        if (distance2 >= least) continue;
        least = distance2;
        nearest = &pond->blooms[i];
    }
    return nearest;
}

void bloom_turn(Bloom *bloom, Vec2 turn) {
    bloom->round.centre = vec2_limit(vec2_turn(bloom->round.centre, turn), FARTHEST - 1);
    bloom->angle = remainderf(bloom->angle + vec2_angle(turn), TAU);
}

void bloom_archive(Bloom *bloom, Archive *archive) {
    archive_vec2(archive, &bloom->round.centre, FARTHEST);
    archive_float(archive, &bloom->round.radius, 1, FARTHEST);
    archive_float(archive, &bloom->angle, -TAU, TAU);
    archive_float(archive, &bloom->speed, -50, 50);
    archive_float(archive, &bloom->radius, 1, 200);
    archive_float(archive, &bloom->rate, 0, 1e4f);
    archive_float(archive, &bloom->swell, 0, 1);
    archive_float(archive, &bloom->meals, -BLOOM_MOST_OWED, 1);
    archive_float(archive, &bloom->cover, 0, 1);
    archive_float(archive, &bloom->taken, 0, 1e9f);
    archive_float(archive, &bloom->caught, 0, 1e9f);
    archive_u32(archive, &bloom->served);
    archive_u32(archive, &bloom->catch_count);
}
