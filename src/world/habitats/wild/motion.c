#include "world/habitats/wild/motion.h"

constexpr u32 ROUND_TICKS = 4;                     // between one cell's changes of course
constexpr float HOMING = 11, DAMPING = 2.5f;       // thrust for each unit away from its place, and of speed
constexpr float NEAR_THRUST = 24, FAR_THRUST = 12; // at most; what the hand did lingers
constexpr float NEAR = 3, FAR = 7;
constexpr float LEAD_SECONDS = 0.4f; // by which a cell would otherwise trail its place
constexpr float HEALING = 0.004f;    // of a cell's radius, in a round
constexpr float SWELL = 0.4f;        // how far the water's slow swell carries a cell
constexpr float WHEELING_SPEED = 4.5f;
constexpr double GATHERING_SECONDS = 1.5; // in which it gets up to speed

// It starts from rest.
static float phase_at(double seconds, float rate) {
    double eased = seconds - GATHERING_SECONDS * seconds / (seconds + GATHERING_SECONDS);
    return (float)fmod(eased * (double)rate, 2 * GLM_PI);
}

static Vec2 swayed(const Piece *piece, Vec2 from_root, double seconds) {
    float height = vec2_length(from_root) / piece->size;
    float wave = sinf(phase_at(seconds, piece->rate) + 0.08f * piece->pivot.x - 1.4f * height);
    return vec2_along(from_root, vec2_perp(from_root), 0.1f * min_float(height, 1.3f) * wave);
}

// The bell snaps shut and opens slowly, which thrusts it up, and each beat then runs down the tentacles.
static Vec2 swum(const Piece *piece, Vec2 from_bell, double seconds) {
    float below = max_float(from_bell.y, 0) / piece->size;
    float beat = phase_at(seconds, fabsf(piece->rate)) + piece->pivot.x - 1.3f * below;
    float snap = sinf(beat + 0.5f * sinf(beat));
    float rim = smoothstep(-piece->size, 0, from_bell.y);
    return (Vec2){from_bell.x * (1 - 0.2f * rim * (snap + 0.3f)) + 0.5f * below * sinf(beat),
                  from_bell.y + 0.14f * piece->size * cosf(beat + 0.4f)};
}

Vec2 motion_place(const Wild *wild, int home, double seconds) {
    constexpr float DRIFTING_RATE = 0.05f; // of medusae, round the middle
    Vec2 place = wild->homes[home];
    Piece piece = wild->piece_of[home] ? wild->pieces[wild->piece_of[home] - 1] : (Piece){};
    Vec2 from_pivot = vec2_sub(place, piece.pivot), moved;
    switch (piece.motion) {
    case MOTION_TURN:
        return vec2_add(piece.pivot, vec2_turn(from_pivot, vec2_polar(phase_at(seconds, piece.rate), 1)));
    case MOTION_WHEEL: return place;
    case MOTION_SWAY: moved = swayed(&piece, from_pivot, seconds); break;
    case MOTION_RIPPLE:
        moved = vec2_along(place, vec2_unit(place),
                           1.6f * smoothstep(0, 12, vec2_length(place)) *
                               sinf(0.2f * vec2_length(place) - phase_at(seconds, piece.rate)));
        break;
    case MOTION_SWIM:
        moved = swum(&piece, from_pivot, seconds);
        Vec2 middle = {piece.pivot.x, piece.pivot.y + 0.7f * piece.size};
        piece.pivot =
            vec2_add(piece.pivot,
                     vec2_sub(vec2_turn(middle, vec2_polar(phase_at(seconds, DRIFTING_RATE), 1)), middle));
        break;
    default:
        float phase = phase_at(seconds, 0.6f);
        moved = vec2_along(from_pivot,
                           (Vec2){sinf(place.y * 0.11f + phase), sinf(place.x * 0.09f + 2 * phase)}, SWELL);
    }
    return vec2_add(piece.pivot,
                    vec2_lerp(from_pivot, moved, min_float((float)(seconds / GATHERING_SECONDS), 1)));
}

Vec2 motion_carry(const Wild *wild, Vec2 gap, double seconds) {
    const Piece *whole = &wild->pieces[0];
    bool turns = wild->piece_count == 1 && whole->motion == MOTION_TURN && vec2_length2(whole->pivot) == 0;
    return turns && seconds > 0 ? vec2_turn(gap, vec2_polar(phase_at(seconds, whole->rate), 1)) : gap;
}

// Each eddy has a mirror image beyond the shore, which keeps the flow inside.
static Vec2 flow_at(const Wild *wild, Vec2 place) {
    Vec2 flow = {};
    for (const Piece *eddy = wild->pieces; eddy < wild->pieces + wild->piece_count; eddy++) {
        Vec2 image = vec2_scale(eddy->pivot, square(eddy->size + 3) / (vec2_length2(eddy->pivot) + 1));
        Vec2 away = vec2_sub(place, eddy->pivot), from_image = vec2_sub(place, image);
        flow = vec2_along(flow, vec2_perp(away), eddy->rate / (vec2_length2(away) + 1));
        flow = vec2_along(flow, vec2_perp(from_image), -eddy->rate / (vec2_length2(from_image) + 1));
    }
    return vec2_unit(flow);
}

static void wheel(const Wild *wild, Vec2 *home, double seconds) {
    float step =
        WHEELING_SPEED * ROUND_TICKS * TICK_SECONDS * min_float((float)(seconds / GATHERING_SECONDS), 1);
    Vec2 halfway = vec2_along(*home, flow_at(wild, *home), step / 2);
    *home = vec2_limit(vec2_along(*home, flow_at(wild, halfway), step), wild->shore + 3);
}

void motion_step(Universe *universe) {
    Wild *wild = universe->state;
    Bodies *bodies = &universe->physics.bodies;
    double seconds = (double)universe->ticks / TICKS_PER_SECOND;
    for (int body = 0; body < bodies->count; body++) {
        const Cell *cell = &cells_of(bodies)[body];
        if (cell->id > (u32)wild->home_count || (universe->ticks + cell->id) % ROUND_TICKS != 0) continue;
        if (cell->lane || cell->mould) continue;
        int home = (int)cell->id - 1;
        if (wild->piece_of[home] && wild->pieces[wild->piece_of[home] - 1].motion == MOTION_WHEEL)
            wheel(wild, &wild->homes[home], seconds);
        Vec2 away =
            vec2_sub(motion_place(wild, home, seconds + (double)LEAD_SECONDS), bodies->position[body]);
        float distance = vec2_length(away);
        Vec2 thrust =
            vec2_along(vec2_scale(away, HOMING), bodies->velocity[body], distance < FAR ? -DAMPING : 0);
        bodies->thrust[body] =
            vec2_limit(thrust, lerp(NEAR_THRUST, FAR_THRUST, smoothstep(NEAR, FAR, distance)));
        if (wild->sizes[home] > 0 && !cell->growth)
            bodies->radius[body] += clamp(wild->sizes[home] - bodies->radius[body], -HEALING, HEALING);
    }
}
