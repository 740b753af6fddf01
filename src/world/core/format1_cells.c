#include "world/core/format1_cells.h"

#include "base/memory.h"
#include "world/habitats/body/body_cell.h"
#include "world/habitats/pond/pond_cell.h"

#include <string.h>

typedef struct {
    u32 id;
    u8 as_in_cell[6]; // from `kind` to `doze`
    u8 exposure;      // in the Body: its dye
    u8 lane;
    u8 point; // for one that rides no trail of the Pond: `herded`
    u8 mould;
    u8 slot; // for a free cell of the Pond: its youth
    u8 wait; // in the Body: its delay
} Record;

static_assert(sizeof(Record) == ARCHIVE_RECORD_BYTES &&
              offsetof(Record, exposure) == offsetof(Cell, exposure));

static Record pack(const Universe *universe, int body) {
    const Cell *cell = &universe_cells(universe)[body];
    Record record = {.mould = (u8)cell->mould};
    memcpy(&record, cell, offsetof(Record, point));
    if (cell->mould) {
        record.slot = (u8)cell->slot;
    } else {
        record.point = cell->point;
        record.wait = cell->wait;
    }
    if (universe->habitat == HABITAT_POND) {
        if (!cell->lane) record.point = pond_cells(universe)[body].herded;
        if (!cell->mould) record.slot = pond_cells(universe)[body].youth;
    } else if (universe->habitat == HABITAT_BODY) {
        record.exposure = body_cells(&universe->physics.bodies)[body].dye;
        record.wait = body_cells(&universe->physics.bodies)[body].delay;
    }
    return record;
}

static void unpack(Universe *universe, int body, Record record) {
    if (universe->habitat == HABITAT_POND) {
        pond_cells(universe)[body] =
            (PondCell){.youth = record.mould ? 0 : record.slot, .herded = record.lane ? 0 : record.point};
        if (!record.lane) record.point = 0;
    } else if (universe->habitat == HABITAT_BODY) {
        body_cells(&universe->physics.bodies)[body] =
            (BodyCell){.dye = record.exposure, .delay = record.wait};
        record.exposure = record.wait = 0;
    }
    Cell *cell = &universe_cells(universe)[body];
    *cell = (Cell){.mould = record.mould, .point = record.point, .wait = record.wait};
    memcpy(cell, &record, offsetof(Record, point));
    if (record.mould) cell->slot = record.slot;
}

void format1_archive_cells(Universe *universe, Archive *archive) {
    int count = universe_count(universe);
    Record *records = MEMORY_NEW(Record, count);
    for (int body = 0; body < count && !archive->reading; body++) records[body] = pack(universe, body);
    ARCHIVE_FIELD(archive, records, count, id);
    archive_byte_columns(archive, records, count, sizeof records->id);
    for (int body = 0; body < count && archive->reading; body++) unpack(universe, body, records[body]);
    memory_free(records);
}
