#include "world/lanes/factory_archive.h"

#include "world/lanes/edits.h"
#include "world/lanes/junctions.h"
#include "world/organisms/organism.h"

#include <string.h>

constexpr float MOST = 1e7f;
constexpr float ANYWHERE = 2 * PHYSICS_REACH; // organisms circle their homes, even at the very edge

static void archive_current(Current *current, Archive *archive) {
    archive_u32(archive, &current->serial);
    path_archive(&current->path, archive);
    for (int kind = 0, kinds = archive_count(archive, KIND_COUNT); kind < kinds; kind++)
        archive_int(archive, &current->riders[kind], 0, PHYSICS_MAX_BODIES);
    archive_float(archive, &current->rate, 0, 1e9f);
    archive_u32(archive, &current->arrivals);
}

static void archive_mould(Mould *mould, Archive *archive) {
    archive_u32(archive, &mould->serial);
    ARCHIVE_KEY(archive, ORGANISM_KEYS, mould->kind);
    archive_bool(archive, &mould->awake);
    archive_bool(archive, &mould->working);
    archive_u8(archive, &mould->setting, KIND_COUNT);
    archive_u32(archive, &mould->ticks);
    archive_vec2(archive, &mould->home, ANYWHERE);
    archive_vec2(archive, &mould->position, ANYWHERE);
    archive_float(archive, &mould->angle, -TAU, TAU);
    archive_vec2(archive, &mould->target, ANYWHERE);
    archive_vec2(archive, &mould->errand, ANYWHERE);
}

static void archive_tally(Tally *tally, Archive *archive) {
    int kinds = archive_count(archive, KIND_COUNT);
    for (int kind = 0; kind < kinds; kind++) archive_u32(archive, &tally->delivered[kind]);
    for (int kind = 0; kind < kinds; kind++) archive_float(archive, &tally->made[kind], -1e9f, 1e9f);
    archive_u32(archive, &tally->carried);
    for (int second = 0, seconds = archive_count(archive, TALLY_SECONDS + 1); second < seconds; second++) {
        for (int kind = 0; kind < kinds; kind++) archive_u32(archive, &tally->recent[second][kind]);
        archive_u32(archive, &tally->recent_by_hand[second]);
    }
}

void factory_archive(Factory *factory, Archive *archive) {
    archive_u32(archive, &factory->next_serial);
    archive_float(archive, &factory->base_length, 0, MOST);
    archive_float(archive, &factory->rotifer_length, 0, MOST);
    archive_float(archive, &factory->half_width, 1, 100);
    archive_float(archive, &factory->speed, 0, BODY_MAX_SPEED);
    ARCHIVE_SECTION (archive, "tally") archive_tally(&factory->tally, archive);
    ARCHIVE_SECTION (archive, "currents") {
        archive_int(archive, &factory->current_count, 0, FACTORY_MAX_CURRENTS);
        ARCHIVE_ARRAY(archive, factory->currents, factory->current_count);
        for (int i = 0; i < factory->current_count; i++) archive_current(&factory->currents[i], archive);
    }
    ARCHIVE_SECTION (archive, "moulds") {
        archive_int(archive, &factory->mould_count, 0, FACTORY_MAX_MOULDS);
        ARCHIVE_ARRAY(archive, factory->moulds, factory->mould_count);
        for (int i = 0; i < factory->mould_count; i++) archive_mould(&factory->moulds[i], archive);
    }
    ARCHIVE_SECTION (archive, "edits") edits_archive(factory, archive);
    if (archive->reading && !archive->fault) junctions_find(factory);
}

static bool find_members(const Universe *universe, bool taken[][MOULD_MAX_SLOTS]) {
    const Factory *factory = &universe->factory;
    constexpr Cell EITHER = {.lane = UINT8_MAX, .mould = UINT16_MAX};
    Span all = {0, universe_count(universe)};
    EACH_CELL_WITH (body, universe_cells(universe), all, EITHER) {
        const Cell *cell = &universe_cells(universe)[body];
        if (cell->lane > factory->current_count || cell->mould > factory->mould_count) return false;
        if (cell->lane &&
            (cell->mould || cell->point >= path_segments(&factory->currents[cell->lane - 1].path))) {
            return false;
        }
        if (!cell->mould) continue;
        int mould = cell->mould - 1;
        if (cell->slot >= organism_plan(factory->moulds[mould].kind)->count || taken[mould][cell->slot])
            return false;
        taken[mould][cell->slot] = true;
    }
    return true;
}

void factory_archive_members(Universe *universe, Archive *archive) {
    bool taken[FACTORY_MAX_MOULDS][MOULD_MAX_SLOTS] = {};
    if (!archive_require(archive, find_members(universe, taken)) || !archive->reading) return;
    for (int i = 0; i < universe->factory.mould_count; i++) {
        memcpy(universe->factory.moulds[i].taken, taken[i], sizeof taken[i]);
    }
}
