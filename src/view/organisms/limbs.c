#include "view/organisms/limbs.h"

#include "base/random.h"

static_assert((int)LIMB_VOICE == ORGAN_VOICE && (int)LIMB_STRUT == ORGAN_COUNT);

constexpr float INSIDES_FROM_PX = 1.6f, INSIDES_BY_PX = 3.2f; // a unit
constexpr float TAIL_LENGTH = 12.5f;                          // of a plain one
constexpr float STREAMING_SPEED = 14;                         // at which the water combs a limp tail flat
constexpr float GRINDING_REACH = 8;                           // from the place where the rock is cut
constexpr float IDLE = 0.15f;                                 // the activity of an organ that has no work

// The organs that each job keeps busy, as bits.
static const u16 BUSY[JOB_COUNT] = {
    [JOB_DRIVE] = 1 << ORGAN_MOUTH | 1 << ORGAN_PUMP,
    [JOB_FERRY] = 1 << ORGAN_MOUTH,
    [JOB_NURSE] = 1 << ORGAN_MOUTH | 1 << ORGAN_WOMB,
    [JOB_SWEEP] = 1 << ORGAN_MOUTH,
    [JOB_BRIDGE] = 1 << ORGAN_PUMP,
    [JOB_DIG] = 1 << ORGAN_TOOTH,
    [JOB_SORT] = 1 << ORGAN_TOOTH | 1 << ORGAN_FROND,
    [JOB_CALL] = 1 << ORGAN_VOICE,
    [JOB_GUARD] = 1 << ORGAN_TOOTH | 1 << ORGAN_MOUTH,
    [JOB_PUMP] = 1 << ORGAN_PUMP,
};

// The phase of a body's beat. It quickens with the body's effort, and goes on slowly where time stands still.
static float phase_of(const Scene *scene, const Organism *organism) {
    float own = (float)(organism->serial % 64);
    if (scene->calm) return own;
    float turns = (float)(scene->seconds / 2 - floor(scene->seconds / 2));
    return own + TAU * turns - 2 * vec2_angle(organism->motion.beat);
}

static Limb limb_of(const Figure *figure, int slot, float phase) {
    const Organ *organ = &figure->plan->organs[slot];
    const Organism *organism = figure->organism;
    bool is_busy = organism->labour.working && (BUSY[organism->orders.job] >> organ->kind & 1);
    return (Limb){.position = figure_cell(figure, slot),
                  .facing = organ->open_faces ? vec2_turn(organ->outward, figure->heading) : figure->heading,
                  .size = figure->size,
                  .phase = phase + 0.55f * organ->place.x, // so a wave runs from head to tail
                  .strength = organ->strength,
                  .activity = is_busy ? 1 : IDLE,
                  .colour = figure_colour(figure, slot),
                  .kind = (LimbKind)organ->kind,
                  .seed = (u8)((u32)slot * 0x9e3779b1u >> 24)};
}

// What a mouth or a tail is giving, as a share of all that it could, in the layer's frame.
static Vec2 push_of(const Figure *figure, int slot) {
    Mover mover = gait_mover(&figure->plan->organs[slot]);
    mover.force = 1;
    return vec2_turn(gait_push(&mover, figure->organism->motion.wish), figure->heading);
}

// A working tail points away from its push, and a resting one lies as the water leaves it.
static Limb flagellum_of(const Figure *figure, int slot, Limb tail) {
    Vec2 push = push_of(figure, slot);
    Vec2 stream = vec2_limit(vec2_scale(figure->organism->motion.velocity, -1 / STREAMING_SPEED), 1);
    Vec2 way = vec2_along(vec2_along(vec2_scale(tail.facing, 0.5f), push, -0.7f), stream, 1.1f);
    // One that faces the stream folds to its own side, and not back through the body.
    Vec2 aside = vec2_perp(figure->heading);
    way = vec2_along(
        way, aside,
        copysignf(max_float(-vec2_dot(stream, tail.facing), 0), figure->plan->organs[slot].place.y) * 0.6f);
    float length = TAIL_LENGTH * (0.15f + 0.85f * sqrtf(tail.strength)) * (0.85f + 0.3f * tail.seed / 255);
    length *= lerp(0.7f, 1, min_float(2 * figure->organism->motion.effort, 1)); // slack while the body rests
    tail.kind = LIMB_FLAGELLUM;
    tail.aim = vec2_scale(vec2_unit(way), length * figure->size);
    tail.activity = vec2_length(push);
    return tail;
}

// A tuft on each open face. Along a straight rim they all lean outward, and round a tip they fan.
static void add_cilia(Scene *scene, const Figure *figure, int slot, Limb mouth) {
    static const float LEANS[LATTICE_FACES + 1] = {0, 1.5f, 2.2f, 0.6f, 0.15f};
    u8 faces = figure->plan->organs[slot].open_faces;
    Limb tuft = mouth;
    tuft.kind = LIMB_CILIA;
    tuft.activity = max_float(mouth.activity, vec2_length(push_of(figure, slot)));
    for (int face = 0; face < LATTICE_FACES; face++) {
        if (!(faces >> face & 1)) continue;
        tuft.facing = vec2_turn(vec2_unit(lattice_place(LATTICE_STEPS[face])), figure->heading);
        bool leans = vec2_dot(tuft.facing, mouth.facing) > 0.3f;
        tuft.aim = vec2_scale(mouth.facing, leans ? LEANS[__builtin_popcount(faces)] : 0);
        SCENE_PUSH(scene->cilia, tuft);
    }
}

static Vec2 gaze_of(const Figure *figure) {
    const Organism *organism = figure->organism;
    if (organism->orders.job == JOB_GUARD && organism->labour.working)
        return vec2_unit(vec2_sub(organism->labour.errand, organism->posture.position));
    Twist wish = organism->motion.wish;
    Vec2 way =
        vec2_along((Vec2){wish.x, wish.y}, vec2_perp(figure->plan->gait.prow), wish.z * figure->plan->radius);
    return vec2_turn(vec2_limit(vec2_scale(way, 2), 1), figure->heading);
}

// Wombs take turns, and each swells until its own comes.
static float ripeness_of(const Figure *figure, int womb) {
    const Labour *labour = &figure->organism->labour;
    if (figure->organism->orders.job != JOB_NURSE || !labour->working) return 0;
    double rounds = (labour->done + (double)min_float(labour->power, 0.99f) - womb - 1) /
                    figure->plan->organ_counts[ORGAN_WOMB];
    return (float)(rounds - floor(rounds));
}

// Of a digger's teeth, only those at the rock throw sparks.
static float bite_of(const Figure *figure, int slot, float activity) {
    const Organism *organism = figure->organism;
    if (organism->orders.job != JOB_DIG) return min_float(activity, 0.5f);
    const Organ *tooth = &figure->plan->organs[slot];
    Vec2 place = posture_place(&organism->posture, tooth->place);
    bool cuts = tooth->outward.x > 0 && vec2_within(place, organism->labour.target, GRINDING_REACH);
    return cuts ? activity : IDLE;
}

// A pump's fibres wrap round the belly that it lines.
static Vec2 grain_of(const Figure *figure, int slot) {
    const Plan *plan = figure->plan;
    Vec2 inward = {};
    for (int face = 0; face < LATTICE_FACES && plan->organs[slot].strength > 0; face++) {
        Hex site = lattice_step(plan->cells[slot].site, face, 1);
        if (hollows_site(plan->cells, plan->hollow_after, plan->count, site) == SITE_BELLY)
            inward = vec2_add(inward, lattice_place(LATTICE_STEPS[face]));
    }
    return vec2_turn(vec2_unit(vec2_perp(inward)), figure->heading);
}

static void add_link(Scene *scene, const Figure *figure, Limb from, int to) {
    from.aim = vec2_sub(figure_cell(figure, to), from.position);
    from.kind = figure->plan->cells[to].kind == KIND_SHELL ? LIMB_STRUT : LIMB_DUCT;
    if (vec2_length2(from.aim) < square(4 * figure->size)) SCENE_PUSH(scene->organs, from);
}

// Shells join all their like, into a lattice. Leaves and Nerves join only the one that lies nearest the
// middle, so they branch.
static void add_links(Scene *scene, const Figure *figure, int slot, Limb limb) {
    const Plan *plan = figure->plan;
    DrawnCell cell = plan->cells[slot];
    if (cell.kind == KIND_STEM || cell.kind == KIND_MUSCLE) return;
    int inmost = -1;
    float least = INFINITY;
    for (int face = 0; face < LATTICE_FACES; face++) {
        Hex site = lattice_step(cell.site, face, 1);
        int next = drawing_seek(plan->cells, plan->count, site);
        if (next < 0 || lattice_rank(plan->cells[next].site) != lattice_rank(site) ||
            plan->cells[next].kind != cell.kind)
            continue;
        if (cell.kind == KIND_SHELL && next > slot) add_link(scene, figure, limb, next);
        float distance2 = vec2_length2(plan->organs[next].place);
        if (distance2 >= least) continue;
        least = distance2;
        inmost = next;
    }
    if (cell.kind != KIND_SHELL && inmost >= 0) add_link(scene, figure, limb, inmost);
}

// Fronds, teeth and eyes belong to the outline, which holds at any distance.
static bool is_outward(LimbKind kind) { return kind == LIMB_FROND || kind == LIMB_TOOTH || kind == LIMB_EYE; }

void limbs_add(Scene *scene, const Figure *figure, float opacity) {
    const Plan *plan = figure->plan;
    float phase = phase_of(scene, figure->organism);
    float insides =
        opacity * smoothstep(INSIDES_FROM_PX, INSIDES_BY_PX, scene_open_layer(scene)->px_per_unit);
    for (int slot = 0, wombs = 0; slot < plan->count; slot++) {
        Limb limb = limb_of(figure, slot, phase);
        if (limb.kind == LIMB_TAIL) SCENE_PUSH(scene->strands, flagellum_of(figure, slot, limb));
        if (limb.kind == LIMB_MOUTH) add_cilia(scene, figure, slot, limb);
        if (limb.kind == LIMB_EYE) limb.aim = gaze_of(figure);
        if (limb.kind == LIMB_PUMP && insides > 0) limb.facing = grain_of(figure, slot);
        if (limb.kind == LIMB_WOMB) limb.aim.x = ripeness_of(figure, wombs++);
        if (limb.kind == LIMB_TOOTH) limb.activity = bite_of(figure, slot, limb.activity);
        limb.colour = colour_fade(limb.colour, is_outward(limb.kind) ? opacity : insides);
        if (limb.colour.a == 0) continue;
        if (insides > 0) add_links(scene, figure, slot, limb);
        SCENE_PUSH(scene->organs, limb);
    }
}

// The hindmost tails, or else mouths, of each third of the body from side to side.
Highlights limbs_choose_highlights(const Plan *plan) {
    Highlights highlights = {};
    for (int third = 0; third < HIGHLIGHTS; third++) {
        float best = -INFINITY;
        for (int slot = plan->count * third / HIGHLIGHTS; slot < plan->count * (third + 1) / HIGHLIGHTS;
             slot++) {
            const Organ *organ = &plan->organs[slot];
            if (organ->kind != ORGAN_TAIL && organ->kind != ORGAN_MOUTH) continue;
            float merit = (organ->kind == ORGAN_TAIL ? 4 * organ->strength : 0) - organ->outward.x;
            if (merit <= best) continue;
            best = merit;
            highlights.slots[highlights.count] = (u16)slot;
        }
        highlights.count += best > -INFINITY;
    }
    return highlights;
}

void limbs_add_highlights(Scene *scene, const Figure *figure, const Highlights *highlights) {
    float phase = phase_of(scene, figure->organism);
    for (int i = 0; i < highlights->count; i++) {
        Limb limb = limb_of(figure, highlights->slots[i], phase);
        if (limb.kind == LIMB_TAIL) {
            SCENE_PUSH(scene->strands, flagellum_of(figure, highlights->slots[i], limb));
        } else {
            limb.kind = LIMB_CILIA;
            limb.activity = figure->organism->motion.effort;
            SCENE_PUSH(scene->cilia, limb);
        }
    }
}
