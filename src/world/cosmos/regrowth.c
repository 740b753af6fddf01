#include "world/cosmos/regrowth.h"

#include "base/memory.h"

static bool has_flag(const Universe *universe, u64 cell, u8 flag) {
    int body = universe_find(universe, (u32)cell);
    return body >= 0 && (universe_cells(universe)[body].flags & flag);
}

// Whether the record names a cell or microbe that `parent` holds.
static bool follow_link(Cosmos *cosmos, const Place *parent, PlaceRecord record, Place *child) {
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
    archive_require(archive, cosmos->stored <= COSMOS_MAX_STORED);
}

static void note_open(Regrowth *regrowth, Place *place) {
    archive_require(regrowth->archive, !regrowth->open);
    regrowth->open = place;
}

void regrowth_add_founder(Regrowth *regrowth, Universe *stored, Universe *snapshot, bool open) {
    Archive *archive = regrowth->archive;
    Place *founder = regrowth->last = cosmos_add_founder(regrowth->cosmos);
    founder->stored = stored;
    founder->snapshot = snapshot;
    if (founder->inner_founder) settle_stored(regrowth->cosmos, founder->inner_founder, archive);
    if (archive->fault) return;
    cosmos_set_snapshot(regrowth->cosmos, founder, snapshot);
    if (open) note_open(regrowth, founder);
    founder->recipe.key = stored->key;
    archive_require(archive, has_flag(stored, FOUNDER_CELL, CELL_FOUNDER));
    if (snapshot)
        archive_require(archive,
                        snapshot->key == stored->key && has_flag(snapshot, FOUNDER_CELL, CELL_FOUNDER));
}

// The new place, or nullptr after a fault.
static Place *branch(Regrowth *regrowth, PlaceRecord record) {
    Archive *archive = regrowth->archive;
    Cosmos *cosmos = regrowth->cosmos;
    Place *parent = regrowth->last;
    if (archive->fault ||
        !archive_require(archive, record.levels >= 1 && record.levels <= parent->levels + 1))
        return nullptr;
    u64 sibling = 0;
    for (; parent->levels >= record.levels; parent = parent->parent) sibling = parent->cell;

    cosmos->links += record.kept;
    regrowth->visited += !record.kept;
    archive_require(archive, cosmos->links <= COSMOS_MAX_LINKS && regrowth->visited <= COSMOS_MAX_LEVELS);
    archive_require(archive, !record.kept || parent->kept);
    if (!archive_require(archive, record.cell > sibling && !place_child(parent, record.cell))) return nullptr;
    Place child = {};
    if (!archive_insist(archive, follow_link(cosmos, parent, record, &child),
                        "It leads into a cell that is not there."))
        return nullptr;
    child.kept = record.kept;
    return place_add(parent, child);
}

void regrowth_add_place(Regrowth *regrowth, PlaceRecord record, Universe *stored) {
    Place *place = branch(regrowth, record);
    if (!place) {
        universe_free(stored);
        return;
    }
    regrowth->last = place;
    if (record.open) note_open(regrowth, place);
    if (!stored) return;
    place->stored = stored;
    regrowth->cosmos->stored++;
    archive_require(regrowth->archive, record.kept && stored->key == place->recipe.key);
    settle_stored(regrowth->cosmos, place, regrowth->archive);
}

bool regrowth_finish(Regrowth *regrowth) {
    Cosmos *cosmos = regrowth->cosmos;
    if (!archive_require(regrowth->archive, regrowth->open) || !regrowth->open) return false;

    // A place that is not kept exists only while it is on the path.
    for (const Place *place = regrowth->open; place->parent; place = place->parent) {
        regrowth->visited -= !place->kept;
        cosmos->depth++;
    }
    if (!archive_require(regrowth->archive, regrowth->visited == 0)) return false;
    shelf_clear(&cosmos->shelf); // they were built before their kept cells were known
    cosmos->outermost = cosmos_founder(cosmos, cosmos->scale);
    cosmos_recount(cosmos, cosmos->founders[cosmos->scale]);

    // An open universe that has to be built is no part of what the save holds.
    size_t before = memory_in_use();
    cosmos_enter(cosmos, regrowth->open);
    if (regrowth->archive->limit) regrowth->archive->limit += memory_in_use() - before;
    return true;
}
