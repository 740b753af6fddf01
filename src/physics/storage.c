// The memory of a Physics: reserving, suspending, copying and freeing.
#include "base/memory.h"
#include "physics/pressure.h"
#include "physics/solver.h"

#include <string.h>

// The grid's slots may outlast the bodies that were in them.
static int room_for(const Physics *physics, int capacity) {
    return max_int(capacity, physics->solver->grid.slots.end);
}

void storage_resize(Physics *physics, int capacity) {
    Bodies *bodies = &physics->bodies;
    Solver *solver = physics->solver;
    int room = room_for(physics, capacity) + COLUMN_PADDING;
    bodies->capacity = capacity;
    MEMORY_RESIZE(bodies->position, room);
    MEMORY_RESIZE(bodies->before, room);
    MEMORY_RESIZE(bodies->velocity, room);
    MEMORY_RESIZE(bodies->thrust, room);
    MEMORY_RESIZE(bodies->radius, room);
    MEMORY_RESIZE(bodies->cargo, room);
    if (bodies->extra) MEMORY_RESIZE(bodies->extra, room);
    MEMORY_RESIZE(solver->marks, room);
    MEMORY_RESIZE(solver->grid.x, room);
    MEMORY_RESIZE(solver->grid.y, room);
    MEMORY_RESIZE(solver->grid.reach, room);
}

void physics_grant_extra(Physics *physics) {
    Bodies *bodies = &physics->bodies;
    if (!bodies->extra) bodies->extra = MEMORY_NEW(Extra, bodies->capacity + COLUMN_PADDING);
}

static void reserve_work(Work *work, int capacity) {
    int room = capacity + 2 * COLUMN_PADDING;
    pairs_reserve(&work->pairs, pairs_limit(capacity));
    pairs_reserve(&work->loose_pairs, pairs_limit(capacity / 4));
    chains_reserve(&work->chains, capacity);
    slow_reserve(&work->batch, capacity);
    contacts_reserve(&work->contacts, capacity);
    MEMORY_RESIZE(work->balls, room);
    MEMORY_RESIZE(work->expected, room);
    MEMORY_RESIZE(work->list, room);
    MEMORY_RESIZE(work->scratch, room);
    MEMORY_RESIZE(work->tags, room);
    MEMORY_RESIZE(work->awake, room / 2);
    MEMORY_RESIZE(work->held, room);
    MEMORY_RESIZE(work->shore, room);
}

static void free_work(Work *work) {
    if (!work) return;
    pairs_free(&work->pairs);
    pairs_free(&work->loose_pairs);
    contacts_free(&work->contacts);
    chains_free(&work->chains);
    slow_free(&work->batch);
    void *blocks[] = {work->balls, work->expected, work->list,  work->scratch, work->tags,
                      work->awake, work->held,     work->shore, work};
    for (int i = 0; i < COUNT_OF(blocks); i++) memory_free(blocks[i]);
}

// Makes again what suspending dropped, or what pointed into columns that have moved.
static void resume(Physics *physics) {
    Solver *solver = physics->solver;
    if (solver->sorts_on_waking) {
        neighbours_sort(physics);
        solver->sorts_on_waking = false;
        solver->debt = 0;
        solver->age = 0;
    } else {
        grid_sort(&solver->grid, solver->work->scratch);
    }
    neighbours_pair(physics);
    for (int i = 0; i < solver->sleeper_count; i++)
        solver->work->tags[i] = throttle_tag(physics->bodies.position[i]);
    bodies_list_awake(physics);
}

void physics_reserve(Physics *physics, int capacity) {
    assert(capacity <= PHYSICS_MAX_BODIES);
    if (!physics->solver) {
        physics->solver = MEMORY_NEW(Solver, 1);
        physics->solver->substeps = LEAST_SUBSTEPS;
    }
    Solver *solver = physics->solver;
    bool suspended = !solver->work;
    if (!suspended && capacity <= physics->bodies.capacity) return;
    storage_resize(physics, max_int(capacity, physics->bodies.count));
    int room = room_for(physics, physics->bodies.capacity);
    if (suspended) solver->work = MEMORY_NEW(Work, 1);
    reserve_work(solver->work, room);
    grid_reserve(&solver->grid, room);
    pressure_reserve(&solver->pressure);
    Grid *grid = &solver->grid;
    for (int i = 0; i < room + COLUMN_PADDING; i++) {
        if (i < grid->slots.first || i >= grid->slots.end)
            grid->x[i] = grid->y[i] = NOWHERE, grid->reach[i] = 0;
    }
    resume(physics);
}

void physics_suspend(Physics *physics) {
    Solver *solver = physics->solver;
    if (!solver || !solver->work) return;
    physics_compact(physics);
    free_work(solver->work);
    solver->work = nullptr;
    pressure_suspend(&solver->pressure);
    Grid anchors = {
        .slots = solver->grid.slots, .x = solver->grid.x, .y = solver->grid.y, .reach = solver->grid.reach};
    solver->grid.x = solver->grid.y = solver->grid.reach = nullptr;
    grid_free(&solver->grid);
    solver->grid = anchors;
    storage_resize(physics, physics->bodies.count);
}

#define COPY_SPAN(to, from, span) \
    memcpy((to) + (span).first, (from) + (span).first, (size_t)((span).end - (span).first) * sizeof *(to))

static void copy_anchors(Grid *to, const Grid *from, Span slots) {
    slots = (Span){max_int(slots.first, from->slots.first), min_int(slots.end, from->slots.end)};
    if (slots.first >= slots.end) return;
    COPY_SPAN(to->x, from->x, slots);
    COPY_SPAN(to->y, from->y, slots);
    COPY_SPAN(to->reach, from->reach, slots);
}

Physics physics_begin_copy(const Physics *original) {
    const Solver *solver = original->solver;
    assert(solver && !solver->work && "physics_suspend comes first");
    Physics twin = *original;
    twin.bodies = (Bodies){.count = original->bodies.count};
    twin.solver = MEMORY_COPY(original->solver, 1);
    twin.solver->marks = nullptr;
    twin.solver->grid = (Grid){.slots = solver->grid.slots};
    twin.solver->pressure = pressure_copy(&solver->pressure);
    if (original->bodies.extra) physics_grant_extra(&twin);
    storage_resize(&twin, twin.bodies.count);
    copy_anchors(&twin.solver->grid, &solver->grid, (Span){twin.bodies.count, solver->grid.slots.end});
    return twin;
}

void physics_copy_bodies(Physics *twin, const Physics *original, Span bodies) {
    COPY_SPAN(twin->bodies.position, original->bodies.position, bodies);
    COPY_SPAN(twin->bodies.before, original->bodies.position, bodies);
    COPY_SPAN(twin->bodies.velocity, original->bodies.velocity, bodies);
    COPY_SPAN(twin->bodies.thrust, original->bodies.thrust, bodies);
    COPY_SPAN(twin->bodies.radius, original->bodies.radius, bodies);
    COPY_SPAN(twin->bodies.cargo, original->bodies.cargo, bodies);
    if (twin->bodies.extra) COPY_SPAN(twin->bodies.extra, original->bodies.extra, bodies);
    COPY_SPAN(twin->solver->marks, original->solver->marks, bodies);
    copy_anchors(&twin->solver->grid, &original->solver->grid, bodies);
}

void physics_sort_on_waking(Physics *physics) { physics->solver->sorts_on_waking = true; }

void physics_free(Physics *physics) {
    Solver *solver = physics->solver;
    if (solver) {
        const Bodies *bodies = &physics->bodies;
        free_work(solver->work);
        grid_free(&solver->grid);
        void *blocks[] = {bodies->position,       bodies->before, bodies->velocity, bodies->thrust,
                          bodies->radius,         bodies->cargo,  solver->marks,    solver->pressure.values,
                          solver->pressure.field, solver};
        for (int i = 0; i < COUNT_OF(blocks); i++) memory_free(blocks[i]);
    }
    memory_free(physics->bodies.extra);
    *physics = (Physics){};
}
