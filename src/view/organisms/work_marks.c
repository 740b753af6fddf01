#include "view/organisms/work_marks.h"

#include "world/organisms/work/race.h"

constexpr Colour ROUTE_BLUE = {0x9f, 0xd8, 0xff, 0xff};
constexpr Colour STING_WHITE = {0xd8, 0xff, 0xf4, 0xff};
constexpr Colour BUOY_AMBER = {0xff, 0xb8, 0x5a, 0xff};
constexpr float DOT_SPACING = 5;
constexpr int MOST_DOTS = 80, MOST_THREADS = 14;
constexpr float NET_A_GAPE = 3;   // about as far as its cilia hold strays
constexpr float STING_REACH = 36; // beyond its rim, to the middle of a pack

// Goes from 0 to 1 and starts again.
static float cycle(const Scene *scene, double per_second) {
    return scene->calm ? 0.5f : (float)fmod(scene->seconds * per_second, 1);
}

static float at_least_px(Scene *scene, float units, float px) {
    return max_float(units, px / scene_open_layer(scene)->px_per_unit);
}

static void add_spot(Scene *scene, ShapeKind kind, Disc disc, Colour colour, float amount) {
    scene_add_ground(scene,
                     (Shape){disc.centre, disc.radius, .amount = amount, .colour = colour, .kind = kind});
}

// Dots drift the way that the cargo goes, from a ring where it is loaded.
static void add_route(Scene *scene, const Vec2 route[2]) {
    int dots =
        min_int((int)(vec2_distance(route[0], route[1]) / at_least_px(scene, DOT_SPACING, 12)), MOST_DOTS);
    for (int i = 0; i < dots; i++) {
        float share = ((float)i + cycle(scene, 0.8)) / (float)dots;
        add_spot(scene, SHAPE_GLOW,
                 (Disc){vec2_lerp(route[0], route[1], share), at_least_px(scene, 0.8f, 3.5f)},
                 colour_fade(ROUTE_BLUE, min_float(8 * share * (1 - share), 0.9f)), 0);
    }
    float radius = at_least_px(scene, 6, 8);
    add_spot(scene, SHAPE_RING, (Disc){route[0], 1.4f * radius}, colour_fade(ROUTE_BLUE, 0.8f), 1);
    add_spot(scene, SHAPE_RIPPLE, (Disc){route[0], radius}, ROUTE_BLUE, 1 - cycle(scene, 0.4));
    add_spot(scene, SHAPE_RIPPLE, (Disc){route[1], radius}, ROUTE_BLUE, cycle(scene, 0.4));
}

static void add_course(Scene *scene, const Organism *racer) {
    float radius = at_least_px(scene, 2.2f * race_scale(racer->plan), 5);
    for (int i = 0; i < RACE_BUOYS; i++) {
        Vec2 buoy = race_buoy(racer, i);
        bool is_next = i == racer->labour.stage;
        Colour colour = colour_fade(BUOY_AMBER, is_next ? 1 : 0.45f);
        add_spot(scene, SHAPE_GLOW, (Disc){buoy, 1.6f * radius}, colour, 0);
        add_spot(scene, SHAPE_RING, (Disc){buoy, radius}, colour, 1);
        if (is_next) add_spot(scene, SHAPE_RIPPLE, (Disc){buoy, 3.2f * radius}, colour, cycle(scene, 0.8));
    }
}

// Threads run from some of the organs of one kind to the rim of `goal`, each on the side that it faces.
static void add_threads(Scene *scene, const Organism *organism, OrganKind kind, Disc goal, Limb thread) {
    const Plan *plan = organism->plan;
    if (!scene_sees(scene, (Disc){goal.centre, goal.radius + plan->radius + STING_REACH})) return;
    int every = 1 + plan->organ_counts[kind] / MOST_THREADS;
    thread.kind = LIMB_THREAD;
    thread.size = 1;
    for (int slot = 0, seen = 0; slot < plan->count; slot++) {
        const Organ *organ = &plan->organs[slot];
        if (organ->kind != kind || seen++ % every) continue;
        Vec2 root = posture_place(&organism->posture, organ->place);
        Vec2 side =
            vec2_turn(vec2_unit(vec2_along(organ->place, organ->outward, 4)), organism->posture.heading);
        thread.position = scene_place(scene, root);
        thread.facing = vec2_turn(organ->outward, organism->posture.heading);
        thread.aim = vec2_sub(vec2_along(goal.centre, side, goal.radius), root);
        thread.seed = (u8)(slot * 97);
        SCENE_PUSH(scene->strands, thread);
    }
}

static void add_net(Scene *scene, const Organism *sweeper, Colour colour) {
    Disc net = {sweeper->posture.position,
                max_float(min_float(NET_A_GAPE * sweeper->plan->gape, 60), sweeper->plan->radius + 3)};
    add_threads(
        scene, sweeper, ORGAN_MOUTH, net,
        (Limb){.phase = TAU * cycle(scene, 0.5), .strength = 0.5f, .activity = 0.3f, .colour = colour});
    add_spot(scene, SHAPE_RIPPLE, net, colour_fade(colour, 0.6f), 1 - 0.8f * cycle(scene, 0.5));
}

static void add_sting(Scene *scene, const Organism *guard) {
    Vec2 pack = guard->labour.errand;
    float gap = vec2_distance(guard->posture.position, pack) - guard->plan->girth;
    float reached = smoothstep(STING_REACH, 0.7f * STING_REACH, gap);
    if (reached == 0) return;
    Limb thread = {.phase = TAU * cycle(scene, 4), .strength = 1, .activity = 1, .colour = STING_WHITE};
    Disc goal = {vec2_lerp(guard->posture.position, pack, reached), 6};
    thread.colour = colour_fade(thread.colour, reached);
    add_threads(scene, guard, guard->plan->organ_counts[ORGAN_TOOTH] > 0 ? ORGAN_TOOTH : ORGAN_MOUTH, goal,
                thread);
}

void work_marks_add(Scene *scene, const Universe *universe, const Palette *palette) {
    if (universe->fauna.count > FAUNA_MOST_PLANTED) return; // so many marks would hide the bodies
    EACH_ORGANISM(organism, &universe->fauna) {
        if (organism->vitals.is_wild) continue;
        JobKind job = organism->orders.job;
        if (job == JOB_FERRY && organism->orders.has_route) add_route(scene, organism->orders.route);
        if (!organism->awake) continue;
        if (job == JOB_RACE && universe->fauna.count == 1) add_course(scene, organism);
        if (job == JOB_SWEEP && organism->labour.working) add_net(scene, organism, palette->kinds[KIND_STEM]);
        if (job == JOB_GUARD && organism->labour.working) add_sting(scene, organism);
    }
}
