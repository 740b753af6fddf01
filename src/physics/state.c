// Saving and loading. The anchors are stored in place of the pair list, which physics_reserve makes again.
#include "base/memory.h"
#include "physics/pressure.h"
#include "physics/solver.h"

#include <string.h>

constexpr float MOST_MOTION = 1e5f; // of a velocity or a thrust, which the caller may have set to anything
constexpr float MOST_DISH = 1e7f;
constexpr size_t BODY_BYTES = 3 * sizeof(Vec2) + sizeof(float) + 3;
constexpr size_t SUSPENDED_BODY_BYTES =
    4 * sizeof(Vec2) + 4 * sizeof(float) + sizeof(Cargo) + sizeof(Extra) + sizeof(Marks);

static bool all_between(const float *values, int count, float low, float high) {
    i32x4 sound = i32x4_splat(-1);
    for (int i = 0; i < count; i += LANES) {
        f32x4 four = f32x4_load(values + i);
        sound &= ((four >= low) & (four <= high)) | (LANE_INDEX >= count - i);
    }
    return !mask_any(~sound);
}

static void archive_floats(Archive *archive, void *values, int count, float low, float high) {
    archive_column(archive, values, count, sizeof(float), sizeof(float));
    archive_require(archive, archive->measuring || all_between(values, count, low, high));
}

static void archive_surroundings(Physics *physics, Archive *archive) {
    archive_float(archive, &physics->water.drag, 0, 1000);
    archive_float(archive, &physics->water.dish_radius, 0, MOST_DISH);
    archive_float(archive, &physics->water.pull, -1000, 1000);
    archive_float(archive, &physics->water.stickiness, 0, 1);
    archive_int(archive, &physics->obstacle_count, 0, PHYSICS_MAX_OBSTACLES);
    for (int i = 0; i < physics->obstacle_count; i++) {
        archive_vec2(archive, &physics->obstacles[i].centre, 4 * PHYSICS_REACH);
        archive_float(archive, &physics->obstacles[i].radius, 0, PHYSICS_REACH);
    }
}

static void archive_schedule(Solver *solver, Archive *archive) {
    archive_u32(archive, &solver->tick);
    archive_float(archive, &solver->debt, 0, 1e4f);
    archive_int(archive, &solver->age, 0, 1 << 16);
    archive_int(archive, &solver->substeps, LEAST_SUBSTEPS, MOST_SUBSTEPS);
    archive_float(archive, &solver->load, 0, 10);
    archive_u64(archive, &solver->view_digest);
    pressure_archive(&solver->pressure, archive);
}

// Sleepers are all held, and without throttling nothing is.
static bool marks_are_sound(const Solver *solver, int count) {
    u8 any = 0;
    u8 all_sleepers = MARK_HELD;
    for (int i = 0; i < count; i++) any |= solver->marks[i].flags;
    for (int i = 0; i < solver->sleeper_count; i++) all_sleepers &= solver->marks[i].flags;
    return all_sleepers && !(any & ~(solver->view_digest ? MARKS_UNTOUCHED | MARK_HELD : MARKS_UNTOUCHED));
}

static void archive_columns(Physics *physics, Archive *archive) {
    const Bodies *bodies = &physics->bodies;
    Solver *solver = physics->solver;
    archive_floats(archive, bodies->position, 2 * bodies->count, -PHYSICS_REACH, PHYSICS_REACH);
    archive_floats(archive, bodies->velocity, 2 * bodies->count, -MOST_MOTION, MOST_MOTION);
    archive_floats(archive, bodies->thrust, 2 * bodies->count, -MOST_MOTION, MOST_MOTION);
    archive_floats(archive, bodies->radius, bodies->count, BODY_MIN_RADIUS, BODY_MAX_RADIUS);
    ARCHIVE_FIELD(archive, solver->marks, bodies->count, flags);
    ARCHIVE_FIELD(archive, solver->marks, bodies->count, girth);
    ARCHIVE_FIELD(archive, solver->marks, bodies->count, held_since);
    archive_require(archive, archive->measuring || marks_are_sound(solver, bodies->count));

    Span slots = solver->grid.slots;
    int slot_count = slots.end - slots.first;
    archive_floats(archive, solver->grid.x + slots.first, slot_count, -PHYSICS_REACH - 4, PHYSICS_REACH + 4);
    archive_floats(archive, solver->grid.y + slots.first, slot_count, -PHYSICS_REACH - 4, PHYSICS_REACH + 4);
    archive_floats(archive, solver->grid.reach + slots.first, slot_count, 0, 2 * BODY_MAX_RADIUS);
}

static void archive_bodies(Physics *physics, Archive *archive) {
    Solver *solver = physics->solver;
    int *count = &physics->bodies.count;
    Span *slots = &solver->grid.slots;
    archive_int(archive, count, 0, PHYSICS_MAX_BODIES);
    archive_int(archive, &solver->sleeper_count, 0, *count);
    archive_int(archive, &slots->first, solver->sleeper_count, PHYSICS_MAX_BODIES);
    archive_int(archive, &slots->end, slots->first, PHYSICS_MAX_BODIES);
    size_t bytes = (size_t)*count * BODY_BYTES + (size_t)(slots->end - slots->first) * 3 * sizeof(float);
    size_t room = (size_t)max_int(*count, slots->end) + COLUMN_PADDING;
    if (!archive_expect(archive, bytes, sizeof(Solver) + room * SUSPENDED_BODY_BYTES)) return;
    // Stepping alone gives an anchor to each body that lacks one.
    if (archive->measuring)
        archive->size += (size_t)max_int(*count - (slots->end - slots->first), 0) * 3 * sizeof(float);
    if (archive->reading) storage_resize(physics, *count);
    if (physics->bodies.position) archive_columns(physics, archive);
}

static void archive_state(Physics *physics, Archive *archive) {
    ARCHIVE_SECTION (archive, "water") archive_surroundings(physics, archive);
    ARCHIVE_SECTION (archive, "solver") archive_schedule(physics->solver, archive);
    ARCHIVE_SECTION (archive, "bodies") archive_bodies(physics, archive);
}

void physics_allot(Physics *physics, int count) {
    assert(!physics->solver && count <= PHYSICS_MAX_BODIES);
    physics->solver = MEMORY_NEW(Solver, 1);
    physics->solver->substeps = LEAST_SUBSTEPS;
    physics->bodies.count = count;
    storage_resize(physics, count);
}

void physics_set_out(Physics *physics, int body, Disc disc) {
    physics->bodies.position[body] = physics->bodies.before[body] = disc.centre;
    physics->bodies.radius[body] = disc.radius;
    physics->solver->marks[body] = (Marks){.girth = (u8)girth_of(disc.radius)};
}

void physics_archive(Physics *physics, Archive *archive) {
    if (archive->reading) {
        assert(!physics->solver);
        physics->solver = MEMORY_NEW(Solver, 1);
        archive_state(physics, archive);
        if (archive->fault) {
            physics_free(physics);
            return;
        }
        memcpy(physics->bodies.before, physics->bodies.position,
               (size_t)physics->bodies.count * sizeof(Vec2));
    } else if (physics->solver) {
        archive_state(physics, archive);
    } else {
        Physics empty = *physics;
        empty.solver = &(Solver){.substeps = LEAST_SUBSTEPS};
        archive_state(&empty, archive);
    }
}
