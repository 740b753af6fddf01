#include "world/organisms/mould.h"

#include "world/core/kinds.h"
#include "world/core/nearby.h"
#include "world/organisms/members.h"
#include "world/organisms/room.h"

#include <string.h>

constexpr u32 INTAKE_TICKS = 5; // it takes one cell in this time, so that it is seen to fill
constexpr int LARGE_PLAN = 100; // cells; a larger one takes several at once
constexpr int PATIENCE_TICKS = 20 * TICKS_PER_SECOND;
constexpr u32 CALLING_TICKS = 3 * INTAKE_TICKS;

static int total_of(const int *lacks) {
    int total = 0;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) total += lacks[kind];
    return total;
}

// Water that makes Nerves but has no minerals, as a pond, could otherwise never grow a tooth.
static bool stem_will_do(const Universe *universe, const Traits *traits, Kind kind) {
    return traits->of[TRAIT_TOTIPOTENCE] > 0 ||
           (!kinds_are_made(universe, kind) && kinds_are_made(universe, KIND_NERVE));
}

bool mould_can_get(const Universe *universe, const Traits *traits, Kind kind) {
    return kind == KIND_STEM || kinds_are_made(universe, kind) || stem_will_do(universe, traits, kind) ||
           universe->rules->organisms.embedded || traits->of[TRAIT_CHANGELINGS] > 0;
}

// What a cell of this kind would become, or KIND_COUNT if it is not wanted. With Totipotence, a Stem that
// has no place of its own becomes whichever kind is lacking.
static Kind wanted_as(const Shift *shift, Kind kind) {
    const int *lacks = shift->self->lacks;
    if (lacks[kind] > 0) return kind;
    bool is_in_flesh = shift->universe->rules->organisms.embedded; // where any cell will do
    if (kind != KIND_STEM && !is_in_flesh) return KIND_COUNT;
    kind = KIND_STEM;
    while (kind < KIND_COUNT &&
           !(lacks[kind] > 0 && (is_in_flesh || stem_will_do(shift->universe, shift->tick.traits, kind))))
        kind++;
    return kind;
}

static void take(Shift *shift, int body, int slot, Kind kind) {
    members_take(shift->universe, shift->index, body, slot, kind);
    shift->members[slot] = body;
    shift->self->lacks[kind]--;
    shift->any_loose = true;
    events_add(shift->tick.events, EVENT_FILL, shift->universe->physics.bodies.position[body]);
}

static void count_empty_slots(const Plan *plan, const int *members, int *lacks) {
    memset(lacks, 0, KIND_COUNT * sizeof *lacks);
    for (int slot = 0; slot < plan->count; slot++) lacks[plan->cells[slot].kind] += members[slot] < 0;
}

// The nearest cell in all the water that it lacks and may take, or -1.
static int find_wanted(const Shift *shift) {
    const Bodies *bodies = &shift->universe->physics.bodies;
    int nearest = -1;
    float least = INFINITY;
    for (int body = 0; body < bodies->count; body++) {
        float distance2 = vec2_distance2(bodies->position[body], shift_position(shift));
        const Cell *cell = &cells_of(bodies)[body];
        if (distance2 >= least || wanted_as(shift, cell->kind) == KIND_COUNT ||
            !members_may_take(shift->universe, cell))
            continue;
        least = distance2;
        nearest = body;
    }
    return nearest;
}

static bool fill_a_slot(Shift *shift, int body) {
    const Cell *cell = &universe_cells(shift->universe)[body];
    Kind kind = members_may_take(shift->universe, cell) ? wanted_as(shift, cell->kind) : KIND_COUNT;
    if (kind == KIND_COUNT) return false;
    int slot = 0;
    while (shift->members[slot] >= 0 || shift->plan->cells[slot].kind != kind) slot++;
    take(shift, body, slot, kind);
    return true;
}

// Cells that pass are the quick way to fill. One that has waited long calls the rest, as a refit does.
static void call_from_afar(Shift *shift) {
    int *waited = &shift->self->labour.stage_ticks;
    *waited = min_int(*waited + (int)INTAKE_TICKS, PATIENCE_TICKS);
    int body =
        *waited == PATIENCE_TICKS && shift->universe->ticks % CALLING_TICKS == 0 ? find_wanted(shift) : -1;
    if (body >= 0) fill_a_slot(shift, body);
}

void mould_fill(Shift *shift, const Craft *craft) {
    Universe *universe = shift->universe;
    Organism *self = shift->self;
    if (universe->ticks % INTAKE_TICKS != 0) return;
    count_empty_slots(shift->plan, shift->members, self->lacks);
    Nearby nearby = nearby_cells(&shift->scratch, universe, organism_intake(self));
    for (int i = 0, left = 1 + shift->plan->count / (LARGE_PLAN + 1); i < nearby.count && left > 0; i++)
        left -= fill_a_slot(shift, nearby.bodies[i]);
    call_from_afar(shift);
    if (total_of(self->lacks) > 0) return;
    self->awake = true;
    shift_begin_stage(shift, 0);
    if (craft && craft->roams) self->orders.home = room_find_clearing(shift);
    events_add(shift->tick.events, EVENT_WAKE, self->posture.position);
}

// The nearest of `members` to `place` that is of that kind, or of any for KIND_COUNT. It leaves the list.
static int draft(const Universe *universe, int *members, int count, Kind kind, Vec2 place) {
    int nearest = -1;
    float least = INFINITY;
    for (int i = 0; i < count; i++) {
        if (members[i] < 0 || (kind != KIND_COUNT && universe_cells(universe)[members[i]].kind != kind))
            continue;
        float distance2 = vec2_distance2(universe->physics.bodies.position[members[i]], place);
        if (distance2 >= least) continue;
        least = distance2;
        nearest = i;
    }
    if (nearest < 0) return NO_MEMBER;
    int body = members[nearest];
    members[nearest] = NO_MEMBER;
    return body;
}

// Deals an organism's cells out to the slots of its next plan, and sets the rest free. In a free refit a cell
// of any kind will do, and the body grows what it still lacks.
static void take_shape(Universe *universe, int index, int *members) {
    Organism *self = &universe->fauna.organisms[index];
    const Plan *plan = self->next_plan;
    int count = organism_slots(self);
    int dealt[DRAWING_MOST_CELLS];
    for (int slot = 0; slot < plan->count; slot++)
        dealt[slot] = draft(universe, members, count, plan->cells[slot].kind,
                            posture_place(&self->posture, plan->organs[slot].place));
    for (int slot = 0; slot < plan->count; slot++) {
        Vec2 place = posture_place(&self->posture, plan->organs[slot].place);
        if (dealt[slot] < 0 && self->refit_is_free)
            dealt[slot] = draft(universe, members, count, KIND_COUNT, place);
        if (dealt[slot] < 0 && self->refit_is_free && universe_has_room(universe))
            dealt[slot] = universe_add_cell(universe, KIND_STEM, self->posture.position, CELL_NEWBORN_RADIUS);
        if (dealt[slot] >= 0) members_take(universe, index, dealt[slot], slot, plan->cells[slot].kind);
    }
    for (int i = 0; i < count; i++) {
        if (members[i] >= 0) members_release(universe, members[i]);
    }
    count_empty_slots(plan, dealt, self->lacks);
    plan_release(self->plan);
    self->plan = self->next_plan;
    self->next_plan = nullptr;
    self->refit_is_free = false;
    self->cargo = 0;
    self->lifted = true;
}

// Sets its `lacks`, and returns whether all the spares that it has called are with it.
static bool take_stock(const Shift *shift) {
    Organism *self = shift->self;
    const Bodies *bodies = &shift->universe->physics.bodies;
    bool gathered = true;
    memcpy(self->lacks, self->next_plan->needs, sizeof self->lacks);
    for (int slot = 0; slot < organism_slots(self); slot++) {
        int body = shift->members[slot];
        bool is_cargo = slot >= shift->plan->count && slot < organism_first_spare(self);
        if (body < 0 || is_cargo) continue;
        int *lacks = &self->lacks[cells_of(bodies)[body].kind];
        *lacks = max_int(*lacks - 1, 0);
        gathered &= vec2_within(bodies->position[body], self->posture.position, shift->plan->radius + 10);
    }
    return gathered;
}

static void call_spare(Shift *shift) {
    int nearest = find_wanted(shift), slot = organism_first_spare(shift->self);
    while (slot < organism_slots(shift->self) && shift->members[slot] >= 0) slot++;
    if (nearest >= 0 && slot < organism_slots(shift->self))
        take(shift, nearest, slot, wanted_as(shift, universe_cells(shift->universe)[nearest].kind));
}

bool mould_refit(Shift *shift) {
    Organism *self = shift->self;
    if (!self->refit_is_free && !shift_every(shift, INTAKE_TICKS)) return false;
    bool gathered = take_stock(shift);
    int room = shift->universe->cell_limit - shift->universe->room_withheld - universe_count(shift->universe);
    bool can_grow = self->refit_is_free && self->next_plan->count - shift->plan->count <= room;
    if (!can_grow && total_of(self->lacks) > 0) {
        call_spare(shift);
        return false;
    }
    if (!gathered && !can_grow) return false;
    if (!self->refit_is_free) events_add(shift->tick.events, EVENT_WAKE, self->posture.position);
    take_shape(shift->universe, shift->index, shift->members);
    return true;
}

void mould_order_refit(Universe *universe, int organism, Plan *plan, Arena scratch) {
    Organism *self = &universe->fauna.organisms[organism];
    if (self->next_plan && plans_look_alike(self->next_plan, plan)) { // only the name is new
        plan_share(plan);
        plan_release(self->next_plan);
        self->next_plan = plan;
        return;
    }
    Arena first = scratch; // the second muster takes this one's place
    Muster muster = members_muster(&first, universe);
    int *members = muster_of(&muster, organism);
    for (int slot = organism_first_spare(self); slot < organism_slots(self); slot++) {
        if (members[slot] >= 0) members_release(universe, members[slot]);
    }
    plan_share(plan);
    plan_release(self->next_plan);
    self->next_plan = nullptr;
    self->refit_is_free = false;
    if (plans_look_alike(self->plan, plan)) {
        plan_release(self->plan);
        self->plan = plan;
        count_empty_slots(plan, members, self->lacks);
        return;
    }
    self->next_plan = plan;
    if (self->awake) return;
    muster = members_muster(&scratch, universe);
    take_shape(universe, organism, muster_of(&muster, organism));
}
