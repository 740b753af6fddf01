#include "world/lanes/factory_archive.h"

#include "world/lanes/edits.h"
#include "world/lanes/junctions.h"

constexpr float MOST = 1e7f;

static void archive_current(Current *current, Archive *archive) {
    archive_u32(archive, &current->serial);
    path_archive(&current->path, archive);
    for (int kind = 0, kinds = archive_count(archive, KIND_COUNT); kind < kinds; kind++)
        archive_int(archive, &current->riders[kind], 0, PHYSICS_MAX_BODIES);
    archive_float(archive, &current->rate, 0, 1e9f);
    archive_u32(archive, &current->arrivals);
}

static void archive_tally(Tally *tally, Archive *archive) {
    int kinds = archive_count(archive, KIND_COUNT);
    for (int kind = 0; kind < kinds; kind++) archive_u32(archive, &tally->delivered[kind]);
    for (int kind = 0; kind < kinds; kind++) archive_float(archive, &tally->made[kind], -1e9f, 1e9f);
    for (int kind = 0; kind < kinds; kind++) archive_float(archive, &tally->ferried[kind], 0, 1e9f);
    archive_u32(archive, &tally->carried);
    for (int second = 0, seconds = archive_count(archive, TALLY_SECONDS + 1); second < seconds; second++) {
        for (int kind = 0; kind < kinds; kind++) archive_u32(archive, &tally->recent[second][kind]);
        archive_u32(archive, &tally->recent_by_hand[second]);
    }
}

void factory_archive(Factory *factory, Archive *archive) {
    archive_u32(archive, &factory->next_serial);
    archive_float(archive, &factory->base_length, 0, MOST);
    archive_float(archive, &factory->driven_length, 0, MOST);
    archive_float(archive, &factory->half_width, 1, 100);
    archive_float(archive, &factory->speed, 0, BODY_MAX_SPEED);
    ARCHIVE_SECTION (archive, "tally") archive_tally(&factory->tally, archive);
    ARCHIVE_SECTION (archive, "currents") {
        archive_int(archive, &factory->current_count, 0, FACTORY_MAX_CURRENTS);
        ARCHIVE_ARRAY(archive, factory->currents, factory->current_count);
        for (int i = 0; i < factory->current_count; i++) archive_current(&factory->currents[i], archive);
    }
    ARCHIVE_SECTION (archive, "edits") edits_archive(factory, archive);
    if (archive->reading && !archive->fault) junctions_find(factory);
}

bool factory_riders_are_sound(const Universe *universe) {
    const Factory *factory = &universe->factory;
    Span all = {0, universe_count(universe)};
    EACH_CELL_WITH (body, universe_cells(universe), all, ANY_RIDER) {
        const Cell *cell = &universe_cells(universe)[body];
        if (cell->lane > factory->current_count ||
            cell->point >= path_segments(&factory->currents[cell->lane - 1].path))
            return false;
    }
    return true;
}
