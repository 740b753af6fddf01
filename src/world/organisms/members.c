#include "world/organisms/members.h"

#include "world/lanes/riding.h"

#include <string.h>

constexpr u8 SHRUNK_AGE = 190; // leaves it time to swell again, without looking newborn

Muster members_muster(Arena *scratch, const Universe *universe) {
    const Fauna *fauna = &universe->fauna;
    Muster muster = {ARENA_NEW(scratch, int, fauna->count + 1),
                     .turns = ARENA_NEW(scratch, int, fauna->count + 1),
                     .any_loose = ARENA_NEW(scratch, bool, fauna->count)};
    for (int i = 0; i < fauna->count; i++)
        muster.first[i + 1] = muster.first[i] + organism_slots(&fauna->organisms[i]);
    size_t bytes = (size_t)(muster.first[fauna->count] + LANES) * sizeof(int); // read four at a time
    muster.bodies = memset(arena_peek(scratch, bytes), NO_MEMBER, bytes);
    arena_keep(scratch, bytes);

    bool *has_turn = ARENA_NEW(scratch, bool, fauna->count);
    int turn_count = 0;
    const Cell *cells = universe_cells(universe);
    Span left = {0, universe_count(universe)};
    while ((left.first = cells_next_with(cells, left, ANY_MEMBER)) < left.end) {
        for (; left.first < left.end && cells[left.first].mould; left.first++) {
            const Cell *cell = &cells[left.first];
            int organism = cell->mould - 1;
            muster.bodies[muster.first[organism] + cell->slot] = left.first;
            muster.turns[turn_count] = organism;
            turn_count += !has_turn[organism];
            has_turn[organism] = true;
            if (cell->flags & CELL_UNDER)
                muster.any_loose[organism] |= cell->slot < fauna->organisms[organism].plan->count;
        }
    }
    for (int organism = 0; organism < fauna->count; organism++) {
        if (!has_turn[organism]) muster.turns[turn_count++] = organism;
    }
    return muster;
}

u32 members_heart(const Universe *universe, const Muster *muster, int organism) {
    const Plan *plan = universe->fauna.organisms[organism].plan;
    const int *members = muster_of(muster, organism);
    u32 id = 0;
    float least = INFINITY;
    for (int slot = 0; slot < plan->count; slot++) {
        float distance2 = vec2_length2(plan->organs[slot].place);
        if (members[slot] < 0 || distance2 >= least) continue;
        least = distance2;
        id = universe_cells(universe)[members[slot]].id;
    }
    return id;
}

bool members_may_take(const Universe *universe, const Cell *cell) {
    if (cell->mould || cell_is_precious(cell) || cell->growth > CELL_PINCHES) return false;
    return !cell->lane ||
           riding_can_spare(&universe->factory, &universe->factory.currents[cell->lane - 1], cell);
}

void members_take(Universe *universe, int organism, int body, int slot, Kind kind) {
    Cell *cell = &universe_cells(universe)[body];
    if (cell->lane) riding_leave(universe, body, 0);
    cell->mould = (u16)(organism + 1);
    cell->slot = (u16)slot;
    cell->kind = kind;
    cell->flags = (cell->flags & (CELL_FOUNDER | CELL_KEPT)) | CELL_UNDER;
    cell->growth = cell->exposure = 0;
    cell->age = UINT8_MAX;
    Bodies *bodies = &universe->physics.bodies;
    bodies->thrust[body] = (Vec2){};
    if (bodies->extra) bodies->extra[body] = (Extra){};
    physics_set_ghost(&universe->physics, body, true);
}

void members_release(Universe *universe, int body) {
    Cell *cell = &universe_cells(universe)[body];
    cell->mould = cell->slot = 0;
    cell->flags = (cell->flags & (u8)~CELL_UNDER) | CELL_ESCAPING;
    cell->age = SHRUNK_AGE;
    physics_set_ghost(&universe->physics, body, false);
    physics_set_permeable(&universe->physics, body, false);
}

static int add_awake(Fauna *fauna, const Organism *mould) {
    int index = fauna_add(fauna, mould);
    Organism *organism = &fauna->organisms[index];
    memset(organism->lacks, 0, sizeof organism->lacks);
    organism->awake = true;
    return index;
}

int members_spawn(Universe *universe, const Organism *mould) {
    int index = add_awake(&universe->fauna, mould);
    const Organism *organism = &universe->fauna.organisms[index];
    const Plan *plan = organism->plan;
    for (int slot = 0; slot < plan->count; slot++) {
        Vec2 place = posture_place(&organism->posture, plan->organs[slot].place);
        Kind kind = plan->cells[slot].kind;
        members_take(universe, index, universe_add_cell(universe, kind, place, MEMBER_RADIUS), slot, kind);
    }
    return index;
}

void members_gather(Universe *universe, const Organism *mould, const int *strays) {
    int index = add_awake(&universe->fauna, mould);
    for (int slot = 0; slot < mould->plan->count; slot++)
        members_take(universe, index, strays[slot], slot, mould->plan->cells[slot].kind);
}

int members_bud(Universe *universe, int parent, Plan *plan) {
    constexpr float FOLDED = 0.35f; // as a share of its size
    constexpr float PARTING_SPEED = 7;
    constexpr int PARTING_TICKS = 80;
    const Organism *mother = &universe->fauna.organisms[parent];
    Vec2 away = vec2_scale(vec2_perp(mother->posture.heading), universe->factory.next_serial % 2 ? 1 : -1);
    Organism young =
        fauna_mould(plan, mother->orders.job, mother->posture.position, universe->factory.next_serial++);
    young.posture.heading = away;
    young.motion.shove = vec2_scale(away, PARTING_SPEED);
    young.motion.slip_ticks = PARTING_TICKS;
    young.vitals = (Vitals){true, mother->vitals.species, mother->vitals.generation + 1,
                            .changes = mother->vitals.changes};

    int first = universe_count(universe), index = members_spawn(universe, &young);
    for (int slot = 0; slot < plan->count; slot++) {
        physics_move(&universe->physics, first + slot,
                     posture_place(&young.posture, vec2_scale(plan->organs[slot].place, FOLDED)));
        universe->physics.bodies.radius[first + slot] = FOLDED * MEMBER_RADIUS;
    }
    return index;
}

void members_unload(Universe *universe, int organism) {
    Organism *self = &universe->fauna.organisms[organism];
    Span all = {0, universe_count(universe)};
    EACH_CELL_WITH (body, universe_cells(universe), all, ANY_MEMBER) {
        const Cell *cell = &universe_cells(universe)[body];
        bool is_cargo = cell->slot >= self->plan->count && cell->slot < organism_first_spare(self);
        if (cell->mould == organism + 1 && is_cargo) members_release(universe, body);
    }
    self->cargo = 0;
}

void members_lift(Universe *universe, int organism) {
    Cell *cells = universe_cells(universe);
    Span all = {0, universe_count(universe)};
    EACH_CELL_WITH (body, cells, all, ANY_MEMBER) {
        if (cells[body].mould != organism + 1) continue;
        cells[body].flags |= CELL_UNDER;
        physics_set_ghost(&universe->physics, body, true);
    }
    universe->fauna.organisms[organism].lifted = true;
}

void members_disband(Universe *universe, int organism) {
    Fauna *fauna = &universe->fauna;
    Cell *cells = universe_cells(universe);
    Span all = {0, universe_count(universe)};
    EACH_CELL_WITH (body, cells, all, ANY_MEMBER) {
        if (cells[body].mould == organism + 1) members_release(universe, body);
        if (cells[body].mould == fauna->count) cells[body].mould = (u16)(organism + 1);
    }
    plan_release(fauna->organisms[organism].plan);
    plan_release(fauna->organisms[organism].next_plan);
    fauna->organisms[organism] = fauna->organisms[--fauna->count];
}
