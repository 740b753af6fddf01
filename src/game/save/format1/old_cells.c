#include "game/save/format1/old_cells.h"

#include "base/memory.h"
#include "game/save/format1/fields.h"
#include "game/save/format1/old_organisms.h"
#include "world/habitats/body/body_cell.h"
#include "world/habitats/pond/pond_cell.h"

constexpr int MOST_BODIES = 1 << 20, MOST_OBSTACLES = 256, PRESSURE_FIELD_ACROSS = 256;
static_assert(MOST_BODIES <= PHYSICS_MAX_BODIES && MOST_OBSTACLES <= PHYSICS_MAX_OBSTACLES);

constexpr size_t BYTES_IN_FILE = 47, BYTES_IN_MEMORY = 100; // for each body
constexpr u8 MARK_GHOST = 1;

// By their bits, from the lowest. The last was for fry that make for a trail.
static const u8 FLAGS[] = {CELL_FED,   CELL_CROWDED,   CELL_FOUNDER, CELL_KEPT,
                           CELL_UNDER, CELL_ON_ERRAND, CELL_LED};

// A column for the id, and then one for each byte. Four of them had a second meaning in one habitat.
typedef struct {
    u32 id;
    u8 kind, flags, growth, axis, age, doze;
    u8 exposure; // in the Body: its dye
    u8 lane;
    u8 point; // for a stray of the Pond: how much longer it heeds the hand
    u8 mould;
    u8 slot; // for a free cell of the Pond: its youth
    u8 wait; // in the Body: its delay
} OldCell;

static void read_water(Archive *old, Physics *physics) {
    physics->water.drag = old_float(old);
    physics->water.dish_radius = old_float(old);
    physics->water.pull = old_float(old);
    physics->water.stickiness = old_float(old);
    physics->obstacle_count = old_count(old, MOST_OBSTACLES);
    for (int i = 0; i < physics->obstacle_count; i++) physics->obstacles[i] = old_disc(old);
}

static size_t read_span_length(Archive *old, int most) {
    int first = old_count(old, most), end = old_count(old, most);
    return archive_require(old, first <= end) ? (size_t)(end - first) : 0;
}

// What that release's solver kept from one step to the next. Today's starts afresh.
static void skip_solver(Archive *old) {
    constexpr size_t SCHEDULE_BYTES = 28, PRESSURE_BYTES = 16;
    old_skip(old, SCHEDULE_BYTES + PRESSURE_BYTES);
    size_t rows = read_span_length(old, PRESSURE_FIELD_ACROSS);
    old_skip(old, rows * read_span_length(old, PRESSURE_FIELD_ACROSS) * sizeof(float));
}

static void read_floats(Archive *old, void *floats, int count) {
    archive_column(old, floats, count, sizeof(float), sizeof(float));
}

static void read_bodies(Archive *old, Physics *physics) {
    int count = old_count(old, MOST_BODIES);
    old_skip(old, sizeof(int)); // how many were asleep
    size_t anchors = read_span_length(old, MOST_BODIES);
    if (!archive_expect(old, (size_t)count * BYTES_IN_FILE, (size_t)count * BYTES_IN_MEMORY)) count = 0;
    physics_allot(physics, count);
    Bodies *bodies = &physics->bodies;
    read_floats(old, bodies->position, 2 * count);
    read_floats(old, bodies->velocity, 2 * count);
    read_floats(old, bodies->thrust, 2 * count);
    read_floats(old, bodies->radius, count);
    const u8 *marks = archive_advance(old, 3 * (size_t)count);
    for (int body = 0; body < count && marks; body++) {
        float radius = bodies->radius[body];
        if (!archive_require(old, radius >= BODY_MIN_RADIUS && radius <= BODY_MAX_RADIUS)) return;
        physics_set_out(physics, body, (Disc){bodies->position[body], radius});
        physics_set_ghost(physics, body, marks[body] & MARK_GHOST);
    }
    old_skip(old, anchors * 3 * sizeof(float));
}

// Takes what only its habitat knew out of the record.
static void move_habitats_own(Universe *universe, int body, OldCell *was) {
    if (universe->habitat == HABITAT_POND) {
        pond_cells(universe)[body] =
            (PondCell){.youth = was->mould ? 0 : was->slot, .herded = was->lane ? 0 : was->point};
        if (!was->lane) was->point = 0;
    } else if (universe->habitat == HABITAT_BODY) {
        body_cells(&universe->physics.bodies)[body] = (BodyCell){.dye = was->exposure, .delay = was->wait};
        was->exposure = was->wait = 0;
    }
}

static Cell convert(OldCell was) {
    Cell cell = {.id = was.id,
                 .kind = was.kind,
                 .growth = was.growth,
                 .axis = was.axis,
                 .age = was.age,
                 .doze = was.doze,
                 .exposure = was.exposure,
                 .lane = was.lane,
                 .mould = was.mould,
                 .point = was.point,
                 .wait = was.wait};
    if (was.mould) cell.slot = was.slot;
    for (int bit = 0; bit < COUNT_OF(FLAGS); bit++) cell.flags |= was.flags >> bit & 1 ? FLAGS[bit] : 0;
    return cell;
}

void old_cells(Archive *old, Universe *universe) {
    read_water(old, &universe->physics);
    skip_solver(old);
    read_bodies(old, &universe->physics);
    if (universe->rules->has_extra) physics_grant_extra(&universe->physics);
    universe->cell_limit = old_int(old);

    int count = universe_count(universe);
    OldCell *cells = MEMORY_NEW(OldCell, count);
    ARCHIVE_FIELD(old, cells, count, id);
    for (size_t byte = offsetof(OldCell, kind); byte < sizeof(OldCell); byte++)
        archive_column(old, (u8 *)cells + byte, count, 1, sizeof(OldCell));
    for (int body = 0; body < count && archive_require(old, cells[body].kind < OLD_KINDS); body++) {
        move_habitats_own(universe, body, &cells[body]);
        universe_cells(universe)[body] = convert(cells[body]);
        if (cells[body].mould) old_member(old, &universe->fauna, &universe_cells(universe)[body]);
    }
    memory_free(cells);
}
