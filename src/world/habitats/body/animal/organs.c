// Finds places in the flesh for the spring, the nucleus, the minerals and the chambers of the Hearts.
#include "world/habitats/body/animal/model.h"

constexpr float AMPLE_DEPTH = 60;
constexpr float ELBOW_ROOM = 90;                                 // between any two of them
constexpr float NUCLEUS_DISTANCE = 165, MINERALS_DISTANCE = 125; // from the spring
constexpr float CHAMBER_SPACING = 220;

typedef struct {
    const Study *study;
    Vec2 taken[2 + STUDY_MINERALS];
    int count;
} Siting;

// How far it is from all that is placed already, and from the face.
static float elbow_room(const Siting *siting, Vec2 place) {
    const Study *study = siting->study;
    float room = vec2_distance(place, study->landmarks.face) - 50;
    for (const Brushstroke *stroke = study->strokes; stroke < study->strokes + study->count; stroke++) {
        if (stroke->pigment == PIGMENT_IRIS)
            room = min_float(room, vec2_distance(place, stroke->from.centre));
    }
    for (int i = 0; i < siting->count; i++) room = min_float(room, vec2_distance(place, siting->taken[i]));
    return room;
}

// Of the straight way between two places.
static float least_depth(const Clay *flesh, Vec2 from, Vec2 to) {
    constexpr int STEPS = 8;
    float least = INFINITY;
    for (int step = 0; step <= STEPS; step++)
        least = min_float(least, clay_depth(flesh, vec2_lerp(from, to, (float)step / STEPS)));
    return least;
}

// A roomy place in deep flesh, about `distance` from `anchor`. With a distance, the way there is flesh too.
static Vec2 settle(Siting *siting, Vec2 anchor, float distance) {
    const Clay *flesh = &siting->study->flesh;
    Vec2 chosen = anchor;
    float best = -INFINITY;
    for (int row = 0; row < CLAY_HEIGHT; row += 2) {
        for (int column = 0; column < CLAY_WIDTH; column += 2) {
            if (flesh->depth[row][column] < CLAY_GRAIN) continue;
            Vec2 place = clay_middle(column, row);
            float depth = distance > 0 ? least_depth(flesh, anchor, place) : flesh->depth[row][column];
            float score = 3 * min_float(depth, AMPLE_DEPTH) +
                          4 * min_float(elbow_room(siting, place), ELBOW_ROOM) -
                          0.6f * fabsf(vec2_distance(place, anchor) - distance) - 0.02f * place.x;
            if (score <= best) continue;
            best = score;
            chosen = place;
        }
    }
    return siting->taken[siting->count++] = chosen;
}

// Among its pumps, each as far as can be from the spring and from the last.
static void place_chambers(const Model *model, const Siting *siting, Landmarks *marks) {
    while (marks->chamber_count < STUDY_MOST_CHAMBERS) {
        float best = 0;
        for (int cell = 0; cell < model->plan->count; cell++) {
            Vec2 place = model->places[cell];
            if (model->plan->organs[cell].kind != ORGAN_PUMP || elbow_room(siting, place) < 0.6f * ELBOW_ROOM)
                continue;
            float apart = vec2_distance(place, marks->spring);
            for (int i = 0; i < marks->chamber_count; i++)
                apart = min_float(apart, 2 * (vec2_distance(place, marks->chambers[i]) - CHAMBER_SPACING));
            if (apart <= best) continue;
            best = apart;
            marks->chambers[marks->chamber_count] = place;
        }
        if (best == 0) return;
        marks->chamber_count++;
    }
}

void model_place_organs(const Model *model) {
    Landmarks *marks = &model->study->landmarks;
    Siting siting = {.study = model->study};
    Vec2 middle = vec2_lerp(model->bounds.low, model->bounds.high, 0.5f);
    marks->spine[0] = marks->spring = settle(&siting, (Vec2){middle.x + 60, middle.y}, 0);
    marks->spine[1] = marks->nucleus = settle(&siting, marks->spring, NUCLEUS_DISTANCE);
    marks->founder = vec2_along(marks->spring, vec2_unit(vec2_sub(marks->nucleus, marks->spring)), 45);
    marks->minerals[0] = settle(&siting, marks->spring, MINERALS_DISTANCE);
    marks->minerals[1] =
        settle(&siting, (Vec2){lerp(middle.x, model->bounds.high.x, 0.6f), middle.y - 140}, 0);
    marks->minerals[2] =
        settle(&siting, (Vec2){lerp(middle.x, model->bounds.low.x, 0.65f), middle.y + 60}, 0);
    place_chambers(model, &siting, marks);
}
