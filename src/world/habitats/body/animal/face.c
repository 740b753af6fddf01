// Every animal has a face. Eyes that were drawn on its head become its pair, and make them larger. Any
// others look out from where they were drawn.
#include "world/habitats/body/animal/model.h"

constexpr int MOST_EYES = 6;
constexpr float EYE_SPACING = 120; // eyes that were drawn closer together become one
constexpr float LEAST_HEAD = 118, MOST_HEAD = 185;

// Deep in its foremost flesh, and on its midline if that is flesh.
void model_find_head(const Model *model) {
    Study *study = model->study;
    float midline = (model->bounds.low.y + model->bounds.high.y) / 2;
    float best = -INFINITY;
    for (int row = 0; row < CLAY_HEIGHT; row++) {
        for (int column = 0; column < CLAY_WIDTH; column++) {
            Vec2 place = clay_middle(column, row);
            float depth = study->flesh.depth[row][column];
            float clear = min_float(depth, max_float(-study->gut.depth[row][column], 0) + 0.4f * depth);
            float score = min_float(clear, MOST_HEAD) + 0.52f * place.x - 0.45f * fabsf(place.y - midline);
            if (depth < 3 * CLAY_GRAIN || score <= best) continue;
            best = score;
            place.x = min_float(place.x, CANVAS_REACH - 1.6f * LEAST_HEAD);
            study->head = (Disc){place, clamp(depth, LEAST_HEAD, MOST_HEAD)};
        }
    }
}

static void add_eye(Study *study, Vec2 place, float radius) {
    Vec2 glint = vec2_along(place, (Vec2){-0.28f, -0.34f}, radius);
    Vec2 twinkle = vec2_along(place, (Vec2){0.33f, 0.36f}, radius);
    study_add(study, (Brushstroke){{place, radius}, .part = PART_BY_PLACE, .pigment = PIGMENT_IRIS});
    study_add(study, (Brushstroke){{place, 0.82f * radius}, .pigment = PIGMENT_PUPIL, .stains = true});
    study_add(study, (Brushstroke){{glint, 0.29f * radius}, .pigment = PIGMENT_GLINT, .stains = true});
    study_add(study, (Brushstroke){{twinkle, 0.12f * radius}, .pigment = PIGMENT_GLINT, .stains = true});
}

// Uphill, until it lies that deep or can go no deeper.
static Vec2 sink(const Clay *flesh, Vec2 place, float depth) {
    for (int step = 0; step < 40 && clay_depth(flesh, place) < depth; step++) {
        Vec2 next = vec2_along(place, clay_outward(flesh, place), -4);
        if (clay_depth(flesh, next) <= clay_depth(flesh, place)) break;
        place = next;
    }
    return place;
}

// Nearest the head first. Returns how many.
static int gather_eyes(const Model *model, Vec2 *eyes) {
    for (int count = 0; count < MOST_EYES; count++) {
        float least = INFINITY;
        for (int cell = 0; cell < model->plan->count; cell++) {
            Vec2 place = model->places[cell];
            float distance = vec2_distance(place, model->study->head.centre);
            if (model->plan->organs[cell].kind != ORGAN_EYE || distance >= least) continue;
            place = sink(&model->study->flesh, place, 30);
            bool is_taken = false;
            for (int i = 0; i < count; i++) is_taken |= vec2_within(eyes[i], place, EYE_SPACING);
            if (is_taken) continue;
            least = distance;
            eyes[count] = place;
        }
        if (least == INFINITY) return count;
    }
    return MOST_EYES;
}

static void add_features(Study *study, Disc head, float eye) {
    Vec2 smile = vec2_along(head.centre, (Vec2){0.03f, 0.2f}, head.radius);
    Vec2 corner = {0.3f * head.radius, 0};
    study_add(study, (Brushstroke){{vec2_sub(smile, corner), 5},
                                   {vec2_along(smile, (Vec2){0, 0.16f}, head.radius), 7.5f},
                                   {vec2_add(smile, corner), 5},
                                   .pigment = PIGMENT_MOUTH,
                                   .stains = true});
    for (int side = -1; side <= 1; side += 2) {
        Vec2 cheek = vec2_along(smile, (Vec2){0.68f * (float)side, 0.04f}, head.radius);
        study_add(study,
                  (Brushstroke){{cheek, 0.17f * head.radius}, .pigment = PIGMENT_BLUSH, .stains = true});
        add_eye(study, vec2_along(smile, (Vec2){0.54f * (float)side, -0.34f}, head.radius), eye);
    }
    study->landmarks.face = smile;
}

void model_add_face(const Model *model) {
    Study *study = model->study;
    Disc head = study->head;
    // One that has no room for a face gets a head to carry it.
    if (clay_depth(&study->flesh, head.centre) < 0.85f * LEAST_HEAD) {
        Vec2 cheek = {0.2f * head.radius, 0};
        study_add(study, (Brushstroke){{vec2_sub(head.centre, cheek), 0.9f * head.radius},
                                       {vec2_add(head.centre, (Vec2){0, -6}), head.radius},
                                       {vec2_add(head.centre, cheek), 0.9f * head.radius},
                                       .part = PART_HEAD,
                                       .pigment = PIGMENT_SKIN});
    }
    Vec2 eyes[MOST_EYES];
    int count = gather_eyes(model, eyes);
    bool has_own = count > 0 && vec2_within(eyes[0], head.centre, head.radius + EYE_SPACING);
    add_features(study, head, (has_own ? 1.25f : 1) * (9 + 0.16f * head.radius));
    for (int i = 0; i < count; i++) {
        if (!vec2_within(eyes[i], head.centre, head.radius + EYE_SPACING)) add_eye(study, eyes[i], 25);
    }
}
