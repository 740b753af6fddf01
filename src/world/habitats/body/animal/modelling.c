#include "world/habitats/body/animal/modelling.h"

#include "base/memory.h"
#include "world/habitats/body/animal/model.h"

#include <string.h>

constexpr float WANTED_AREA = 455'000; // square units, in which about 120,000 cells settle
constexpr float CLOSE_ENOUGH = 0.015f;
constexpr int MOST_TRIES = 9;

constexpr Vec2 FLESH_HALF_SIZE = {625, 362},
               FLESH_MIDDLE = {45, 10}; // leaves room for limbs, most of it behind
constexpr float TOO_TALL = 1.35f;       // a drawing that is this much higher than long lies on its side
constexpr float STRETCH = 1.3f;         // the most that it is drawn out lengthwise, to suit the egg
constexpr float CELL_GIRTH = 1.22f;     // in the drawing's units: enough to close the chinks between cells
constexpr float LEAST_GIRTH = 30;       // a vessel and its banks
constexpr float MOST_PADDING = 260;
constexpr float TAIL_SHARE = 0.3f; // of its length

// How the drawing is laid in the water.
typedef struct {
    bool on_its_side;
    Vec2 middle, half_size; // in the drawing's units, once it is on its side
    Vec2 scale;
    float girth, padding; // the radius of each cell's flesh, and what is added to thicken it
} Pose;

static Vec2 turned(const Pose *pose, Vec2 place) { return pose->on_its_side ? vec2_perp(place) : place; }

static Pose measure(const Plan *plan) {
    Vec2 size = vec2_sub(plan->bounds.high, plan->bounds.low);
    Pose pose = {.on_its_side = size.y > TOO_TALL * size.x};
    pose.middle = turned(&pose, vec2_lerp(plan->bounds.low, plan->bounds.high, 0.5f));
    pose.half_size = vec2_scale(pose.on_its_side ? (Vec2){size.y, size.x} : size, 0.5f);
    return pose;
}

// A `bulk` of 1 is as large as will fit. Less is smaller, and more, up to 2, is thicker.
static void set_bulk(Pose *pose, float bulk) {
    pose->padding = MOST_PADDING * max_float(bulk - 1, 0);
    Vec2 most = glms_vec2_div(glms_vec2_subs(FLESH_HALF_SIZE, pose->padding),
                              glms_vec2_adds(pose->half_size, CELL_GIRTH));
    Vec2 scale = {min_float(most.x, (STRETCH + pose->padding / 60) * most.y),
                  min_float(most.y, 1.1f * most.x)};
    pose->scale = vec2_scale(scale, min_float(bulk, 1));
    pose->girth = max_float(CELL_GIRTH * sqrtf(pose->scale.x * pose->scale.y), LEAST_GIRTH);
}

static Vec2 lay(const Pose *pose, Vec2 place) {
    return vec2_add(FLESH_MIDDLE, glms_vec2_mul(vec2_sub(turned(pose, place), pose->middle), pose->scale));
}

// Padding goes mostly to the front, so that a string becomes a tadpole.
static float girth_at(const Pose *pose, Vec2 place) {
    return pose->girth + pose->padding * lerp(0.45f, 1, smoothstep(-600, 200, place.x));
}

static float pitch(const Pose *pose) { return 2 * LATTICE_PITCH.x * sqrtf(pose->scale.x * pose->scale.y); }

static void join_cells(const Model *model, const Pose *pose) {
    const Plan *plan = model->plan;
    for (int cell = 0; cell < plan->count; cell++) {
        Vec2 place = model->places[cell];
        clay_add_rod(&model->study->flesh, place, place, girth_at(pose, place));
        for (int face = 0; face < LATTICE_FACES / 2 && 2 * pitch(pose) > girth_at(pose, place); face++) {
            Hex site = lattice_step(plan->cells[cell].site, face, 1);
            int next = drawing_seek(plan->cells, plan->count, site);
            if (lattice_rank(plan->cells[next].site) == lattice_rank(site))
                clay_add_rod(&model->study->flesh, place, model->places[next], girth_at(pose, place));
        }
    }
}

// Row by row, leaving `margin` sites bare at each end.
static void fill_hollows(const Plan *plan, const Pose *pose, Clay *clay, float margin, float radius) {
    Vec2 inset = {margin * 2 * LATTICE_PITCH.x, 0};
    for (int cell = 0; cell + 1 < plan->count; cell++) {
        if (!plan->hollow_after[cell] ||
            plan->cells[cell + 1].site.column - plan->cells[cell].site.column <= 2)
            continue;
        clay_add_rod(clay, lay(pose, vec2_add(plan->organs[cell].place, inset)),
                     lay(pose, vec2_sub(plan->organs[cell + 1].place, inset)), radius);
    }
}

static void paint_alone(const Canvas *canvas, Study *study, Brushstroke stroke) {
    study->count = 0;
    study_add(study, stroke);
    canvas_paint(canvas, study);
    study->count = 0;
}

// All that bears on its outline. It is left on the rough canvas.
static void shape(Model *model, const Pose *pose, const Canvas *rough) {
    constexpr Brushstroke FLESH = {.part = PART_BY_PLACE, .pigment = PIGMENT_SKIN, .trim = TRIM_FLESH};
    Study *study = model->study;
    for (int cell = 0; cell < model->plan->count; cell++)
        model->places[cell] = lay(pose, model->plan->organs[cell].place);
    memset(&study->flesh, 0, sizeof study->flesh);
    memset(&study->gut, 0, sizeof study->gut);
    join_cells(model, pose);
    fill_hollows(model->plan, pose, &study->flesh, 0, pose->girth);
    clay_smooth(&study->flesh, 0.78f * pose->girth + 0.25f * pose->padding);
    clay_measure(&study->flesh);
    fill_hollows(model->plan, pose, &study->gut, 1, max_float(0.6f * pitch(pose), 2 * CLAY_GRAIN));
    clay_smooth(&study->gut, 0.3f * pitch(pose));
    clay_measure(&study->gut);

    paint_alone(rough, study, FLESH);
    outlines_trace(&model->rim, rough);
    model->bounds = (Box){FLESH_MIDDLE, FLESH_MIDDLE};
    for (const Vec2 *point = model->rim.points; point < model->rim.points + model->rim.point_count; point++)
        model->bounds = (Box){vec2_min(model->bounds.low, *point), vec2_max(model->bounds.high, *point)};
    study->tail_x = lerp(model->bounds.low.x, model->bounds.high.x, TAIL_SHARE);

    model_find_head(model);
    model_add_limbs(model);
    study_add(study, FLESH);
    study_add(study, (Brushstroke){.part = PART_BY_PLACE, .pigment = PIGMENT_FIN, .trim = TRIM_GUT});
    model_add_face(model);
    canvas_paint(rough, study);
}

static void fit(Model *model, Pose *pose) {
    Canvas rough = canvas_of(CLAY_GRAIN);
    rough.spots = MEMORY_NEW(Spot, rough.width * rough.height);
    rough.is_rough = true;
    float slight = 0, stout = 2;
    for (int tries = 0; tries <= MOST_TRIES; tries++) {
        // The area leaps where a limb comes or goes, so it may never come close. Too much is better than too
        // little.
        float bulk = tries < MOST_TRIES ? (slight + stout) / 2 : stout;
        set_bulk(pose, bulk);
        shape(model, pose, &rough);
        float excess = canvas_area(&rough) / WANTED_AREA - 1;
        if (fabsf(excess) < CLOSE_ENOUGH) break;
        *(excess > 0 ? &stout : &slight) = bulk;
    }
    memory_free(rough.spots);
}

// An eye is a feature of its own, so the flesh round it is plain. A face needs one kind behind it.
static void spread_kinds(const Model *model, const Pose *pose) {
    Clay *kinds = model->study->kinds;
    Disc face = model->study->head;
    int votes[KIND_COUNT] = {};
    for (int cell = 0; cell < model->plan->count; cell++) {
        const Organ *organ = &model->plan->organs[cell];
        Kind kind = organ->kind == ORGAN_EYE ? KIND_STEM : organ_cell_kind(organ);
        if (disc_holds(face, model->places[cell])) {
            votes[kind == KIND_NERVE ? KIND_STEM : kind]++;
            continue;
        }
        clay_add_rod(&kinds[kind], model->places[cell], model->places[cell],
                     max_float(0.55f * pitch(pose), CLAY_GRAIN));
    }
    Kind commonest = KIND_STEM;
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        commonest = votes[kind] > votes[commonest] ? kind : commonest;
    clay_add_rod(&kinds[commonest], face.centre, face.centre, face.radius);
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        clay_smooth(&kinds[kind], max_float(0.5f * pitch(pose), 42) + 0.1f * pose->padding);
}

static Manner manner_of(const Plan *plan) {
    constexpr float USUAL_SPEED = 9, USUAL_TURNING = 1.5f; // of a body in the tank
    float pumps = plan->strength[ORGAN_PUMP] / (float)plan->count;
    return (Manner){.tailward = -1,
                    .speed = clamp(sqrtf(plan->gait.speed / USUAL_SPEED), 0.55f, 1.7f),
                    .agility = clamp(sqrtf(fabsf(plan->gait.about[0].z) / USUAL_TURNING), 0.6f, 1.6f),
                    .undulation = lerp(0.45f, 1.15f, plan->gait.tail_share) * (1 - 0.5f * plan->stiffness),
                    .throb = min_float(4 * pumps, 1)};
}

void modelling_study(Study *study, const Plan *plan) {
    Model *model = MEMORY_NEW(Model, 1);
    model->plan = plan;
    model->study = study;
    Pose pose = measure(plan);
    fit(model, &pose);
    spread_kinds(model, &pose);
    clay_inflate(&study->flesh);
    clay_inflate(&study->gut);
    model_place_organs(model);
    Vec2 size = vec2_sub(model->bounds.high, model->bounds.low);
    study->has_saddles = size.x > 1.55f * size.y;
    study->manner = manner_of(plan);
    memory_free(model);
}
