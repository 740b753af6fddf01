#include "world/cosmos/cosmos_archive.h"

#include "world/core/universe_archive.h"
#include "world/cosmos/regrowth.h"
#include "world/generate/generation.h"

typedef struct {
    Universe *stored, *snapshot;
    bool open;
    int places; // that follow it
} FounderRecord;

static void archive_founder(FounderRecord *founder, bool enclosed, Archive *archive) {
    ARCHIVE_SECTION (archive, "founder") {
        archive_bool(archive, &founder->open);
        archive_int(archive, &founder->places, 0, COSMOS_MAX_LINKS + COSMOS_MAX_LEVELS);
        universe_archive(&founder->stored, archive);
        if (enclosed) universe_archive(&founder->snapshot, archive);
    }
}

static void archive_place(PlaceRecord *record, Universe **stored, Archive *archive) {
    ARCHIVE_SECTION (archive, "place") {
        archive_int(archive, &record->levels, 1, COSMOS_MAX_LEVELS);
        archive_u64(archive, &record->cell);
        archive_bool(archive, &record->kept);
        archive_bool(archive, &record->open);
        ARCHIVE_SECTION_IF (archive, "changed", *stored) universe_archive(stored, archive);
    }
}

static void write_founder(const Cosmos *cosmos, Place *founder, Archive *archive) {
    FounderRecord record = {founder->stored, founder->snapshot, founder == cosmos->here, 0};
    for (Place *place = founder; (place = place_walk(founder, place));) record.places++;
    archive_founder(&record, founder->snapshot, archive);
    for (Place *place = founder; (place = place_walk(founder, place));) {
        archive_place(&(PlaceRecord){place->levels, place->cell, place->kept, place == cosmos->here},
                      &place->stored, archive);
    }
}

static void read_founder(Regrowth *regrowth, bool enclosed, Archive *archive) {
    FounderRecord founder = {};
    archive_founder(&founder, enclosed, archive);
    regrowth_add_founder(regrowth, founder.stored, founder.snapshot, founder.open);
    for (int i = 0; i < founder.places && !archive->fault; i++) {
        PlaceRecord record = {};
        Universe *stored = nullptr;
        archive_place(&record, &stored, archive);
        regrowth_add_place(regrowth, record, stored);
    }
}

static void archive_cut(Cost *cut, Archive *archive) {
    for (int resource = 0, count = archive_count(archive, COST_COUNT); resource < count; resource++) {
        int amount = (int)cut->of[resource];
        archive_int(archive, &amount, 0, (int)COST_MOST.of[resource]);
        cut->of[resource] = amount;
    }
}

// It takes the place of the universe that the visit began from.
static void read_visit(Cosmos *cosmos, Archive *archive) {
    Universe *visit = nullptr;
    universe_archive(&visit, archive);
    bool sound = !archive->fault && visit->key == cosmos->open->key && visit->rules == cosmos->open->rules;
    for (const Place *inside = cosmos->here->first_child; inside && sound; inside = inside->next) {
        sound = cosmos_imagine(cosmos->here, visit, inside->cell, &(Place){});
        cosmos_mark_kept(visit, inside->cell, true);
    }
    cosmos->is_visiting = archive_require(archive, sound);
    universe_free(sound ? cosmos->open : visit);
    if (!sound) return;
    cosmos->open = visit;
    cosmos->here->extent = max_float(cosmos->here->extent, cosmos_measure(visit));
}

void cosmos_archive(Cosmos *cosmos, Archive *archive) {
    archive_int(archive, &cosmos->generation, 1, GENERATION);
    int founders = cosmos->scale + 1;
    archive_int(archive, &founders, 1, COSMOS_MAX_STORED + 1);
    ARCHIVE_SECTION (archive, "budget") archive_cut(&cosmos->budget_cut, archive);
    if (archive->reading) {
        Regrowth regrowth = {.cosmos = cosmos, .archive = archive};
        for (int i = 0; i < founders && !archive->fault; i++)
            read_founder(&regrowth, i + 1 < founders, archive);
        if (!regrowth_finish(&regrowth)) return;
    } else {
        for (int i = 0; i < founders; i++) write_founder(cosmos, cosmos->founders[i], archive);
    }
    if (cosmos->here->stored) return;
    ARCHIVE_SECTION_IF (archive, "visit", cosmos->is_visiting) {
        if (archive->reading)
            read_visit(cosmos, archive);
        else
            universe_archive(&cosmos->open, archive);
    }
    if (cosmos->is_visiting) return;
    ARCHIVE_SECTION (archive, "look") {
        Look *look = &cosmos->open->look;
        archive_double(archive, &look->x, -LOOK_REACH, LOOK_REACH);
        archive_double(archive, &look->y, -LOOK_REACH, LOOK_REACH);
        archive_double(archive, &look->radius, 0, LOOK_REACH);
    }
}
