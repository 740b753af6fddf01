#include "world/habitats/pond/flocking.h"

#include "base/simd.h"
#include "world/habitats/pond/bloom_keeping.h"
#include "world/habitats/pond/blooms.h"
#include "world/habitats/pond/herding.h"
#include "world/habitats/pond/scent.h"
#include "world/lanes/riding.h"

constexpr Instincts INSTINCTS = {.separation = 0.55f, .alignment = 2.2f, .cohesion = 1.3f};
constexpr float SIGHT = 7.5f;
constexpr float ELBOW_ROOM = 4.2f;
constexpr float SNUG_FELLOWS = 17; // within sight
constexpr int MOST_SEEN = 48;
constexpr float CRUISE_SPEED = 21;
constexpr float EAGERNESS = 2.2f;   // a second: how fast a cell takes up the velocity that it wants
constexpr float SMALL_FLOCK = 1200; // one with fewer cells swims slowly
constexpr float BOLD_FLOCK = 3200;
constexpr float HERDED_PULL = 1.9f; // of a bloom, on cells that the hand has brought there
constexpr float CALL_REACH = 120;   // of an ordinary caller, to the flock
constexpr float BEAM_HALF_WIDTH = 62;
constexpr float QUAYSIDE = 16; // round a beam's end, where fry wait for a ferry, and grow up if none comes
constexpr float CHASE_WEIGHT = 5;
constexpr float STARTLED_HASTE = 1.4f;
constexpr float SEAM_WEIGHT = 0.55f;
constexpr u32 RING_PATIENCE = 4; // how many times longer fry stay young on a ring
constexpr float SHORE = 55;

typedef struct {
    Disc disc;
    float spin;  // 1 or -1
    float pull;  // on those around it
    float eye;   // the radius that they keep clear, so that a caller can be seen
    float reach; // beyond its rim
} Attraction;

typedef struct {
    Vec2 from, to;
} Beam;

// All that cells heed besides one another, gathered once a tick.
typedef struct {
    Attraction attractions[POND_MAX_BLOOMS];
    int attraction_count;
    Beam beams[FAUNA_MOST_PLANTED];
    int beam_count;
    Disc threats[POND_MAX_PACKS + 1];
    int threat_count;
    float speed, radius, seconds;
} Surroundings;

// Were fry on their way heeded, whole flocks would trail after them and pile up at the nucleus.
static bool is_of_the_flock(const Cell *cell) {
    return !(cell->lane | cell->mould | (cell->flags & CELL_LED));
}

static inline Vec2x4 gather(const Vec2 *column, const int *four) {
    f32x4 low = points_load(column + four[0], column + four[1]);
    f32x4 high = points_load(column + four[2], column + four[3]);
    return (Vec2x4){points_x(low, high), points_y(low, high)};
}

static inline Vec2 total(Vec2x4 four) { return (Vec2){f32x4_sum(four.x), f32x4_sum(four.y)}; }

Vec2 flocking_heed_neighbours(const Physics *physics, int body, Instincts instincts) {
    const Bodies *bodies = &physics->bodies;
    Vec2 position = bodies->position[body];
    int seen[MOST_SEEN + LANES];
    int count = physics_near(physics, (Disc){position, SIGHT}, seen, MOST_SEEN);
    if (count < 2) return (Vec2){};
    // Four at a time. The last four are filled up with the cell itself, which then weighs nothing.
    for (int i = 0; i < LANES; i++) seen[count + i] = body;
    Vec2x4 away = {}, heading = {}, offsets = {};
    f32x4 company = {};
    for (int i = 0; i < count; i += LANES) {
        const int *four = seen + i;
        Vec2x4 at = gather(bodies->position, four), velocity = gather(bodies->velocity, four);
        const Cell *cells = cells_of(bodies);
        i32x4 heeded = {is_of_the_flock(cells + four[0]), is_of_the_flock(cells + four[1]),
                        is_of_the_flock(cells + four[2]), is_of_the_flock(cells + four[3])};
        f32x4 weight = f32x4_from_ints(heeded & (LANE_INDEX < count - i));
        f32x4 dx = (at.x - position.x) * weight, dy = (at.y - position.y) * weight;
        f32x4 push = f32x4_max(1 - (dx * dx + dy * dy) * (1 / square(ELBOW_ROOM)), (f32x4){});
        away = (Vec2x4){away.x - dx * push, away.y - dy * push};
        heading = (Vec2x4){heading.x + velocity.x * weight, heading.y + velocity.y * weight};
        offsets = (Vec2x4){offsets.x + dx, offsets.y + dy};
        company += weight;
    }
    int fellows = (int)f32x4_sum(company);
    Vec2 middle = total(offsets);
    Vec2 turn = vec2_scale(total(away), instincts.separation);
    turn = vec2_along(turn, vec2_limit(total(heading), 1), instincts.alignment);
    // In a crush the pull to the middle becomes a push, or a flock would pack until it moved as a solid.
    float longing = 1 - square((float)fellows / SNUG_FELLOWS);
    return vec2_along(turn, middle, instincts.cohesion * longing / (SIGHT * (float)max_int(fellows - 1, 1)));
}

static float flock_size(const Universe *universe) {
    return (float)(universe_count(universe) + pond_of(universe)->unseen_cells);
}

// A young colony keeps to its food, and grows restless as it grows.
static Attraction attraction_of(const Universe *universe, const Bloom *bloom) {
    float shyness = smoothstep(BOLD_FLOCK, SMALL_FLOCK, flock_size(universe));
    Attraction attraction = {bloom_disc(bloom), copysignf(1, bloom->speed),
                             .pull = lerp(0.35f, 1.7f, shyness),
                             .reach = lerp(22, CALL_REACH, square(shyness))};
    const Organism *caller = bloom_keeper(&universe->fauna, bloom, JOB_CALL);
    if (caller && caller->labour.power > 0 && disc_holds(attraction.disc, caller->posture.position)) {
        // It calls only as far as it must, or five callers would hold every cell in the pond.
        attraction.eye = min_float(caller->plan->radius + 2, bloom->radius / 2);
        attraction.pull = lerp(2.4f, 0.7f, bloom->cover);
        attraction.reach = lerp(CALL_REACH * sqrtf(caller->labour.power), 8, square(bloom->cover));
    }
    attraction.pull *= bloom->swell;
    return attraction;
}

static void survey_surroundings(const Universe *universe, Surroundings *around) {
    const Pond *pond = pond_of(universe);
    *around = (Surroundings){.radius = pond_radius(universe)};
    around->speed = CRUISE_SPEED * lerp(0.3f, 1, min_float(flock_size(universe) / SMALL_FLOCK, 1));
    around->seconds = (float)(universe->ticks % (1 << 20)) * TICK_SECONDS;
    for (int i = 0; i < pond->bloom_count; i++)
        around->attractions[around->attraction_count++] = attraction_of(universe, &pond->blooms[i]);
    EACH_ORGANISM(caller, &universe->fauna) {
        if (caller->orders.job == JOB_CALL && caller->labour.working &&
            around->beam_count < COUNT_OF(around->beams))
            around->beams[around->beam_count++] = (Beam){caller->posture.position, caller->labour.errand};
    }
    for (int i = 0; i < pond->pack_count; i++) {
        if (pond->packs[i].fright_ticks == 0)
            around->threats[around->threat_count++] = (Disc){pond->packs[i].position, 1.8f * PACK_RADIUS};
    }
}

static Vec2 shun(Disc disc, float margin, Vec2 position, float weight) {
    if (!vec2_within(position, disc.centre, disc.radius + margin)) return (Vec2){};
    float depth = (disc.radius + margin - vec2_distance(position, disc.centre)) / margin;
    return vec2_scale(vec2_unit(vec2_sub(position, disc.centre)), weight * min_float(depth, 1.5f));
}

// Round the bloom, and in toward it.
static Vec2 wheel(const Attraction *attraction, Vec2 position, bool herded) {
    Disc disc = attraction->disc;
    float reach = herded ? CALL_REACH : attraction->reach;
    if (!vec2_within(position, disc.centre, disc.radius + reach)) return (Vec2){};
    Vec2 inward = vec2_unit(vec2_sub(disc.centre, position));
    float closing = clamp(1.7f * vec2_distance(position, disc.centre) / disc.radius - 0.55f, -0.5f, 1.3f);
    Vec2 way = vec2_along(vec2_scale(inward, closing), vec2_perp(inward), -0.6f * attraction->spin);
    way = vec2_scale(way, max_float(attraction->pull, herded ? HERDED_PULL : 0));
    return attraction->eye > 0 ? vec2_add(way, shun((Disc){disc.centre, attraction->eye}, 8, position, 2.5f))
                               : way;
}

static Vec2 shun_hazards(const Universe *universe, const Surroundings *around, Vec2 position) {
    const Feature *nucleus = terrain_first(&universe->terrain, FEATURE_NUCLEUS);
    Vec2 turn = nucleus ? shun(nucleus->disc, 42, position, 7) : (Vec2){};
    for (int i = 0; i < universe->physics.obstacle_count; i++)
        turn = vec2_add(turn, shun(universe->physics.obstacles[i], 20, position, 2.2f));
    if (vec2_within(position, (Vec2){}, around->radius - SHORE)) return turn;
    float depth = (vec2_length(position) - (around->radius - SHORE)) / SHORE;
    return vec2_along(turn, vec2_unit(position), -2.2f * square(depth));
}

// Close to sin(TAU * turns).
static float wave(float turns) {
    float x = turns - rintf(turns);
    return x * (8 - 16 * fabsf(x));
}

// The water has slow seams, where a sum of waves is zero. Flocks drift onto them and run along them, and so
// are drawn out into sheets, which part and rejoin as the seams do.
static Vec2 follow_seam(const Surroundings *around, Vec2 position) {
    static const struct {
        Vec2 turns; // across the pond's radius
        float seconds;
    } WAVES[] = {{{0.9f, 0.35f}, 53}, {{-0.55f, 1.0f}, -67}, {{-0.75f, -0.95f}, 41}, {{1.5f, -1.1f}, -79}};
    float level = 0;
    Vec2 slope = {};
    for (int i = 0; i < COUNT_OF(WAVES); i++) {
        float phase =
            vec2_dot(position, WAVES[i].turns) / around->radius + around->seconds / WAVES[i].seconds;
        level += wave(phase);
        slope = vec2_along(slope, WAVES[i].turns, wave(phase + 0.25f));
    }
    slope = vec2_limit(slope, 1);
    return vec2_along(vec2_perp(slope), slope, -clamp(1.3f * level, -1, 1));
}

static Vec2 roam(const Universe *universe, const Surroundings *around, int body) {
    Vec2 position = universe->physics.bodies.position[body];
    bool herded = pond_cells(universe)[body].herded > 0;
    Vec2 turn = vec2_scale(follow_seam(around, position), SEAM_WEIGHT);
    for (int i = 0; i < around->attraction_count; i++)
        turn = vec2_add(turn, wheel(&around->attractions[i], position, herded));
    for (int i = 0; i < around->threat_count; i++)
        turn = vec2_add(turn,
                        shun((Disc){around->threats[i].centre, 0}, around->threats[i].radius, position, 5));
    return turn;
}

static bool follow_beam(const Surroundings *around, Vec2 position, Vec2 *way) {
    float least = square(BEAM_HALF_WIDTH);
    for (int i = 0; i < around->beam_count; i++) {
        Beam beam = around->beams[i];
        Vec2 nearest = vec2_lerp(beam.from, beam.to, segment_share(beam.from, beam.to, position));
        if (vec2_distance2(nearest, position) >= least || vec2_within(position, beam.to, QUAYSIDE)) continue;
        least = vec2_distance2(nearest, position);
        *way =
            vec2_unit(vec2_along(vec2_unit(vec2_sub(beam.to, position)), vec2_sub(nearest, position), 0.02f));
    }
    return least < square(BEAM_HALF_WIDTH);
}

// The velocity that a cell wants, if nothing leads it to a trail.
static Vec2 flock(Universe *universe, const Surroundings *around, int body) {
    const Bodies *bodies = &universe->physics.bodies;
    Vec2 chase = {};
    if (herding_harvest(universe, body, &chase)) return chase;
    Vec2 turn = vec2_add(shun_hazards(universe, around, bodies->position[body]),
                         flocking_heed_neighbours(&universe->physics, body, INSTINCTS));
    if (herding_chase(universe, body, &chase))
        return vec2_scale(vec2_unit(vec2_along(turn, vec2_unit(chase), CHASE_WEIGHT)), vec2_length(chase));
    turn = vec2_add(vec2_add(turn, vec2_unit(bodies->velocity[body])), roam(universe, around, body));
    return vec2_scale(vec2_unit(turn), around->speed * (cells_of(bodies)[body].wait ? STARTLED_HASTE : 1));
}

// Fry that only go round a ring grow up in the end, like any others.
static void age_on_trail(Universe *universe, int body) {
    const Cell *cell = &universe_cells(universe)[body];
    PondCell *own = &pond_cells(universe)[body];
    bool counts = universe->ticks / FLOCKING_ROUND_TICKS % RING_PATIENCE == 0;
    if (!counts || !universe->factory.currents[cell->lane - 1].path.closed || own->youth == 0) return;
    own->youth--;
    if (own->youth == 0) riding_leave(universe, body, 0);
}

static void steer(Universe *universe, const Surroundings *around, int body) {
    Bodies *bodies = &universe->physics.bodies;
    Cell *cell = &cells_of(bodies)[body];
    PondCell *own = &pond_cells(universe)[body];
    if (cell->mould) {
        own->youth = 0;
        return;
    }
    cell->wait = (u8)max_int(cell->wait - (int)FLOCKING_ROUND_TICKS, 0);
    if (cell->lane) {
        age_on_trail(universe, body);
        return;
    }
    Vec2 position = bodies->position[body];
    Vec2 way = {};
    bool led =
        scent_draws(cell, *own) && (scent_sniff(universe, body, &way) || follow_beam(around, position, &way));
    // Fry that know their way swim over the flock. Ploughing through it, they would jam and sweep it along.
    physics_set_ghost(&universe->physics, body, led);
    cell->flags = led ? cell->flags | CELL_LED : cell->flags & (u8)~CELL_LED;
    if (cell->lane) return;
    if (!led && own->youth) own->youth--;

    Vec2 wanted = led ? vec2_scale(way, universe->factory.speed) : flock(universe, around, body);
    Vec2 thrust = vec2_scale(vec2_sub(wanted, bodies->velocity[body]), EAGERNESS);
    bodies->thrust[body] = vec2_along(thrust, wanted, universe->physics.water.drag);
}

void flocking_step(Universe *universe) {
    if (universe_count(universe) == 1) return; // a lone founder waits for the hand
    Surroundings around;
    survey_surroundings(universe, &around);
    const Cell *cells = universe_cells(universe);
    // Worked out once, since dividing 64 bits for every cell is slow.
    u32 due = (FLOCKING_ROUND_TICKS - (u32)(universe->ticks % FLOCKING_ROUND_TICKS)) % FLOCKING_ROUND_TICKS;
    for (int body = 0, count = universe_count(universe); body < count; body++) {
        if (cells[body].id % FLOCKING_ROUND_TICKS == due) steer(universe, &around, body);
    }
}
