#include "world/lanes/edits.h"

#include "base/memory.h"
#include "world/lanes/factory_rules.h"
#include "world/lanes/riding.h"
#include "world/organisms/recall.h"

#include <string.h>

static void flip_current(Universe *universe, Edit *edit) {
    Factory *factory = &universe->factory;
    for (int index = 0; index < factory->current_count; index++) {
        if (factory->currents[index].serial != edit->serial) continue;
        edit->rank = (u8)(index + 1);
        edit->rate = factory->currents[index].rate;
        factory_remove_current(universe, index);
        return;
    }
    if (factory->current_count == FACTORY_MAX_CURRENTS) return;
    int index = edit->rank ? min_int(edit->rank - 1, factory->current_count) : factory->current_count;
    factory_insert_current(universe, index, &edit->path, edit->serial);
    factory->currents[index].rate = edit->rate;
}

static Vec2 flip(Universe *universe, Edit *edit) {
    if (edit->kind != EDIT_CURRENT) {
        (edit->kind == EDIT_ORDERS ? recall_swap : recall_flip)(edit->memento, universe);
        return edit->memento->organism.posture.position;
    }
    flip_current(universe, edit);
    return edit->path.points[edit->path.count / 2];
}

static bool is_within_a_step(const Factory *factory) {
    return edits_can_undo(factory) && edits_can_redo(factory) &&
           factory->edits[factory->edits_done].continues;
}

// Riders ride on, wherever a lane has been rebuilt beneath them.
static Vec2 take_step(Universe *universe, bool forward) {
    Factory *factory = &universe->factory;
    const Cell *cells = universe_cells(universe);
    Span all = {0, universe_count(universe)};
    u32 *ridden = MEMORY_NEW(u32, all.end); // the serial of each rider's current
    EACH_CELL_WITH (body, cells, all, ANY_RIDER)
        ridden[body] = factory->currents[cells[body].lane - 1].serial;
    Vec2 place;
    int flips = 0;
    do {
        place = flip(universe, &factory->edits[forward ? factory->edits_done++ : --factory->edits_done]);
        flips++;
    } while (is_within_a_step(factory));
    for (int body = 0; body < all.end && flips > 1 && !factory->rules.is_mesh; body++) {
        if (ridden[body] && !cells[body].lane) riding_board_again(universe, body, ridden[body]);
    }
    memory_free(ridden);
    return place;
}

Vec2 edits_undo(Universe *universe) { return take_step(universe, false); }

Vec2 edits_redo(Universe *universe) { return take_step(universe, true); }

// Adds an edit to the step that is about to be taken, and forgets the oldest step if there is no room.
static void record(Factory *factory, Edit edit) {
    if (factory->edit_count == EDITS_KEPT) {
        int oldest = 1;
        while (oldest < factory->edits_done && factory->edits[oldest].continues) oldest++;
        for (int i = 0; i < oldest; i++) memento_free(factory->edits[i].memento);
        factory->edit_count -= oldest;
        factory->edits_done -= oldest;
        memmove(factory->edits, factory->edits + oldest, (size_t)factory->edit_count * sizeof edit);
    }
    edit.continues = factory->edit_count > factory->edits_done;
    MEMORY_RESIZE(factory->edits, factory->edit_count + 1);
    factory->edits[factory->edit_count++] = edit;
}

static void perform(Universe *universe, Edit edit) {
    factory_drop_edits(&universe->factory, universe->factory.edits_done);
    record(&universe->factory, edit);
    edits_redo(universe);
}

// Lanes keep the order of the currents that they come from, and new ones are last.
static void record_additions(Factory *factory, const Draft *draft) {
    int rank = 0;
    for (int origin = 0; origin <= DRAFT_NEW; origin++) {
        for (const DraftLane *lane = draft->lanes; lane < draft->lanes + draft->count; lane++) {
            if (lane->origin != origin) continue;
            rank++;
            if (!lane->changed) continue;
            bool is_new = origin == DRAFT_NEW;
            record(factory,
                   (Edit){.serial = is_new ? factory->next_serial++ : factory->currents[origin].serial,
                          .rank = (u8)rank,
                          .rate = is_new ? 0 : factory->currents[origin].rate,
                          .path = lane->path});
        }
    }
}

void edits_rebuild(Universe *universe, const Draft *draft) {
    Factory *factory = &universe->factory;
    factory_drop_edits(factory, factory->edits_done);
    for (int i = factory->current_count - 1; i >= 0; i--) {
        const Current *current = &factory->currents[i];
        if (!draft_keeps(draft, i)) record(factory, (Edit){.serial = current->serial, .path = current->path});
    }
    record_additions(factory, draft);
    if (edits_can_redo(factory)) edits_redo(universe);
}

void edits_plant(Universe *universe, Plan *plan, JobKind job, Vec2 home) {
    Organism mould = fauna_mould(plan, job, home, universe->factory.next_serial++);
    perform(universe, (Edit){EDIT_ORGANISM, .memento = memento_new(&mould)});
}

void edits_erase_current(Universe *universe, int index) {
    const Current *current = &universe->factory.currents[index];
    perform(universe, (Edit){.serial = current->serial, .path = current->path});
}

void edits_erase_organism(Universe *universe, int index) {
    perform(universe, (Edit){EDIT_ORGANISM, .memento = memento_new(&universe->fauna.organisms[index])});
}

void edits_note_orders(Universe *universe, int index) {
    Factory *factory = &universe->factory;
    factory_drop_edits(factory, factory->edits_done);
    record(factory, (Edit){EDIT_ORDERS, .memento = memento_new(&universe->fauna.organisms[index])});
    factory->edits_done++;
}

static void archive_edit(Edit *edit, Archive *archive) {
    archive_u8(archive, &edit->kind, EDIT_KIND_COUNT);
    archive_bool(archive, &edit->continues);
    if (edit->kind != EDIT_CURRENT) {
        recall_archive(&edit->memento, archive);
        return;
    }
    archive_u32(archive, &edit->serial);
    archive_u8(archive, &edit->rank, FACTORY_MAX_CURRENTS + 1);
    archive_float(archive, &edit->rate, 0, 1e9f);
    path_archive(&edit->path, archive);
}

void edits_archive(Factory *factory, Archive *archive) {
    archive_int(archive, &factory->edit_count, 0, EDITS_KEPT);
    archive_int(archive, &factory->edits_done, 0, factory->edit_count);
    ARCHIVE_ARRAY(archive, factory->edits, factory->edit_count);
    for (int i = 0; i < factory->edit_count; i++) archive_edit(&factory->edits[i], archive);
}
