#include "world/lanes/ring.h"

constexpr float MOST_TURNS = 1.5f; // a stroke that goes round twice still means one ring
constexpr float LEFTOVER_COST =
    0.1f; // against a gap, so that a figure of eight is one ring and not half of one
constexpr float SHORTEST = 34;
constexpr float THINNEST = 2.6f; // area for each unit of length
constexpr int END_POINTS = 3;    // a hand hooks as it lands and lifts

// How far the stroke has turned at each point since its start, in radians.
static void measure_turning(const Path *stroke, float *turned) {
    turned[0] = 0;
    for (int i = 1; i < stroke->count; i++) {
        Vec2 before = path_direction(stroke, i - 1),
             after = path_direction(stroke, min_int(i, stroke->count - 2));
        turned[i] = turned[i - 1] + turn_between(before, after);
    }
}

bool ring_is_roomy(const Vec2 *points, int count) {
    Vec2 middle = {};
    for (int i = 0; i < count; i++) middle = vec2_along(middle, points[i], 1 / (float)count);
    float area = 0, length = 0; // both halves of a figure of eight count
    for (int i = 0; i < count; i++) {
        Vec2 from = vec2_sub(points[i], middle), to = vec2_sub(points[(i + 1) % count], middle);
        area += fabsf(vec2_cross(from, to)) / 2;
        length += vec2_distance(from, to);
    }
    return length >= SHORTEST && area >= THINNEST * length;
}

Span ring_find(const Path *stroke, float touch, bool may_stop_short) {
    float turned[PATH_MAX_POINTS];
    measure_turning(stroke, turned);
    float length = path_length(stroke), least = INFINITY;
    Span ring = {};
    for (int early = 0; early < stroke->count; early++) {
        for (int late = early + 2; late < stroke->count; late++) {
            float gap = vec2_distance(stroke->points[early], stroke->points[late]);
            float round = length * (float)(late - early) / (float)(stroke->count - 1);
            bool at_an_end = early < END_POINTS || late >= stroke->count - END_POINTS;
            float widest = may_stop_short && at_an_end ? clamp(0.2f * round, 6, 20) : touch;
            float cost = gap + LEFTOVER_COST * (length - round);
            if (gap >= widest || cost >= least || round < SHORTEST / 2) continue;
            if (fabsf(turned[late] - turned[early]) > MOST_TURNS * TAU) continue;
            if (!ring_is_roomy(stroke->points + early, late - early + 1)) continue;
            least = cost;
            ring = (Span){early, late + 1};
        }
    }
    return ring;
}
