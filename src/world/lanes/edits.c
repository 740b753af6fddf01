#include "world/lanes/edits.h"

#include "base/memory.h"
#include "world/lanes/factory_rules.h"
#include "world/organisms/mould.h"
#include "world/organisms/organism.h"

#include <string.h>

// One thing that was built or erased. Undoing and redoing both just flip whether it is there.
struct Edit {
    u32 serial;
    bool is_mould;
    OrganismKind kind;
    Vec2 home;
    union {
        Path path;
        u32 members[MOULD_MAX_SLOTS]; // the ids that filled its slots, or 0, so that it can come back whole
    };
};

// Calls back those of its old cells that are still free and of the right kind.
static void recall_members(Universe *universe, int index, const Edit *edit) {
    const BodyPlan *plan = organism_plan(edit->kind);
    for (int slot = 0; slot < plan->count; slot++) {
        int body = edit->members[slot] ? universe_find(universe, edit->members[slot]) : -1;
        if (body < 0) continue;
        const Cell *cell = &universe_cells(universe)[body];
        if (!cell->mould && cell->kind == plan->kinds[slot]) mould_take(universe, index, body, slot);
    }
}

static void flip_mould(Universe *universe, Edit *edit) {
    Factory *factory = &universe->factory;
    for (int index = 0; index < factory->mould_count; index++) {
        if (factory->moulds[index].serial != edit->serial) continue;
        memset(edit->members, 0, sizeof edit->members);
        for (int body = 0; body < universe_count(universe); body++) {
            const Cell *cell = &universe_cells(universe)[body];
            if (cell->mould == index + 1) edit->members[cell->slot] = cell->id;
        }
        edit->home = factory->moulds[index].position;
        factory_remove_mould(universe, index);
        return;
    }
    if (factory->mould_count == FACTORY_MAX_MOULDS) return;
    recall_members(universe, factory_add_mould(universe, edit->kind, edit->home, edit->serial), edit);
}

static void flip_current(Universe *universe, const Edit *edit) {
    const Factory *factory = &universe->factory;
    for (int index = 0; index < factory->current_count; index++) {
        if (factory->currents[index].serial != edit->serial) continue;
        factory_remove_current(universe, index);
        return;
    }
    if (factory->current_count < FACTORY_MAX_CURRENTS)
        factory_add_current(universe, &edit->path, edit->serial);
}

static Vec2 flip(Universe *universe, Edit *edit) {
    if (edit->is_mould) {
        flip_mould(universe, edit);
        return edit->home;
    }
    flip_current(universe, edit);
    return edit->path.points[edit->path.count / 2];
}

Vec2 edits_undo(Universe *universe) {
    Factory *factory = &universe->factory;
    return flip(universe, &factory->edits[--factory->edits_done]);
}

Vec2 edits_redo(Universe *universe) {
    Factory *factory = &universe->factory;
    return flip(universe, &factory->edits[factory->edits_done++]);
}

static void perform(Universe *universe, Edit edit) {
    Factory *factory = &universe->factory;
    if (factory->edits_done == EDITS_KEPT) {
        memmove(factory->edits, factory->edits + 1, (size_t)--factory->edits_done * sizeof edit);
    }
    factory->edit_count = factory->edits_done + 1;
    MEMORY_RESIZE(factory->edits, factory->edit_count);
    factory->edits[factory->edits_done] = edit;
    edits_redo(universe);
}

void edits_draw(Universe *universe, const Path *path) {
    perform(universe, (Edit){.serial = universe->factory.next_serial++, .path = *path});
}

void edits_plant(Universe *universe, OrganismKind kind, Vec2 home) {
    u32 serial = universe->factory.next_serial++;
    perform(universe, (Edit){.serial = serial, .is_mould = true, .kind = kind, .home = home, .members = {}});
}

void edits_erase_current(Universe *universe, int index) {
    const Current *current = &universe->factory.currents[index];
    perform(universe, (Edit){.serial = current->serial, .path = current->path});
}

void edits_erase_mould(Universe *universe, int index) {
    const Mould *mould = &universe->factory.moulds[index];
    perform(universe, (Edit){.serial = mould->serial, .is_mould = true, .kind = mould->kind});
}

static void archive_edit(Edit *edit, Archive *archive) {
    archive_u32(archive, &edit->serial);
    archive_bool(archive, &edit->is_mould);
    if (!edit->is_mould) {
        path_archive(&edit->path, archive);
        return;
    }
    ARCHIVE_KEY(archive, ORGANISM_KEYS, edit->kind);
    archive_vec2(archive, &edit->home, 2 * PHYSICS_REACH);
    for (int slot = 0, slots = archive_count(archive, organism_plan(edit->kind)->count); slot < slots; slot++)
        archive_u32(archive, &edit->members[slot]);
}

void edits_archive(Factory *factory, Archive *archive) {
    archive_int(archive, &factory->edit_count, 0, EDITS_KEPT);
    archive_int(archive, &factory->edits_done, 0, factory->edit_count);
    ARCHIVE_ARRAY(archive, factory->edits, factory->edit_count);
    for (int i = 0; i < factory->edit_count; i++) archive_edit(&factory->edits[i], archive);
}
