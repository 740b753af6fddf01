// Walks round the flesh, and grows something from each stretch of rim: whatever its nearest organs call for.
#include "world/habitats/body/animal/model.h"

constexpr int MOST_STATIONS = 700;
constexpr int QUORUM_STATIONS = 3; // on each side, that outvote a stray organ
constexpr Vec2 TAILWARD = {-1, 0};

// A place on the rim.
typedef struct {
    Vec2 place, outward;
    OrganKind organ;
} Station;

typedef struct {
    OrganKind organ;
    float spacing; // along the rim
    void (*grow)(Study *study, Station root, float share);
} Outgrowth;

static bool is_in_water(Vec2 place, float margin) {
    return fabsf(place.x) < ANIMAL_HALF_SIZE.x - margin && fabsf(place.y) < ANIMAL_HALF_SIZE.y - margin &&
           vec2_length(place) < CANVAS_REACH - margin;
}

// From 0 where the rim faces ahead to 1 where it faces behind.
static float aftness(Station root) { return (1 - root.outward.x) / 2; }

// Outward, and trailing as if it swam. One that would leave the water trails more, and then is shortened.
static Vec2 reach_from(Station root, float length, float trailing, float margin) {
    Vec2 reach = {};
    for (int tries = 0; tries < 12; tries++, trailing += 0.12f, length *= 0.93f) {
        Vec2 way = vec2_along(root.outward, TAILWARD, trailing * min_float(2 * aftness(root), 1));
        reach = vec2_scale(vec2_unit(way), length);
        if (is_in_water(vec2_add(root.place, reach), margin)) break;
    }
    return reach;
}

// It leaves the rim squarely, and curves toward its tip.
static Brushstroke sprig(Station root, Vec2 reach, float base, float waist, float tip) {
    Vec2 straight = vec2_scale(root.outward, vec2_length(reach));
    return (Brushstroke){{vec2_along(root.place, root.outward, -0.7f * base), base},
                         {vec2_along(root.place, vec2_lerp(reach, straight, 0.35f), 0.45f), waist},
                         {vec2_add(root.place, reach), tip},
                         .pivot = root.place};
}

// Cilia, as a scalloped veil.
static void grow_fringe(Study *study, Station root, float share) {
    float shy = smoothstep(1.2f, 2, vec2_distance(root.place, study->head.centre) / study->head.radius);
    float swell = 0.85f + 0.25f * sinf(0.022f * root.place.x);
    float length =
        lerp(34, 105, square(aftness(root))) * lerp(0.6f, 1, sinf(PI * share)) * swell * lerp(0.5f, 1, shy);
    Brushstroke petal = sprig(root, reach_from(root, length, 0.75f, 30), 28, 26, 15);
    petal.pivot = vec2_along(root.place, root.outward, -130);
    petal.part = PART_BY_PLACE;
    petal.pigment = PIGMENT_FIN;
    petal.trim = TRIM_FAN;
    petal.joins = study->count > 0;
    study_add(study, petal);
}

// Behind, a forked fluke; on a flank, a smaller fin.
static void grow_fin(Study *study, Station root, float) {
    constexpr int RAYS = 7;
    float length = lerp(85, 230, square(aftness(root))), fork = smoothstep(0.7f, 0.95f, aftness(root));
    for (int ray = 0; ray < RAYS; ray++) {
        float side = 2 * (float)ray / (RAYS - 1) - 1;
        Station spread = {root.place, vec2_turn(root.outward, vec2_polar(0.72f * side, 1)), root.organ};
        float share = lerp(1 - 0.3f * square(side), 0.66f + 0.34f * fabsf(side), fork);
        Brushstroke web =
            sprig(spread, reach_from(spread, length * share, 0.55f * (1 - fork), 26), 30, 27, 12);
        web.pivot = vec2_along(root.place, root.outward, -45);
        web.part = aftness(root) > 0.7f ? PART_TAIL : PART_LEGS;
        web.pigment = PIGMENT_FIN;
        web.trim = TRIM_FAN;
        web.joins = ray > 0;
        study_add(study, web);
    }
}

static void grow_gill(Study *study, Station root, float) {
    Brushstroke stalk = sprig(root, reach_from(root, 135, 0.5f, 52), 25, 20, 11);
    stalk.part = PART_GILLS;
    stalk.pigment = PIGMENT_GILL;
    stalk.trim = TRIM_FRILLS;
    study_add(study, stalk);
}

static void grow_claw(Study *study, Station root, float share) {
    Brushstroke claw = sprig(root, reach_from(root, lerp(50, 85, sinf(PI * share)), 0.7f, 18), 31, 18, 5);
    claw.part = PART_LEGS;
    claw.pigment = PIGMENT_TOE;
    study_add(study, claw);
}

// From back to front.
static const Outgrowth GROWTHS[] = {
    {ORGAN_MOUTH, 40, grow_fringe},
    {ORGAN_TAIL, 210, grow_fin},
    {ORGAN_FROND, 135, grow_gill},
    {ORGAN_TOOTH, 72, grow_claw},
};

static OrganKind nearest_organ(const Model *model, Vec2 place) {
    OrganKind nearest = ORGAN_MOUTH;
    float least = INFINITY;
    for (int cell = 0; cell < model->plan->count; cell++) {
        float distance2 = vec2_distance2(model->places[cell], place);
        if (distance2 >= least || !model->plan->organs[cell].open_faces) continue;
        least = distance2;
        nearest = model->plan->organs[cell].kind;
    }
    return nearest;
}

// At even steps along the outer line, from its foremost point. Returns how many.
static int survey_rim(const Model *model, Station *stations, float *step) {
    constexpr float LEAST_STEP = 10;
    Span line = model->rim.lines[0].points;
    const Vec2 *points = model->rim.points + line.first;
    int points_count = line.end - line.first, foremost = 0, count = 0;
    float length = 0;
    for (int i = 0; i < points_count; i++) {
        length += vec2_distance(points[i], points[(i + 1) % points_count]);
        if (points[i].x > points[foremost].x) foremost = i;
    }
    *step = max_float(length / (MOST_STATIONS - 1), LEAST_STEP);
    float due = 0;
    for (int i = foremost; i < foremost + points_count && count < MOST_STATIONS; i++) {
        Vec2 place = points[i % points_count];
        if (due <= 0) {
            stations[count++] =
                (Station){place, clay_outward(&model->study->flesh, place), nearest_organ(model, place)};
            due += *step;
        }
        due -= vec2_distance(place, points[(i + 1) % points_count]);
    }
    return count;
}

static OrganKind vote(const Station *stations, int count, int at) {
    int votes[ORGAN_COUNT] = {};
    OrganKind winner = stations[at].organ;
    for (int i = at + count - QUORUM_STATIONS; i <= at + count + QUORUM_STATIONS; i++)
        votes[stations[i % count].organ]++;
    for (OrganKind organ = 0; organ < ORGAN_COUNT; organ++)
        winner = votes[organ] > votes[winner] ? organ : winner;
    return winner;
}

// Nothing grows into a cleft, where it would only be buried.
static bool has_room(const Study *study, Station root) {
    return clay_depth(&study->flesh, vec2_along(root.place, root.outward, 50)) < -22;
}

static void grow_along(Study *study, const Outgrowth *growth, const Station *stretch, int count, float step) {
    int limbs = (int)((float)count * step / growth->spacing + 0.65f);
    if (count > QUORUM_STATIONS) limbs = max_int(limbs, 1);
    for (int limb = 0; limb < limbs; limb++) {
        float share = ((float)limb + 0.5f) / (float)limbs;
        Station root = stretch[(int)(share * (float)count)];
        if (has_room(study, root)) growth->grow(study, root, share);
    }
}

void model_add_limbs(const Model *model) {
    if (model->rim.count == 0) return;
    Station stations[MOST_STATIONS];
    OrganKind organs[MOST_STATIONS];
    float step = 0;
    int count = survey_rim(model, stations, &step);
    for (int i = 0; i < count; i++) organs[i] = vote(stations, count, i);
    for (const Outgrowth *growth = GROWTHS; growth < GROWTHS + COUNT_OF(GROWTHS); growth++) {
        for (int first = 0, end = 0; first < count; first = end) {
            while (end < count && organs[end] == organs[first]) end++;
            if (organs[first] == growth->organ)
                grow_along(model->study, growth, stations + first, end - first, step);
        }
    }
}
