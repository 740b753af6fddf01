#include "world/generate/layout.h"

#include "base/memory.h"
#include "world/generate/species.h"

constexpr float GAP = 0.03f;
constexpr float WALL_GAP = 1;
constexpr float SMALLEST_CELL = 0.45f;
constexpr float DANCE_HAUNT = 10.5f; // the least radius in which microbes have room to circle
static_assert(LAYOUT_BUCKET * LAYOUT_BUCKETS > 2 * (LAYOUT_MAX_RADIUS + LAYOUT_BUCKET));

Layout *layout_begin(u64 key, const Habitat *habitat) {
    Layout *layout = MEMORY_NEW(Layout, 1);
    layout->universe = universe_new(key, habitat, 1);
    layout->random = (Random){hash_u64(key)};
    return layout;
}

void layout_set_wall(Layout *layout, float radius, bool upright) {
    assert(radius <= LAYOUT_MAX_RADIUS);
    layout->radius = layout->universe->physics.water.dish_radius = radius;
    layout->turn = upright ? (Vec2){1, 0} : random_direction(&layout->random);
    layout->mirrored = layout_pick(layout, 0, 1);
}

Universe *layout_finish(Layout *layout, int room_for_births) {
    universe_set_limit(layout->universe, layout->count + room_for_births);
    for (int i = 0; i < layout->count; i++) {
        universe_add_cell(layout->universe, layout->cell_kinds[i], layout->cells[i].centre,
                          layout->cells[i].radius);
    }
    Universe *universe = layout->universe;
    memory_free(layout);
    return universe;
}

Disc layout_orient(const Layout *layout, Disc disc) {
    if (layout->mirrored) disc.centre.x = -disc.centre.x;
    return (Disc){vec2_turn(disc.centre, layout->turn), disc.radius};
}

static int bucket_of(float coordinate) {
    return clamp_int((int)(coordinate / LAYOUT_BUCKET + LAYOUT_BUCKETS / 2.0f), 0, LAYOUT_BUCKETS - 1);
}

static bool overlap(Disc a, Disc b) { return vec2_within(a.centre, b.centre, a.radius + b.radius + GAP); }

static bool fits(const Layout *layout, Disc disc) {
    if (!vec2_within(disc.centre, (Vec2){}, layout->radius - WALL_GAP - disc.radius)) return false;
    // Most that do not fit were offered just after the one that is in their way.
    if (layout->count > 0 && overlap(disc, layout->cells[layout->count - 1])) return false;
    float reach = disc.radius + BODY_MAX_RADIUS + GAP;
    int left = bucket_of(disc.centre.x - reach);
    int right = bucket_of(disc.centre.x + reach);
    for (int y = bucket_of(disc.centre.y - reach), last = bucket_of(disc.centre.y + reach); y <= last; y++) {
        for (int x = left; x <= right; x++) {
            for (int at = layout->first[y * LAYOUT_BUCKETS + x]; at; at = layout->next[at - 1]) {
                if (overlap(disc, layout->cells[at - 1])) return false;
            }
        }
    }
    for (int i = 0; i < layout->clearing_count; i++) {
        if (overlap(disc, layout->clearings[i])) return false;
    }
    return true;
}

bool layout_is_clear(const Layout *layout, Disc disc) { return fits(layout, layout_orient(layout, disc)); }

bool layout_cell(Layout *layout, Vec2 place, float radius, int tone) {
    Disc cell = layout_orient(layout, (Disc){place, clamp(radius, SMALLEST_CELL, BODY_MAX_RADIUS)});
    if (layout->count == WILD_MAX_CELLS || !fits(layout, cell)) return false;
    i16 *first = &layout->first[bucket_of(cell.centre.y) * LAYOUT_BUCKETS + bucket_of(cell.centre.x)];
    layout->cells[layout->count] = cell;
    layout->cell_kinds[layout->count] = layout->kinds[tone % KIND_COUNT];
    if (layout->piece) ((Wild *)layout->universe->state)->piece_of[layout->count] = layout->piece;
    layout->next[layout->count] = *first;
    *first = (i16)++layout->count;
    return true;
}

void layout_line(Layout *layout, Disc from, Disc to, int tone) {
    float length = vec2_distance(from.centre, to.centre);
    for (float along = 0; along < length;) {
        float radius = max_float(lerp(from.radius, to.radius, along / length), SMALLEST_CELL);
        bool placed = layout_cell(layout, vec2_lerp(from.centre, to.centre, along / length), radius, tone);
        along += placed ? 2 * radius + 2 * GAP : 0.3f;
    }
}

void layout_ring(Layout *layout, Disc circle, int count, float radius, int tone) {
    if (count == 0) count = (int)(PI / asinf(min_float((radius + GAP) / circle.radius, 1)));
    Vec2 spoke = {0, -circle.radius};
    Vec2 step = vec2_polar(TAU / (float)count, 1);
    for (int i = 0; i < count; i++, spoke = vec2_turn(spoke, step)) {
        layout_cell(layout, vec2_add(circle.centre, spoke), radius, tone);
    }
}

void layout_scatter(Layout *layout, Disc patch, int count, int tone) {
    for (; count > 0; patch.radius += 0.02f)
        count -= layout_cell(layout, random_in_disc(&layout->random, patch), 1, tone);
}

void layout_begin_piece(Layout *layout, Piece piece) {
    Wild *wild = layout->universe->state;
    if (wild->piece_count == WILD_MAX_PIECES) return;
    piece.pivot = layout_orient(layout, (Disc){piece.pivot, 0}).centre;
    if (layout->mirrored) piece.rate = -piece.rate;
    wild->pieces[wild->piece_count] = piece;
    layout->piece = (u8)++wild->piece_count;
}

static bool clear_ground(Layout *layout, Disc disc) {
    if (layout->clearing_count == LAYOUT_MAX_CLEARINGS || !fits(layout, disc)) return false;
    layout->clearings[layout->clearing_count++] = disc;
    return true;
}

bool layout_rock(Layout *layout, Disc rock) {
    rock = layout_orient(layout, rock);
    if (!clear_ground(layout, rock)) return false;
    Physics *physics = &layout->universe->physics;
    physics->obstacles[physics->obstacle_count++] = rock;
    return true;
}

bool layout_haunt(Layout *layout, Disc haunt) {
    Wild *wild = layout->universe->state;
    int count = haunt.radius < DANCE_HAUNT ? 1 : layout_pick(layout, 2, 3);
    haunt = layout_orient(layout, haunt);
    if (wild->resident_count + count > WILD_MAX_RESIDENTS || !clear_ground(layout, haunt)) return false;

    Thing resident = {.home = haunt.centre, .species = (u8)random_below(&layout->random, SPECIES_COUNT)};
    resident.radius = haunt.radius * (count == 1 ? 0.92f : 0.46f);
    resident.drift.orbit = haunt.radius - resident.radius;
    resident.drift.phase = layout_between(layout, 0, TAU);
    resident.drift.speed = layout_pick(layout, 0, 1) ? 0.12f : -0.12f;
    int roll = random_below(&layout->random, 12 * (CHALLENGE_KIND_COUNT - 1));
    resident.challenge = roll < CHALLENGE_KIND_COUNT ? (ChallengeKind)roll : CHALLENGE_NONE;
    for (int i = 0; i < count; i++) {
        wild->residents[wild->resident_count++] = resident;
        resident.drift.phase += TAU / (float)count;
        resident.challenge = CHALLENGE_NONE;
    }
    return true;
}

void layout_feature(Layout *layout, FeatureKind kind, Disc disc) {
    terrain_add(&layout->universe->terrain, (Feature){.kind = kind, .disc = layout_orient(layout, disc)});
}
