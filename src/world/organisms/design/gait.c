#include "world/organisms/design/gait.h"

constexpr float CILIA_FORCE = 10.5f, TAIL_FORCE = 62;
constexpr Vec2 TAIL_SWING = {0.8191520f, 0.5735764f}; // 35 degrees, either way
constexpr float FACE_DRAG = 0.5f;                     // of an open face that is pushed flat
constexpr float SLIDE_DRAG = 0.05f;                   // of one that slides along
constexpr float BULK_DRAG = 0.12f;                    // of any cell, any way
constexpr float BELLY_DRAG = 0.05f;                   // of the water in one site
constexpr float LOAD_DRAG = 0.22f;                    // of a cell that is carried
constexpr float TURNING_LEVER = 0.68f;                // true drag would make every turn a chore to watch
constexpr float DESPERATE_WISH = 3;
constexpr int PROWS = 12;
constexpr float HEAD_FIRST = 1.6f; // how much faster another way must be, before a body swims that way

Mover gait_mover(const Organ *organ) {
    if (organ->kind == ORGAN_MOUTH) return (Mover){organ->place, .force = CILIA_FORCE * organ->strength};
    if (organ->kind != ORGAN_TAIL) return (Mover){};
    return (Mover){organ->place, vec2_scale(organ->outward, -1), TAIL_FORCE * organ->strength};
}

Vec2 gait_push(const Mover *mover, Twist wish) {
    Vec2 wanted = vec2_along((Vec2){wish.x, wish.y}, vec2_perp(mover->place), wish.z);
    Vec2 way = vec2_limit(wanted, 1);
    if (mover->axis.x == 0 && mover->axis.y == 0) return vec2_scale(way, mover->force);
    float along = vec2_dot(mover->axis, way), aside = vec2_cross(mover->axis, way);
    if (fabsf(aside) * TAIL_SWING.x <= along * TAIL_SWING.y) return vec2_scale(way, mover->force);
    Vec2 edge = vec2_turn(mover->axis, (Vec2){TAIL_SWING.x, copysignf(TAIL_SWING.y, aside)});
    // A tail that can help only a little gives only a little, unless the wish is a desperate one.
    float help = max_float(vec2_dot(edge, way), vec2_dot(edge, wanted) / GAIT_FULL_WISH);
    return vec2_scale(edge, mover->force * clamp(help, 0, 1));
}

static Twist at_lever(Vec2 place, Vec2 force) { return (Twist){force.x, force.y, vec2_cross(place, force)}; }

static Twist total_push(const Gait *gait, Twist wish) {
    Twist total = {};
    for (const Mover *mover = gait->movers; mover < gait->movers + gait->mover_count; mover++)
        total = glms_vec3_add(total, at_lever(mover->place, gait_push(mover, wish)));
    return total;
}

Twist gait_stroke(const Gait *gait, Twist wish, float load) {
    if (load == 0) return glms_mat3_mulv(gait->mobility, total_push(gait, wish));
    mat3s drag = gait->drag;
    drag.m00 += LOAD_DRAG * load;
    drag.m11 += LOAD_DRAG * load;
    drag.m22 += LOAD_DRAG * load * gait->spread2 / 4;
    return glms_mat3_mulv(glms_mat3_inv(drag), total_push(gait, wish));
}

Twist gait_about_wish(const Gait *gait, bool leftward) {
    return (Twist){0, 0, (leftward ? -DESPERATE_WISH : DESPERATE_WISH) / sqrtf(gait->spread2)};
}

Twist gait_about_stroke(const Gait *gait, bool leftward, float load) {
    return glms_vec3_scale(gait->about[leftward], gait->drag.m00 / (gait->drag.m00 + LOAD_DRAG * load));
}

static void resist(mat3s *drag, Vec2 place, Vec2 way, float amount) {
    Twist lever = at_lever(vec2_scale(place, TURNING_LEVER), way);
    for (int column = 0; column < 3; column++)
        drag->col[column] = glms_vec3_muladds(lever, amount * lever.raw[column], drag->col[column]);
}

static mat3s drag_of(const Organ *organs, int count, float bulk) {
    mat3s drag = {};
    for (const Organ *organ = organs; organ < organs + count; organ++) {
        resist(&drag, organ->place, (Vec2){1, 0}, bulk);
        resist(&drag, organ->place, (Vec2){0, 1}, bulk);
        for (int face = 0; face < LATTICE_FACES; face++) {
            if (!(organ->open_faces >> face & 1)) continue;
            // Water meets the outline, and not each cell's own bumps, so faces lean the way that it faces.
            Vec2 own = vec2_unit(lattice_place(LATTICE_STEPS[face]));
            Vec2 flat =
                vec2_dot(own, organ->outward) > 0.3f ? vec2_unit(vec2_along(own, organ->outward, 2)) : own;
            resist(&drag, organ->place, flat, FACE_DRAG);
            resist(&drag, organ->place, vec2_perp(flat), SLIDE_DRAG);
        }
    }
    return drag;
}

static Twist all_out(Vec2 way) { return (Twist){GAIT_FULL_WISH * way.x, GAIT_FULL_WISH * way.y, 0}; }

static void find_prow(Gait *gait) {
    float best = -1;
    for (int i = 0; i < PROWS; i++) {
        Vec2 way = vec2_polar(TAU * (float)i / PROWS, 1);
        Twist stroke = gait_stroke(gait, all_out(way), 0);
        float speed = max_float(stroke.x * way.x + stroke.y * way.y, 0);
        float merit = i == 0 ? HEAD_FIRST * speed : speed;
        if (merit <= best) continue;
        best = merit;
        gait->prow = way;
        gait->speed = speed;
    }
}

Gait gait_measure(const Organ *organs, int count, int belly_sites, Mover *movers) {
    Gait gait = {.movers = movers};
    float force = 1e-6f;
    for (const Organ *organ = organs; organ < organs + count; organ++) {
        gait.spread2 += vec2_length2(organ->place) / (float)count;
        Mover mover = gait_mover(organ);
        if (mover.force > 0) movers[gait.mover_count++] = mover;
        force += mover.force;
        if (organ->kind == ORGAN_TAIL) gait.tail_share += mover.force;
    }
    gait.tail_share /= force;
    gait.drag = drag_of(organs, count, BULK_DRAG + BELLY_DRAG * (float)belly_sites / (float)count);
    gait.mobility = glms_mat3_inv(gait.drag);
    find_prow(&gait);
    gait.thrust = max_float(total_push(&gait, all_out((Vec2){1, 0})).x, 0);
    float nudge = 0.1f / sqrtf(gait.spread2); // too slight for any organ to reach its limit
    Twist left = gait_stroke(&gait, (Twist){0, 0, -nudge}, 0),
          right = gait_stroke(&gait, (Twist){0, 0, nudge}, 0);
    gait.turning = max_float((right.z - left.z) / (2 * nudge), 0);
    for (int leftward = 0; leftward < 2; leftward++)
        gait.about[leftward] = gait_stroke(&gait, gait_about_wish(&gait, leftward), 0);
    return gait;
}
