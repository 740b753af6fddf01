// Which bodies are awake, held or asleep, by the regions that are watched.
#include "physics/pressure.h"
#include "physics/solver.h"

constexpr float WAKE_MARGIN = 12; // around what is watched, so that a slow step is never seen
constexpr u32 REVIEW_TICKS = 8;   // even the fastest body crosses only half of the rim in this time
constexpr u32 BEDTIME_TICKS = 32; // falling asleep costs a rebuild, so bodies do it together
constexpr float TAG_STEP = 8;

static int tag_step_of(float coordinate) { return (int)((coordinate + 2 * PHYSICS_REACH) * (1 / TAG_STEP)); }

Tag throttle_tag(Vec2 position) { return (Tag){(u8)tag_step_of(position.x), (u8)tag_step_of(position.y)}; }

static u8 tag_range(float low, float high) { return (u8)min_int(tag_step_of(high) - tag_step_of(low), 255); }

static v128_t splat_tag(Tag tag) { return wasm_u16x8_splat((u16)(tag.column | tag.row << 8)); }

int throttle_find_sleepers(const Physics *physics, Box box, int *found) {
    constexpr int TAGS = sizeof(v128_t) / sizeof(Tag);
    const Tag *tags = physics->solver->work->tags;
    int sleeper_count = physics->solver->sleeper_count;
    v128_t low = splat_tag(throttle_tag(box.low));
    v128_t range = splat_tag((Tag){tag_range(box.low.x, box.high.x), tag_range(box.low.y, box.high.y)});
    int count = 0;
    for (int first = 0; first < sleeper_count; first += TAGS) {
        v128_t beyond = wasm_u8x16_sub_sat(wasm_i8x16_sub(wasm_v128_load(tags + first), low), range);
        v128_t inside = wasm_i16x8_eq(beyond, wasm_i16x8_splat(0));
        if (!wasm_v128_any_true(inside)) continue;
        for (u32 bits = wasm_i16x8_bitmask(inside); bits; bits &= bits - 1) {
            found[count] = first + __builtin_ctz(bits);
            count += found[count] < sleeper_count;
        }
    }
    return count;
}

static void watch(Regions *regions, Disc disc) {
    regions_add_disc(regions, (Disc){disc.centre, disc.radius + WAKE_MARGIN});
}

static void map_awake_regions(const Physics *physics, const Step *step) {
    Regions *regions = &physics->solver->work->awake_regions;
    regions_clear(regions);
    for (int i = 0; i < step->watched_count; i++) watch(regions, step->watched[i]);
    const Hand *hand = &step->hand;
    if (hand->reach > 0)
        watch(regions, (Disc){hand->position, hand->reach + vec2_length(hand->velocity) * TICK_SECONDS});
    pressure_mark(&physics->solver->pressure, regions);
}

// They join the present bodies without a slot, and so are loose until the next rebuild.
static void fetch_sleepers(Physics *physics) {
    Solver *solver = physics->solver;
    Work *work = solver->work;
    int count = throttle_find_sleepers(physics, regions_bounds(&work->present_regions), work->list);
    for (int k = count - 1; k >= 0; k--) {
        int body = work->list[k];
        if (regions_hold(&work->present_regions, physics->bodies.position[body])) {
            bodies_swap(physics, body, --solver->sleeper_count);
        }
    }
}

// Whether a crowd that was all awake still is, judged by the boxes around runs of it.
static bool stays_awake(const Physics *physics) {
    constexpr int RUN = 32;
    const Work *work = physics->solver->work;
    const Bodies *bodies = &physics->bodies;
    for (int first = 0; first < bodies->count && work->all_awake; first += RUN) {
        int end = min_int(first + RUN, bodies->count);
        if (end - first == RUN) {
            f32x4 box = points_bounds(bodies->position + first, RUN);
            if (regions_cover(&work->awake_regions, (Box){{box[0], box[1]}, {box[2], box[3]}})) continue;
        }
        for (int i = first; i < end; i++) {
            if (!regions_hold(&work->awake_regions, bodies->position[i])) return false;
        }
    }
    return work->all_awake;
}

// Holds or releases each present body, and returns how many are beyond even the rim.
static int sort_present(Physics *physics) {
    Solver *solver = physics->solver;
    Work *work = solver->work;
    const Bodies bodies = physics->bodies;
    int far_count = 0;
    work->all_awake = solver->sleeper_count == 0;
    for (int i = solver->sleeper_count; i < bodies.count; i++) {
        Marks *marks = &solver->marks[i];
        if (regions_hold(&work->awake_regions, bodies.position[i])) {
            marks->flags &= (u8)~MARK_HELD;
            marks->held_since = 0;
            continue;
        }
        if (!(marks->flags & MARK_HELD)) marks->held_since = (u8)solver->tick;
        marks->flags |= MARK_HELD;
        work->all_awake = false;
        far_count += !regions_hold(&work->present_regions, bodies.position[i]);
    }
    return far_count;
}

static void put_to_sleep(Physics *physics) {
    Solver *solver = physics->solver;
    const Bodies *bodies = &physics->bodies;
    for (int i = solver->sleeper_count; i < bodies->count; i++) {
        if (regions_hold(&solver->work->present_regions, bodies->position[i])) continue;
        bodies->before[i] = bodies->position[i];
        solver->work->tags[i] = throttle_tag(bodies->position[i]);
        bodies_swap(physics, i, solver->sleeper_count++);
    }
    neighbours_forget(physics);
}

static void wake_all(Physics *physics) {
    Solver *solver = physics->solver;
    for (int i = 0; i < physics->bodies.count; i++) {
        solver->marks[i].flags &= (u8)~MARK_HELD;
        solver->marks[i].held_since = 0;
    }
    solver->sleeper_count = 0;
    solver->view_digest = 0;
    regions_clear(&solver->work->awake_regions);
}

void throttle_update(Physics *physics, const Step *step) {
    Solver *solver = physics->solver;
    Work *work = solver->work;
    if (step->watched_count == 0) {
        if (solver->view_digest) wake_all(physics);
        return;
    }
    map_awake_regions(physics, step);
    u64 digest = regions_digest(&work->awake_regions);
    if (digest == solver->view_digest && solver->tick % REVIEW_TICKS != 0) return;
    solver->view_digest = digest;
    regions_grow(&work->present_regions, &work->awake_regions);
    if (stays_awake(physics)) return;
    fetch_sleepers(physics);
    int far_count = sort_present(physics);
    int present_count = physics->bodies.count - solver->sleeper_count;
    int worthwhile = present_count / (solver->tick % BEDTIME_TICKS == 0 ? 32 : 2);
    if (far_count > worthwhile) put_to_sleep(physics);
}

int physics_regions(const Physics *physics, Disc view, Region *found, int most) {
    const Work *work = physics->solver ? physics->solver->work : nullptr;
    bool throttled = work && physics->solver->view_digest;
    Box box = box_around(view.centre, view.radius);
    int count = 0;
    for (int row = region_of(box.low.y); row <= region_of(box.high.y); row++) {
        for (int column = region_of(box.low.x); column <= region_of(box.high.x) && count < most; column++) {
            found[count++] = (Region){.corner = {region_edge(column), region_edge(row)},
                                      .awake = !throttled || regions_have(&work->awake_regions, column, row)};
        }
    }
    return count;
}
