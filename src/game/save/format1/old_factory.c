#include "game/save/format1/old_factory.h"

#include "base/memory.h"
#include "game/save/format1/fields.h"
#include "game/save/format1/old_organisms.h"

constexpr int MOST_CURRENTS = 120, MOST_POINTS = 240, MOST_EDITS = 180, TALLY_ROWS = 11;
static_assert(MOST_CURRENTS <= FACTORY_MAX_CURRENTS && MOST_POINTS <= PATH_MAX_POINTS);
static_assert(TALLY_ROWS == TALLY_SECONDS + 1);

void old_points(Archive *old, Path *path) {
    path->count = old_count(old, MOST_POINTS);
    for (int i = 0; i < path->count; i++) path->points[i] = old_vec2(old);
}

static void read_path(Archive *old, Path *path) {
    path->closed = old_bool(old);
    old_points(old, path);
}

static void read_tally(Archive *old, Tally *tally) {
    for (int kind = 0; kind < OLD_KINDS; kind++) tally->delivered[kind] = old_u32(old);
    tally->carried = old_u32(old);
    for (int second = 0; second < TALLY_ROWS; second++) {
        for (int kind = 0; kind < OLD_KINDS; kind++) tally->recent[second][kind] = old_u32(old);
        tally->recent_by_hand[second] = old_u32(old);
        // It kept no count of what was made, so what it delivered is taken on trust.
        for (int kind = 0; kind < OLD_KINDS; kind++)
            tally->made[kind] += (float)tally->recent[second][kind] / (TALLY_ROWS - 1);
    }
}

static void read_current(Archive *old, Current *current) {
    current->serial = old_u32(old);
    read_path(old, &current->path);
    for (int kind = 0; kind < OLD_KINDS; kind++) current->riders[kind] = old_int(old);
    current->rate = old_float(old);
    current->arrivals = old_u32(old);
}

static void skip_edits(Archive *old) {
    int count = old_count(old, MOST_EDITS);
    old_skip(old, sizeof(int)); // how many were not undone
    for (int i = 0; i < count; i++) {
        old_skip(old, sizeof(u32)); // its serial
        if (old_bool(old)) {
            old_skip_mould_edit(old);
        } else {
            read_path(old, &(Path){});
        }
    }
}

void old_factory(Archive *old, Universe *universe) {
    Factory *factory = &universe->factory;
    factory->next_serial = old_u32(old);
    factory->base_length = old_float(old);
    factory->driven_length = old_float(old);
    factory->half_width = old_float(old);
    factory->speed = old_float(old);
    read_tally(old, &factory->tally);
    factory->current_count = old_count(old, MOST_CURRENTS);
    factory->currents = MEMORY_NEW(Current, factory->current_count);
    for (int i = 0; i < factory->current_count; i++) read_current(old, &factory->currents[i]);
    old_moulds(old, &universe->fauna);
    skip_edits(old);
}
