// The structures that look grown: they branch, stream and cluster.
#include "world/generate/structures.h"

typedef struct {
    Vec2 root;
    float angle, length, radius;
    int forks_left;
} Branch;

typedef struct {
    float spread; // radians between a branch and each of its forks
    float shrink;
    int tone, bud_tone;
    int bud_cells;
} Habit;

static void blossom(Layout *layout, Vec2 place, Habit habit) {
    layout_cell(layout, place, 1.05f, habit.bud_tone);
    for (int i = 1; i < habit.bud_cells; i++) {
        Vec2 near = random_in_disc(&layout->random, (Disc){place, 5.2f});
        layout_cell(layout, near, layout_between(layout, 0.5f, 1), habit.bud_tone + (i % 4 == 0));
    }
}

// Grows breadth first, so that no branch takes all the room, and blossoms last.
static void grow(Layout *layout, Branch trunk, Habit habit) {
    Branch branches[127] = {trunk};
    int count = 1;
    for (int i = 0; i < count; i++) {
        Branch branch = branches[i];
        Vec2 tip = vec2_add(branch.root, vec2_polar(branch.angle, branch.length));
        if (branch.forks_left == 0) blossom(layout, tip, habit);
        float thinner = branch.radius * 0.86f;
        int strands = (int)(branch.radius / BODY_MAX_RADIUS + 0.7f);
        Vec2 aside = vec2_polar(branch.angle + PI / 2, 2.1f);
        for (int strand = 0; strand < max_int(strands, 1); strand++) {
            Vec2 shift = vec2_scale(aside, strands > 1 ? (float)strand - (float)(strands - 1) / 2 : 0);
            layout_line(layout, (Disc){vec2_add(branch.root, shift), min_float(branch.radius, 1)},
                        (Disc){vec2_add(tip, shift), min_float(thinner, 1)}, habit.tone);
        }
        for (int side = -1; side <= 1 && branch.forks_left > 0 && count < COUNT_OF(branches); side += 2) {
            Branch *fork = &branches[count++];
            *fork = (Branch){
                .root = tip, .radius = lerp(branch.radius, 0.5f, 0.42f), .forks_left = branch.forks_left - 1};
            fork->angle = branch.angle + (float)side * habit.spread * layout_between(layout, 0.6f, 1.3f);
            fork->length = branch.length * habit.shrink * layout_between(layout, 0.85f, 1.15f);
        }
    }
}

void build_tree(Layout *layout) {
    float size = layout->radius;
    Vec2 foot = {0, 0.56f * size};
    layout_feature(layout, FEATURE_LIGHT, (Disc){{0, -0.3f * size}, 0.5f * size});
    layout_feature(layout, FEATURE_SPRING, (Disc){{0, 0.75f * size}, 6});
    layout_begin_piece(layout, (Piece){MOTION_SWAY, foot, 0.9f, size});
    Habit crown = {
        .spread = layout_between(layout, 0.5f, 0.68f), .shrink = 0.81f, .bud_tone = 1, .bud_cells = 40};
    grow(layout, (Branch){foot, -PI / 2 + layout_between(layout, -0.1f, 0.1f), 0.345f * size, 3.2f, 5},
         crown);
    Habit roots = {.spread = 0.5f, .shrink = 0.72f, .bud_tone = 3, .bud_cells = 1};
    for (int i = -1; i <= 1; i++) grow(layout, (Branch){foot, PI / 2 + (float)i, 0.17f * size, 1, 2}, roots);
}

void build_reef(Layout *layout) {
    int corals = layout_pick(layout, 8, 12);
    layout_feature(layout, FEATURE_LIGHT, (Disc){{}, 0.3f * layout->radius});
    layout_haunt(layout, (Disc){{}, layout_between(layout, 9, 14)});
    for (int i = 0; i < corals; i++) {
        float angle = TAU * ((float)i + layout_between(layout, -0.15f, 0.15f)) / (float)corals;
        float rock = layout_between(layout, 2.5f, 5);
        layout_rock(layout, (Disc){vec2_polar(angle, layout->radius - rock - 1.1f), rock});
        Habit habit = {.spread = layout_between(layout, 0.4f, 0.7f),
                       .shrink = 0.82f,
                       .tone = i % 3,
                       .bud_tone = 3 + i % 2,
                       .bud_cells = 1};
        Vec2 root = vec2_polar(angle, layout->radius - 2 * rock - 1);
        layout_begin_piece(layout, (Piece){MOTION_SWAY, root, 1.3f, 0.3f * layout->radius});
        for (int side = -1; side <= 1; side++) {
            float length = layout->radius * layout_between(layout, 0.11f, 0.16f) * (side ? 0.7f : 1);
            grow(layout, (Branch){root, angle + PI + 1.15f * (float)side, length, 1.1f, side ? 2 : 3}, habit);
        }
    }
    layout_begin_piece(layout, (Piece){});
    layout_ring(layout, (Disc){{}, layout->radius - 2.2f}, 0, 0.8f, 4);
}

// Shoals follow the flow around a few eddies, each a comet with its largest cell in front.
void build_swarm(Layout *layout) {
    int eddy_count = layout_pick(layout, 2, 3);
    Vec2 eddies[3] = {};
    for (int i = 0; i < eddy_count; i++) {
        eddies[i] = vec2_polar(TAU * (float)i / (float)eddy_count,
                               layout->radius * layout_between(layout, 0.35f, 0.5f));
        layout_begin_piece(layout, (Piece){MOTION_WHEEL, eddies[i], i == 1 ? -1 : 1, layout->radius});
        layout_haunt(layout, (Disc){eddies[i], layout_between(layout, 4.5f, 7)});
    }
    for (int shoal = 0; shoal < 330; shoal++) {
        Vec2 place = random_in_disc(&layout->random, (Disc){{}, layout->radius - 3});
        if (!layout_is_clear(layout, (Disc){place, 2.6f})) continue;
        int tone = 0;
        for (int i = 1; i < eddy_count; i++) {
            if (vec2_distance2(place, eddies[i]) < vec2_distance2(place, eddies[tone])) tone = i;
        }
        for (float radius = 1.2f; radius > 0.45f && layout_cell(layout, place, radius, tone);
             radius *= 0.9f) {
            Vec2 flow = {};
            for (int i = 0; i < eddy_count; i++) {
                Vec2 away = vec2_sub(place, eddies[i]);
                flow = vec2_along(flow, vec2_perp(away), (i == 1 ? -1 : 1) / (vec2_length2(away) + 1));
            }
            place = vec2_along(place, vec2_unit(flow), 1.9f * radius + 0.08f);
        }
    }
}

void build_archipelago(Layout *layout) {
    static const FeatureKind HEARTHS[] = {FEATURE_SPRING, FEATURE_VENT, FEATURE_MINERALS};
    constexpr int TRIES = 160;
    int islands = 0;
    for (int attempt = 0; attempt < TRIES; attempt++) {
        float size = lerp(4, 17, square(square(1 - (float)attempt / TRIES)));
        Vec2 middle = random_in_disc(&layout->random, (Disc){{}, layout->radius - size - 2});
        if (!layout_is_clear(layout, (Disc){middle, size + 2.5f})) continue;
        float core = size * layout_between(layout, 0.35f, 0.5f);
        layout_rock(layout, (Disc){middle, core});
        layout_begin_piece(layout, (Piece){MOTION_TURN, middle, .rate = (islands % 2 ? 2 : -2) / size});
        if (islands < 3)
            layout_feature(layout, HEARTHS[layout_pick(layout, 0, 2)], (Disc){middle, size * 0.7f});
        for (float distance = core, radius = min_float(0.6f + size / 16, 1.2f); distance + radius < size;
             radius *= 0.8f) {
            radius = max_float(radius, 0.5f);
            layout_ring(layout, (Disc){middle, distance + radius + 0.05f}, 0, radius, islands);
            distance += 2 * radius + 0.06f;
        }
        islands++;
    }
}

static void arc(Layout *layout, float distance, float from, float to, int tone) {
    int count = (int)((to - from) * distance / 1.86f);
    for (int i = 0; i <= count; i++) {
        layout_cell(layout, vec2_polar(lerp(from, to, (float)i / (float)max_int(count, 1)), distance), 0.9f,
                    tone);
    }
}

// One corridor between two rings: a wall across its start, and a door inward where no wall stands behind it.
static void corridor(Layout *layout, float inner, float lane, float from, float span, int tone) {
    float door = lane / inner;
    float opening = from;
    for (int attempt = 0; attempt < 8; attempt++) {
        opening = from + 2 / inner + layout_between(layout, 0, span - door - 6 / inner);
        if (layout_is_clear(layout, (Disc){vec2_polar(opening + door / 2, inner), lane / 2})) break;
    }
    arc(layout, inner, from, opening, tone);
    arc(layout, inner, opening + door, from + span - 1.9f / inner, tone);
    for (int i = 1; i <= 3; i++)
        layout_cell(layout, vec2_polar(from, inner + lane * (float)i / 4), 0.88f, tone);
    layout_cell(layout, vec2_polar(from + 3.5f / inner, inner + lane / 2), 1.15f, 3);
}

// Every corridor has a door inward, so every one leads to the middle.
void build_maze(Layout *layout) {
    float lane = layout_between(layout, 7.4f, 8);
    int rings = (int)((layout->radius - 9.5f) / lane);
    float core = layout->radius - 3 - lane * (float)rings;
    int tones = layout_pick(layout, 1, 3);
    layout_feature(layout, FEATURE_SPRING, (Disc){{}, core - 2});
    layout_haunt(layout, (Disc){{}, core - 2});
    layout_begin_piece(layout, (Piece){MOTION_TURN, .rate = 0.025f});
    for (int ring = 0; ring < rings; ring++) {
        int corridors = ring ? ring + layout_pick(layout, 2, 3) : 1;
        float span = TAU / (float)corridors;
        float start = layout_between(layout, 0, TAU);
        for (int i = 0; i < corridors; i++) {
            corridor(layout, core + lane * (float)ring, lane, start + span * (float)i, span, ring % tones);
        }
    }
    layout_ring(layout, (Disc){{}, layout->radius - 3}, 0, 0.9f, rings % tones);
}

static void medusa(Layout *layout, Disc bell, int tone) {
    layout_begin_piece(layout, (Piece){MOTION_SWIM, bell.centre, 9 / sqrtf(bell.radius), bell.radius});
    Vec2 tilt = vec2_polar(layout_between(layout, -0.2f, 0.5f), 1);
    for (float distance = bell.radius, radius = 1; distance > 1.5f;
         distance -= 2.1f * radius, radius *= 0.88f) {
        radius = max_float(radius, 0.55f);
        int count = (int)(PI * distance / (2 * radius + 0.1f));
        for (int i = 0; i <= count; i++) {
            Vec2 place = vec2_polar(-PI * (float)i / (float)count, distance);
            layout_cell(layout, vec2_add(bell.centre, vec2_turn(place, tilt)), radius,
                        distance > 0.5f * bell.radius ? tone : 3);
        }
    }
    int tentacles = (int)(bell.radius / 2) + 1;
    float phase = layout_between(layout, 0, TAU);
    for (int i = 0; i < tentacles; i++) {
        float across = lerp(-0.85f, 0.85f, (float)i / (float)(tentacles - 1)) * bell.radius;
        float length = bell.radius * layout_between(layout, 2, 3.2f) - fabsf(across);
        for (float down = 1.6f; down < length; down += 0.4f) {
            Vec2 place = {across + sinf(down * 0.3f + phase + (float)i * 0.5f) * min_float(down * 0.15f, 2),
                          down};
            layout_cell(layout, vec2_add(bell.centre, vec2_turn(place, tilt)),
                        lerp(0.8f, 0.45f, down / length), i % 2 ? 4 : tone);
        }
    }
}

void build_medusae(Layout *layout) {
    constexpr int TRIES = 90;
    layout_feature(layout, FEATURE_LIGHT, (Disc){{0, -0.55f * layout->radius}, 0.35f * layout->radius});
    int count = 0;
    for (int attempt = 0; attempt < TRIES; attempt++) {
        float size = lerp(4.5f, 15, square(square(1 - (float)attempt / TRIES)));
        Vec2 middle = random_in_disc(&layout->random, (Disc){{}, layout->radius - 2 * size - 1});
        if (!layout_is_clear(layout, (Disc){middle, 1.7f * size})) continue;
        medusa(layout, (Disc){{middle.x, middle.y - 0.7f * size}, size}, count++ % 3);
    }
}
