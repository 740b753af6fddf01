#include "world/organisms/fauna_archive.h"

#include "base/memory.h"

constexpr float ANYWHERE = 2 * PHYSICS_REACH; // organisms circle their homes, even at the very edge
constexpr float MOST_SPEED = 1000, MOST_WORK = 1e7f;
constexpr int MOST_TICKS = 1 << 20;

static void archive_twist(Twist *twist, Archive *archive) {
    for (int axis = 0; axis < 3; axis++) archive_float(archive, &twist->raw[axis], -MOST_SPEED, MOST_SPEED);
}

static void archive_movement(Posture *posture, Exertion *motion, Archive *archive) {
    archive_vec2(archive, &posture->position, ANYWHERE);
    archive_vec2(archive, &posture->heading, 1.01f);
    archive_vec2(archive, &posture->squash, 1);
    archive_vec2(archive, &posture->wave, 2);
    archive_float(archive, &posture->swell, 0, 1);
    archive_twist(&motion->wish, archive);
    archive_twist(&motion->stroke, archive);
    archive_vec2(archive, &motion->velocity, MOST_SPEED);
    archive_vec2(archive, &motion->squash_rate, MOST_SPEED);
    archive_vec2(archive, &motion->beat, 1.01f);
    archive_float(archive, &motion->effort, 0, 1.01f);
    archive_vec2(archive, &motion->shove, 100);
    archive_vec2(archive, &motion->touched_at, ANYWHERE);
    archive_int(archive, &motion->slip_ticks, 0, MOST_TICKS);
}

static void archive_pathing(Pathing *pathing, Archive *archive) {
    archive_vec2(archive, &pathing->next, 4 * ANYWHERE);
    archive_int(archive, &pathing->ticks_left, 0, MOST_TICKS);
    archive_bool(archive, &pathing->detours);
    archive_bool(archive, &pathing->closed);
    archive_vec2(archive, &pathing->milestone, 2 * ANYWHERE);
    archive_int(archive, &pathing->wriggle_ticks, 0, MOST_TICKS);
    archive_int(archive, &pathing->caution, 0, 100);
}

static void archive_orders(Orders *orders, Archive *archive) {
    ARCHIVE_KEY(archive, JOB_KEYS, orders->job);
    archive_vec2(archive, &orders->home, ANYWHERE);
    archive_bool(archive, &orders->has_route);
    for (int end = 0; end < COUNT_OF(orders->route); end++)
        archive_vec2(archive, &orders->route[end], ANYWHERE);
    archive_u8(archive, &orders->picks, KIND_COUNT);
}

static void archive_labour(Labour *labour, Archive *archive) {
    archive_bool(archive, &labour->employed);
    archive_bool(archive, &labour->working);
    archive_u8(archive, &labour->stage, UINT8_MAX);
    archive_int(archive, &labour->stage_ticks, 0, MOST_TICKS);
    archive_vec2(archive, &labour->target, ANYWHERE);
    archive_vec2(archive, &labour->errand, ANYWHERE);
    archive_float(archive, &labour->credit, 0, MOST_WORK);
    archive_float(archive, &labour->store, 0, MOST_WORK);
    archive_float(archive, &labour->power, 0, 4);
    archive_double(archive, &labour->done, -WORTH_LIMIT, WORTH_LIMIT);
    archive_double(archive, &labour->counted, -WORTH_LIMIT, WORTH_LIMIT);
    archive_float(archive, &labour->rate, -MOST_WORK, MOST_WORK);
    for (int i = 0, count = archive_count(archive, HINDRANCES); i < count; i++)
        archive_float(archive, &labour->hindered[i], 0, 1.01f);
}

static void archive_vitals(Vitals *vitals, Archive *archive) {
    archive_bool(archive, &vitals->is_wild);
    if (!vitals->is_wild) return;
    archive_u8(archive, &vitals->species, UINT8_MAX + 1);
    archive_u32(archive, &vitals->generation);
    archive_u32(archive, &vitals->changes);
    archive_float(archive, &vitals->energy, -MOST_WORK, MOST_WORK);
    archive_float(archive, &vitals->wounds, 0, 1);
    archive_u32(archive, &vitals->quarry);
}

static void archive_all_but_plans(Organism *organism, Archive *archive) {
    archive_u32(archive, &organism->serial);
    archive_bool(archive, &organism->refit_is_free);
    archive_bool(archive, &organism->awake);
    archive_bool(archive, &organism->lifted);
    archive_u8(archive, &organism->grip, GRIP_COUNT);
    archive_u32(archive, &organism->ticks);
    for (int kind = 0, kinds = archive_count(archive, KIND_COUNT); kind < kinds; kind++)
        archive_int(archive, &organism->lacks[kind], 0, DRAWING_MOST_CELLS);
    archive_int(archive, &organism->cargo, 0, organism->plan ? plan_room(organism->plan) : 0);
    archive_movement(&organism->posture, &organism->motion, archive);
    archive_pathing(&organism->pathing, archive);
    archive_orders(&organism->orders, archive);
    archive_labour(&organism->labour, archive);
    archive_vitals(&organism->vitals, archive);
}

void organism_archive(Organism *organism, Archive *archive) {
    bool refits = organism->next_plan;
    plan_archive(&organism->plan, archive);
    archive_bool(archive, &refits);
    if (refits) plan_archive(&organism->next_plan, archive);
    archive_all_but_plans(organism, archive);
}

// The plans that have been met so far. Each use of one is its place here, and the first brings the plan.
typedef struct {
    Plan **plans;
    u64 *digests;
    int count;
} Met;

static void archive_use(Met *met, Plan **plan, Archive *archive) {
    int place = 0;
    while (!archive->reading && place < met->count && met->digests[place] != (*plan)->digest) place++;
    archive_int(archive, &place, 0, met->count);
    if (place < met->count) {
        if (archive->reading) *plan = plan_share(met->plans[place]);
        return;
    }
    plan_archive(plan, archive);
    if (!*plan) return;
    met->plans[met->count] = *plan;
    met->digests[met->count++] = (*plan)->digest;
}

void fauna_archive(Fauna *fauna, Archive *archive) {
    archive_int(archive, &fauna->count, 0, FAUNA_MOST);
    if (fauna->count == 0) return;
    ARCHIVE_ARRAY(archive, fauna->organisms, fauna->count);
    if (archive->reading) fauna->capacity = fauna->count;
    Met met = {MEMORY_NEW(Plan *, 2 * fauna->count), .digests = MEMORY_NEW(u64, 2 * fauna->count)};
    for (int i = 0; i < fauna->count && !archive->fault; i++) {
        Organism *organism = &fauna->organisms[i];
        bool refits = organism->next_plan;
        archive_use(&met, &organism->plan, archive);
        archive_bool(archive, &refits);
        if (refits) archive_use(&met, &organism->next_plan, archive);
        archive_all_but_plans(organism, archive);
    }
    memory_free((void *)met.plans);
    memory_free(met.digests);
}

static bool claim_slots(const Universe *universe, const int *first, bool *taken) {
    const Fauna *fauna = &universe->fauna;
    Span all = {0, universe_count(universe)};
    EACH_CELL_WITH (body, universe_cells(universe), all, ANY_MEMBER) {
        const Cell *cell = &universe_cells(universe)[body];
        if (cell->lane || cell->mould > fauna->count || (cell->flags & CELL_FED)) return false;
        int slot = first[cell->mould - 1] + cell->slot;
        if (slot >= first[cell->mould] || taken[slot]) return false;
        taken[slot] = true;
    }
    return true;
}

bool fauna_members_are_sound(const Universe *universe) {
    const Fauna *fauna = &universe->fauna;
    int *first = MEMORY_NEW(int, fauna->count + 1);
    for (int i = 0; i < fauna->count; i++) first[i + 1] = first[i] + organism_slots(&fauna->organisms[i]);
    bool sound = first[fauna->count] <= FAUNA_MOST_SLOTS;
    EACH_ORGANISM(organism, fauna) sound &= !organism->vitals.is_wild || universe->rules->organisms.wildlife;
    bool *taken = MEMORY_NEW(bool, sound ? first[fauna->count] : 0);
    sound = sound && claim_slots(universe, first, taken);
    memory_free(first);
    memory_free(taken);
    return sound;
}
