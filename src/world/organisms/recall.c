#include "world/organisms/recall.h"

#include "world/organisms/fauna_archive.h"
#include "world/organisms/members.h"

static void take_out(Memento *memento, Universe *universe, int index) {
    const Organism *organism = &universe->fauna.organisms[index];
    memento_renew(memento, organism);
    Span all = {0, universe_count(universe)};
    EACH_CELL_WITH (body, universe_cells(universe), all, ANY_MEMBER) {
        const Cell *cell = &universe_cells(universe)[body];
        if (cell->mould == index + 1 && cell->slot < organism_first_spare(organism))
            memento->ids[cell->slot] = cell->id;
    }
    members_disband(universe, index);
}

// The cell with that id if it is still free, or else the nearest that can be spared; -1 if there is none.
static int find_stand_in(const Universe *universe, const Memento *memento, u32 id, bool own_only) {
    const Bodies *bodies = &universe->physics.bodies;
    int own = universe_find(universe, id);
    if (own >= 0 && !cells_of(bodies)[own].mould) return own;
    int nearest = -1;
    float least = INFINITY;
    for (int body = 0; body < bodies->count && !own_only; body++) {
        float distance2 = vec2_distance2(bodies->position[body], memento->organism.posture.position);
        if (distance2 >= least || cells_of(bodies)[body].mould || cell_is_precious(&cells_of(bodies)[body]))
            continue;
        least = distance2;
        nearest = body;
    }
    return nearest;
}

static void put_back(const Memento *memento, Universe *universe) {
    int index = fauna_add(&universe->fauna, &memento->organism);
    Organism *organism = &universe->fauna.organisms[index];
    const Plan *plan = organism->plan;
    bool filled[DRAWING_MOST_CELLS] = {};
    organism->lifted = true;
    organism->cargo = 0;
    // Its own come first, so that none of them is taken to stand in for another.
    for (int slot = 0; slot < organism_first_spare(organism); slot++) {
        int body = memento->ids[slot] ? find_stand_in(universe, memento, memento->ids[slot], true) : -1;
        if (body < 0) continue;
        if (slot < plan->count) filled[slot] = true;
        Kind kind = slot < plan->count ? plan->cells[slot].kind : universe_cells(universe)[body].kind;
        members_take(universe, index, body, slot < plan->count ? slot : plan->count + organism->cargo++,
                     kind);
    }
    for (int slot = 0; slot < plan->count; slot++) {
        if (filled[slot] || !memento->ids[slot]) continue;
        int body = find_stand_in(universe, memento, 0, false);
        if (body >= 0) members_take(universe, index, body, slot, plan->cells[slot].kind);
        organism->awake &= body >= 0;
    }
}

void recall_flip(Memento *memento, Universe *universe) {
    int index = fauna_find(&universe->fauna, memento->organism.serial);
    if (index >= 0) {
        take_out(memento, universe, index);
    } else if (universe->fauna.count < FAUNA_MOST_PLANTED) {
        put_back(memento, universe);
    }
}

void recall_swap(Memento *memento, Universe *universe) {
    int index = fauna_find(&universe->fauna, memento->organism.serial);
    if (index < 0) return;
    Organism *now = &universe->fauna.organisms[index], *then = &memento->organism;
    Organism before = *now;
    now->orders = then->orders;
    now->posture = then->posture;
    now->labour = then->labour;
    now->pathing = (Pathing){};
    now->grip = GRIP_NONE;
    then->orders = before.orders;
    then->posture = before.posture;
    then->labour = before.labour;
    members_lift(universe, index);
}

void recall_archive(Memento **place, Archive *archive) {
    ARCHIVE_ARRAY(archive, *place, 1);
    Memento *memento = *place;
    organism_archive(&memento->organism, archive);
    if (archive->fault) return;
    int slots = organism_first_spare(&memento->organism);
    ARCHIVE_ARRAY(archive, memento->ids, slots);
    archive_column(archive, memento->ids, slots, sizeof(u32), sizeof(u32));
}
