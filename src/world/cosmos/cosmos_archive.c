// The tree as bytes: each founder from the first scale out, followed by the places below it, parents first.
// Keys are not stored but derived again, and every link is checked against the universe that it leaves.
#include "world/core/universe_archive.h"
#include "world/cosmos/cosmos.h"

constexpr int MOST_CELLS = COSMOS_MAX_CELLS + PHYSICS_MAX_BODIES; // the births that crossed the limit stay

typedef struct {
    int levels;
    u64 cell;
    bool kept, stored, open;
} Record;

static void archive_record(Record *record, Archive *archive) {
    archive_int(archive, &record->levels, 1, COSMOS_MAX_LEVELS);
    archive_u64(archive, &record->cell);
    archive_bool(archive, &record->kept);
    archive_bool(archive, &record->stored);
    archive_bool(archive, &record->open);
}

static void write_founder(const Cosmos *cosmos, Place *founder, Archive *archive) {
    universe_archive(&founder->stored, archive);
    if (founder->snapshot) universe_archive(&founder->snapshot, archive);
    archive_bool(archive, &(bool){founder == cosmos->here});
    for (Place *place = place_walk(founder, founder); place; place = place_walk(founder, place)) {
        archive_bool(archive, &(bool){true});
        archive_record(
            &(Record){place->levels, place->cell, place->kept, place->stored, place == cosmos->here},
            archive);
        if (place->stored) universe_archive(&place->stored, archive);
    }
    archive_bool(archive, &(bool){false});
}

static bool has_flag(const Universe *universe, u64 cell, u8 flag) {
    int body = universe_find(universe, (u32)cell);
    return body >= 0 && (universe_cells(universe)[body].flags & flag);
}

// Whether the record names a cell or microbe that `parent` holds.
static bool follow_link(Cosmos *cosmos, const Place *parent, Record record, Place *child) {
    if (parent->stored) {
        bool needs_mark = record.kept && !id_is_microbe(record.cell);
        return (!needs_mark || has_flag(parent->stored, record.cell, CELL_KEPT)) &&
               cosmos_imagine(parent, parent->stored, record.cell, child);
    }
    const Universe *snapshot = cosmos_snapshot(cosmos, parent->recipe.scale);
    if (!snapshot)
        return cosmos_imagine(parent, cosmos_contents(cosmos, parent).universe, record.cell, child);
    // A variation has its snapshot's ids, and its microbes follow from its key, so it need not be built.
    Universe likeness = *snapshot;
    likeness.key = parent->recipe.key;
    return cosmos_imagine(parent, &likeness, record.cell, child);
}

static void settle_stored(Cosmos *cosmos, Place *place, Archive *archive) {
    if (archive->fault) return;
    place->extent = cosmos_measure(place->stored);
    cosmos_recount(cosmos, place);
    archive_require(archive, cosmos->stored <= COSMOS_MAX_STORED && cosmos->stored_cells <= MOST_CELLS);
}

typedef struct {
    Place *open;
    int visited; // places that are not kept
} Reading;

static void note_open(Reading *reading, Place *place, Archive *archive) {
    archive_require(archive, !reading->open);
    reading->open = place;
}

// Reads the place that follows `last`, and returns it; nullptr after a fault.
static Place *read_place(Cosmos *cosmos, Place *last, Reading *reading, Archive *archive) {
    Record record = {};
    archive_record(&record, archive);
    if (!archive_require(archive, record.levels <= last->levels + 1)) return nullptr;
    Place *parent = last;
    u64 sibling = 0;
    for (; parent->levels >= record.levels; parent = parent->parent) sibling = parent->cell;

    cosmos->links += record.kept;
    reading->visited += !record.kept;
    archive_require(archive, cosmos->links <= COSMOS_MAX_LINKS && reading->visited <= COSMOS_MAX_LEVELS);
    archive_require(archive, record.kept ? parent->kept : !record.stored);
    archive_require(archive, record.cell > sibling && !place_child(parent, record.cell));
    Place child = {};
    if (archive->fault || !archive_require(archive, follow_link(cosmos, parent, record, &child)))
        return nullptr;

    child.kept = record.kept;
    Place *place = place_add(parent, child);
    if (record.open) note_open(reading, place, archive);
    if (record.stored) {
        cosmos->stored++;
        universe_archive(&place->stored, archive);
        archive_require(archive, place->stored->key == place->recipe.key);
        settle_stored(cosmos, place, archive);
    }
    return archive->fault ? nullptr : place;
}

static void read_founder(Cosmos *cosmos, bool enclosed, Reading *reading, Archive *archive) {
    Place *founder = cosmos_add_founder(cosmos);
    if (founder->inner_founder) settle_stored(cosmos, founder->inner_founder, archive);
    universe_archive(&founder->stored, archive);
    if (enclosed) universe_archive(&founder->snapshot, archive);
    bool open = false;
    archive_bool(archive, &open);
    if (archive->fault) return;
    if (open) note_open(reading, founder, archive);
    founder->recipe.key = founder->stored->key;
    archive_require(archive, has_flag(founder->stored, FOUNDER_CELL, CELL_FOUNDER));
    archive_require(archive, !enclosed || (founder->snapshot->key == founder->recipe.key &&
                                           has_flag(founder->snapshot, FOUNDER_CELL, CELL_FOUNDER)));

    for (Place *last = founder; last;) {
        bool more = false;
        archive_bool(archive, &more);
        last = more ? read_place(cosmos, last, reading, archive) : nullptr;
    }
}

static void read_tree(Cosmos *cosmos, int scale, Archive *archive) {
    Reading reading = {};
    for (int i = 0; i <= scale && !archive->fault; i++) read_founder(cosmos, i < scale, &reading, archive);
    if (!archive_require(archive, reading.open) || !reading.open) return;

    // A place that is not kept exists only while it is on the path.
    for (const Place *place = reading.open; place->parent; place = place->parent) {
        reading.visited -= !place->kept;
        cosmos->depth++;
    }
    if (!archive_require(archive, reading.visited == 0)) return;
    shelf_clear(&cosmos->shelf); // they were built before their kept cells were known
    cosmos->outermost = cosmos_founder(cosmos, scale);
    cosmos_enter(cosmos, reading.open);
}

void cosmos_archive(Cosmos *cosmos, Archive *archive) {
    int scale = cosmos->scale;
    archive_int(archive, &scale, 0, COSMOS_MAX_STORED);
    if (archive->reading) {
        read_tree(cosmos, scale, archive);
    } else {
        for (int i = 0; i <= scale; i++) write_founder(cosmos, cosmos->founders[i], archive);
    }
    if (!cosmos->here || cosmos->here->stored) return;
    Look *look = &cosmos->open->look;
    archive_double(archive, &look->x, -LOOK_REACH, LOOK_REACH);
    archive_double(archive, &look->y, -LOOK_REACH, LOOK_REACH);
    archive_double(archive, &look->radius, 0, LOOK_REACH);
}
