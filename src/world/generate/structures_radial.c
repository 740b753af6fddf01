// The structures that are drawn with compasses: each is symmetrical about its middle.
#include "world/generate/structures.h"

// Offers a cell in each of `folds` directions, and its mirror image too.
static void kaleidoscope(Layout *layout, int folds, Vec2 place, float radius, int tone) {
    Vec2 step = vec2_polar(TAU / (float)folds, 1);
    Vec2 turn = {1, 0};
    if (!layout_is_clear(layout, (Disc){place, radius + 0.01f})) return;
    for (int fold = 0; fold < folds; fold++, turn = vec2_turn(turn, step)) {
        layout_cell(layout, vec2_turn(place, turn), radius, tone);
        layout_cell(layout, vec2_turn((Vec2){place.x, -place.y}, turn), radius, tone);
    }
}

// A microbe, a rock or a glow, to stand in the middle.
static void centrepiece(Layout *layout, float radius) {
    static const FeatureKind GLOWS[] = {FEATURE_SPRING, FEATURE_VENT, FEATURE_LIGHT};
    int roll = layout_pick(layout, 0, 4);
    if (roll < COUNT_OF(GLOWS)) layout_feature(layout, GLOWS[roll], (Disc){{}, radius});
    if (roll >= COUNT_OF(GLOWS) - 1) layout_haunt(layout, (Disc){{}, radius});
}

void build_spiral(Layout *layout) {
    int arms = layout_pick(layout, 2, 5);
    float twist = layout_between(layout, 8.5f, 12) / sqrtf((float)arms);
    float width = layout_between(layout, 12, 15) / (float)arms;
    layout_feature(layout, FEATURE_LIGHT, (Disc){{}, 16});
    layout_begin_piece(layout, (Piece){MOTION_TURN, .rate = -0.07f}); // so that its arms trail
    for (int i = 0; i < 46; i++) {
        layout_cell(layout, vec2_polar(GOLDEN_ANGLE * (float)i, 1.42f * sqrtf((float)i + 0.5f)), 1.1f, 2);
    }
    constexpr int OFFERS = 3000;
    for (int i = 0; i < OFFERS; i++) {
        float along = sqrtf((float)i / OFFERS);
        float aside = layout_between(layout, -1, 1);
        aside *= 0.4f + 0.6f * fabsf(aside);
        float angle = TAU * (float)(i % arms) / (float)arms + twist * along * (1.3f - 0.4f * along);
        float distance = lerp(8, layout->radius - 4, along) + aside * width * (1.5f - along);
        float radius = lerp(1.35f, 0.95f, along) - 0.6f * fabsf(aside);
        layout_cell(layout, vec2_polar(angle, distance), radius, aside > 0.3f ? 1 : 0);
    }
    for (int i = 0; i < 70; i++) {
        layout_cell(layout, random_in_disc(&layout->random, (Disc){{}, layout->radius}), 0.5f, 3);
    }
}

void build_rings(Layout *layout) {
    float core = layout_between(layout, 5, 9);
    Vec2 lean = {layout_pick(layout, 0, 1) ? layout_between(layout, 0.15f, 0.35f) : 0, 0};
    float outermost = layout->radius - 3;
    if (lean.x == 0) centrepiece(layout, core - 1.5f);
    int tones = layout_pick(layout, 2, 4);
    float distance = outermost;
    for (int band = 0; distance > core; band++) {
        for (int row = layout_pick(layout, 1, 2); row > 0 && distance > core; row--) {
            float radius = row == 1 ? layout_between(layout, 0.95f, 1.2f) : 0.65f;
            Disc circle = {vec2_scale(lean, outermost - distance), distance};
            layout_begin_piece(
                layout, (Piece){MOTION_TURN, circle.centre, .rate = (band % 2 ? 2.2f : -2.2f) / distance});
            layout_ring(layout, circle, 0, radius, band % tones);
            distance -= 2 / (1 - lean.x);
        }
        float gap = layout_between(layout, 2, 5);
        if (gap > 3.2f && distance - gap > core) {
            float between = distance - gap / 2 + 1;
            layout_begin_piece(
                layout, (Piece){MOTION_TURN, vec2_scale(lean, outermost - between), .rate = 0.5f / between});
            layout_ring(layout, (Disc){vec2_scale(lean, outermost - between), between}, (int)(1.6f * between),
                        0.6f, 4);
        }
        distance -= gap;
    }
    if (lean.x > 0) layout_haunt(layout, (Disc){vec2_scale(lean, outermost - core), core - 1.5f});
}

// A ring of pointed petals, each with a flower inside.
static void petals(Layout *layout, int folds, Span reach, bool staggered, int tone) {
    float half = PI / (float)folds;
    float middle = staggered ? half : 0;
    float inner = (float)reach.first;
    float outer = (float)reach.end;
    constexpr int STEPS = 60;
    kaleidoscope(layout, folds, vec2_polar(middle, outer), 1.15f, tone);
    for (int i = 1; i <= STEPS; i++) {
        float share = (float)i / STEPS;
        float angle = middle + half * lerp(share, sinf(share * PI * 0.6f), 0.8f);
        kaleidoscope(layout, folds, vec2_polar(angle, lerp(outer, inner, share)), lerp(0.7f, 1, share), tone);
    }
    Vec2 heart = vec2_polar(middle, lerp(inner, outer, 0.25f));
    kaleidoscope(layout, folds, heart, 1.2f, tone + 2);
    for (int i = 0; i <= 4; i++) {
        kaleidoscope(layout, folds, vec2_add(heart, vec2_polar(middle + PI * (float)i / 4, 1.95f)), 0.68f,
                     tone + 3);
    }
}

void build_mandala(Layout *layout) {
    int folds = layout_pick(layout, 5, 9);
    int inner = layout_pick(layout, 6, 9);
    int last = (int)layout->radius - 6;
    centrepiece(layout, (float)inner - 1.5f);
    for (int tier = 0; last - inner > 6; tier++) {
        int outer = min_int(inner + layout_pick(layout, 9, 13), last);
        int count = inner > 20 ? 2 * folds : folds;
        layout_begin_piece(layout, (Piece){MOTION_TURN, .rate = (tier % 2 ? 1.8f : -1.8f) / (float)outer});
        if (tier == 0 || layout_pick(layout, 0, 1)) {
            layout_ring(layout, (Disc){{}, (float)inner}, (int)(TAU * (float)inner / 1.5f) / folds * folds,
                        0.65f, 4);
        }
        petals(layout, count, (Span){inner + 2, outer}, tier % 2, tier);
        inner = outer + 2;
    }
    layout_ring(layout, (Disc){{}, layout->radius - 3}, 8 * folds, 0.9f, 0);
}

void build_sunflower(Layout *layout) {
    static const int STRIPES[] = {13, 21, 34}; // Fibonacci numbers pick out the spirals
    int stripes = STRIPES[layout_pick(layout, 0, COUNT_OF(STRIPES) - 1)];
    int tones = layout_pick(layout, 2, 3);
    int lobes = layout_pick(layout, 0, 1) ? layout_pick(layout, 5, 8) : 0;
    float core = layout_between(layout, 0, 8);
    if (core > 4) layout_haunt(layout, (Disc){{}, core});
    layout_begin_piece(layout, (Piece){MOTION_TURN, .rate = 0.06f});
    for (int i = 1; i < WILD_MAX_CELLS; i++) {
        float distance = 0.52f * powf((float)i, 0.62f) + 0.6f;
        float angle = fmodf(GOLDEN_ANGLE * (float)i, TAU);
        float rim = (layout->radius - 2) * (lobes ? 0.7f + 0.3f * fabsf(cosf(angle * (float)lobes / 2)) : 1);
        if (distance > rim) continue;
        float radius = 0.45f * powf((float)i, 0.12f);
        layout_cell(layout, vec2_polar(angle, distance), radius, i % stripes * 8 % stripes * tones / stripes);
    }
}

static void crystal_line(Layout *layout, int folds, Disc from, Disc to, int tone) {
    int steps = (int)(vec2_distance(from.centre, to.centre) / 0.4f);
    for (int i = 0; i < steps; i++) {
        float share = (float)i / (float)steps;
        kaleidoscope(layout, folds, vec2_lerp(from.centre, to.centre, share),
                     lerp(from.radius, to.radius, share), tone);
    }
}

void build_snowflake(Layout *layout) {
    int folds = layout_pick(layout, 0, 2) ? 6 : layout_pick(layout, 5, 8);
    float length = layout->radius - 3;
    float core = layout_between(layout, 5, 9);
    Vec2 slant = vec2_polar(layout_between(layout, 0.8f, 1.1f), 1);
    centrepiece(layout, core - 2);
    layout_begin_piece(layout, (Piece){MOTION_TURN, .rate = 0.045f});
    crystal_line(layout, folds, (Disc){{core, 0}, 1.2f}, (Disc){{length, 0}, 0.9f}, 0);
    crystal_line(layout, folds, (Disc){{core, 0}, 0.8f}, (Disc){vec2_polar(TAU / (float)folds, core), 0.8f},
                 2);
    for (float along = core + 4; along < length - 2; along += layout_between(layout, 4.5f, 7)) {
        float room = min_float(along * 3.2f / (float)folds, (length - along) * 0.95f);
        float reach = room * layout_between(layout, 0.65f, 1);
        Vec2 root = {along, 0};
        Vec2 tip = vec2_along(root, slant, reach);
        kaleidoscope(layout, folds, tip, 1, 2);
        crystal_line(layout, folds, (Disc){root, 0.95f}, (Disc){tip, 0.6f}, 1);
        for (float twig = 5; twig < reach - 2; twig += 3.6f) {
            Vec2 fork = vec2_along(root, slant, twig);
            crystal_line(layout, folds, (Disc){fork, 0.55f}, (Disc){{fork.x + 3.6f, fork.y}, 0.5f}, 3);
        }
    }
}

// A honeycomb or a square net, seen through a lens that swells its middle.
void build_lattice(Layout *layout) {
    int sides = layout_pick(layout, 0, 2) ? 6 : 4;
    float edge = sides == 6 ? layout_between(layout, 5.5f, 7.5f) : layout_between(layout, 8.5f, 11);
    float lens = layout_between(layout, 0, 0.3f);
    float corner = sides == 6 ? edge : edge * sqrtf(0.5f);
    Vec2 across = {sides == 6 ? edge * sqrtf(3) : edge, 0};
    Vec2 down = vec2_turn(across, vec2_polar(TAU / (float)sides, 1));
    int reach = (int)(1.3f * layout->radius / across.x) + 1;
    layout_begin_piece(layout, (Piece){MOTION_RIPPLE, .rate = 1.6f, .size = layout->radius});
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < (2 * reach + 1) * (2 * reach + 1); i++) {
            int column = i % (2 * reach + 1) - reach;
            int row = i / (2 * reach + 1) - reach;
            Vec2 middle = vec2_along(vec2_scale(across, (float)column), down, (float)row);
            if (vec2_length(middle) > layout->radius) continue;
            Vec2 points[7] = {[6] = middle};
            for (int side = 0; side < sides; side++) {
                points[side] =
                    vec2_add(middle, vec2_polar(TAU * ((float)side + 0.5f) / (float)sides, corner));
            }
            for (int at = 0; at < COUNT_OF(points); at++) {
                float out = vec2_length2(points[at]) / square(layout->radius);
                points[at] = vec2_scale(points[at], 1 + lens * (1 - out) * 0.8f);
            }
            for (int side = 0; side < sides; side++) {
                if (pass == 0) layout_cell(layout, points[side], 1.2f, 1);
                if (pass == 1 && side < sides / 2) {
                    layout_line(layout, (Disc){points[side], 0.72f}, (Disc){points[side + 1], 0.72f}, 0);
                }
            }
            if (pass == 0) continue;
            int tenant = layout_pick(layout, 0, 9);
            if (tenant == 0) layout_haunt(layout, (Disc){points[6], across.x / 2 - 1.3f});
            if (tenant == 1) layout_rock(layout, (Disc){points[6], across.x / 4});
            if (tenant < 7) continue;
            layout_cell(layout, points[6], 1.1f, 3);
            layout_ring(layout, (Disc){points[6], 2}, 0, 0.75f, 2);
        }
    }
}
