#include "world/core/universe_archive.h"

#include "base/memory.h"
#include "base/records.h"
#include "world/habitats/habitats.h"
#include "world/lanes/factory_archive.h"
#include "world/organisms/fauna_archive.h"

static const RecordField CELL_FIELDS[] = {
    RECORD_FIELD(Cell, id),     RECORD_FIELD(Cell, kind),     RECORD_FIELD(Cell, flags),
    RECORD_FIELD(Cell, growth), RECORD_FIELD(Cell, axis),     RECORD_FIELD(Cell, age),
    RECORD_FIELD(Cell, doze),   RECORD_FIELD(Cell, exposure), RECORD_FIELD(Cell, lane),
    RECORD_FIELD(Cell, mould),  RECORD_FIELD(Cell, slot),
};
static_assert(sizeof(Cell) == RECORD_BYTES);

static const char *field_key(int row) { return CELL_FIELDS[row].key; }

// A radix sort. Returns whichever array holds the result.
static u32 *sort_ids(u32 *ids, u32 *spare, int count, u32 highest) {
    for (int shift = 0; shift < 32 && highest >> shift; shift += 8) {
        int starts[257] = {};
        for (int i = 0; i < count; i++) starts[(ids[i] >> shift & 255) + 1]++;
        for (int digit = 0; digit < 256; digit++) starts[digit + 1] += starts[digit];
        for (int i = 0; i < count; i++) spare[starts[ids[i] >> shift & 255]++] = ids[i];
        u32 *sorted = spare;
        spare = ids;
        ids = sorted;
    }
    return ids;
}

static bool differ_by_sorting(const Cell *cells, int count, u32 next_id) {
    u32 *ids = MEMORY_NEW(u32, 2 * count);
    for (int i = 0; i < count; i++) ids[i] = cells[i].id;
    const u32 *sorted = sort_ids(ids, ids + count, count, next_id);
    bool differ = true;
    for (int i = 1; i < count; i++) differ &= sorted[i] != sorted[i - 1];
    memory_free(ids);
    return differ;
}

static bool differ_by_ticking_off(const Cell *cells, int count, u32 next_id) {
    u32 *seen = MEMORY_NEW(u32, next_id / 32 + 1);
    u32 repeated = 0;
    for (int i = 0; i < count; i++) {
        u32 bit = 1u << cells[i].id % 32;
        repeated |= seen[cells[i].id / 32] & bit;
        seen[cells[i].id / 32] |= bit;
    }
    memory_free(seen);
    return !repeated;
}

static bool cells_are_sound(const Universe *universe) {
    int count = universe_count(universe);
    const Cell *cells = universe_cells(universe);
    u32 next_id = universe->next_id;
    bool in_range = true;
    for (int i = 0; i < count; i++)
        in_range &= (cells[i].kind < KIND_COUNT) & (cells[i].id - 1 < next_id - 1);
    if (!in_range || next_id == 0) return false;
    // Every autosave does this within a frame. A bit for each id is quickest, unless nearly all have gone.
    bool dense = next_id / 64 < (u32)count;
    return dense ? differ_by_ticking_off(cells, count, next_id) : differ_by_sorting(cells, count, next_id);
}

static void archive_cells(Universe *universe, Archive *archive) {
    int count = universe_count(universe);
    archive_u32(archive, &universe->next_id);
    archive_int(archive, &universe->cell_limit, max_int(count, 1), PHYSICS_MAX_BODIES);
    if (universe->rules->has_extra) physics_grant_extra(&universe->physics);
    records_archive(archive, universe_cells(universe), count, CELL_FIELDS,
                    (KeyTable){field_key, COUNT_OF(CELL_FIELDS)});
    if (archive->fault || archive->measuring ||
        (count > 0 && !archive_require(archive, cells_are_sound(universe))))
        return;
    archive_require(archive, factory_riders_are_sound(universe) && fauna_members_are_sound(universe));
}

static void archive_attention(Universe *universe, Archive *archive) {
    archive_double(archive, &universe->look.x, -LOOK_REACH, LOOK_REACH);
    archive_double(archive, &universe->look.y, -LOOK_REACH, LOOK_REACH);
    archive_double(archive, &universe->look.radius, 0, LOOK_REACH);
    archive_vec2(archive, &universe->hand.position, PHYSICS_REACH);
    archive_vec2(archive, &universe->hand.velocity, HAND_MAX_SPEED);
    archive_float(archive, &universe->hand.reach, 0, HAND_MAX_REACH);
    archive_u8(archive, &universe->stroke_ticks, STROKE_LINGERS_TICKS + 1);
}

static void archive_parts(Universe *universe, Archive *archive) {
    archive_u64(archive, &universe->key);
    ARCHIVE_KEY(archive, HABITAT_KEYS, universe->habitat);
    if (archive->reading) universe_settle(universe, HABITATS[universe->habitat]);
    archive_expect(archive, 0, universe->rules->state_size);
    archive_double(archive, &universe->worth, 0, WORTH_LIMIT);
    archive_u32(archive, &universe->ticks);
    archive_u64(archive, &universe->random.state);
    ARCHIVE_SECTION (archive, "attention") archive_attention(universe, archive);
    ARCHIVE_SECTION (archive, "terrain") terrain_archive(&universe->terrain, archive);
    ARCHIVE_SECTION (archive, "factory") factory_archive(&universe->factory, archive);
    ARCHIVE_SECTION_IF (archive, "organisms", universe->fauna.count > 0)
        fauna_archive(&universe->fauna, archive);
    ARCHIVE_SECTION (archive, "physics") physics_archive(&universe->physics, archive);
    ARCHIVE_SECTION (archive, "cells") archive_cells(universe, archive);
    ARCHIVE_SECTION (archive, "names") names_archive(&universe->names, archive);
    if (!universe->rules->archive) return;
    ARCHIVE_SECTION (archive, "habitat") universe->rules->archive(universe, archive);
}

void universe_archive(Universe **place, Archive *archive) {
    ARCHIVE_ARRAY(archive, *place, 1);
    assert(*place);
    ARCHIVE_SECTION (archive, "universe") archive_parts(*place, archive);
}

Universe *universe_copy(Universe *universe) {
    Archive writer = {};
    universe_archive(&universe, &writer);
    Archive reader = archive_reader(writer.bytes, writer.size);
    Universe *copy = nullptr;
    universe_archive(&copy, &reader);
    assert(!writer.fault && !reader.fault);
    archive_free(&writer);
    return copy;
}
