// A universe as bytes.
#include "base/memory.h"
#include "world/universe.h"

#include <stdlib.h>

static int compare_ids(const void *a, const void *b) {
    u32 left = *(const u32 *)a;
    u32 right = *(const u32 *)b;
    return (left > right) - (left < right);
}

static bool ids_are_sound(const Universe *universe) {
    int count = universe_count(universe);
    u32 *ids = MEMORY_NEW(u32, count);
    for (int i = 0; i < count; i++) ids[i] = universe_cells(universe)[i].id;
    qsort(ids, (size_t)count, sizeof *ids, compare_ids);
    bool sound = true;
    for (int i = 0; i < count; i++) sound &= ids[i] > (i ? ids[i - 1] : 0) && ids[i] < universe->next_id;
    memory_free(ids);
    return sound;
}

static void archive_cells(Universe *universe, Archive *archive) {
    Cell *cells = universe_cells(universe);
    int count = universe_count(universe);
    if (count == 0 || (archive->reading && archive->fault)) return;
    ARCHIVE_FIELD(archive, cells, count, id);
    ARCHIVE_FIELD(archive, cells, count, kind);
    ARCHIVE_FIELD(archive, cells, count, flags);
    ARCHIVE_FIELD(archive, cells, count, growth);
    ARCHIVE_FIELD(archive, cells, count, axis);
    ARCHIVE_FIELD(archive, cells, count, age);
    ARCHIVE_FIELD(archive, cells, count, doze);
    ARCHIVE_FIELD(archive, cells, count, exposure);
    ARCHIVE_FIELD(archive, cells, count, lane);
    ARCHIVE_FIELD(archive, cells, count, point);
    ARCHIVE_FIELD(archive, cells, count, mould);
    ARCHIVE_FIELD(archive, cells, count, slot);
    ARCHIVE_FIELD(archive, cells, count, wait);
    if (!archive->reading) return;
    for (int i = 0; i < count; i++) archive_require(archive, cells[i].kind < KIND_COUNT);
    archive_require(archive, !archive->fault && factory_adopt_cells(universe));
    archive_require(archive, ids_are_sound(universe));
}

static void archive_attention(Universe *universe, Archive *archive) {
    archive_double(archive, &universe->look.x, -LOOK_REACH, LOOK_REACH);
    archive_double(archive, &universe->look.y, -LOOK_REACH, LOOK_REACH);
    archive_double(archive, &universe->look.radius, 0, LOOK_REACH);
    archive_vec2(archive, &universe->hand.position, PHYSICS_REACH);
    archive_vec2(archive, &universe->hand.velocity, HAND_MAX_SPEED);
    archive_float(archive, &universe->hand.reach, 0, HAND_MAX_REACH);
}

void universe_archive(Universe **place, Archive *archive) {
    if (archive->reading) *place = MEMORY_NEW(Universe, 1);
    Universe *universe = *place;
    archive_u64(archive, &universe->key);
    archive_u8(archive, &universe->habitat, HABITAT_COUNT);
    archive_double(archive, &universe->worth, 0, WORTH_LIMIT);
    archive_u32(archive, &universe->ticks);
    archive_u32(archive, &universe->next_id);
    archive_u64(archive, &universe->random.state);
    archive_attention(universe, archive);
    terrain_archive(&universe->terrain, archive);
    factory_archive(&universe->factory, archive);
    physics_archive(&universe->physics, archive);
    archive_int(archive, &universe->cell_limit, max_int(universe_count(universe), 1), PHYSICS_MAX_BODIES);
    archive_cells(universe, archive);
    names_archive(&universe->names, archive);

    const Habitat *habitat = HABITATS[universe->habitat];
    if (archive->reading) universe->state = memory_new(1, habitat->state_size);
    if (habitat->archive) habitat->archive(universe, archive);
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
