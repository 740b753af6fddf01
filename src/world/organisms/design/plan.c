#include "world/organisms/design/plan.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"

#include <string.h>

constexpr float BONES_FOR_STIFF = 0.18f; // as a share of its cells
constexpr float WAVE_HEIGHT = 0.085f;    // at the tail, as a share of its length
constexpr float WAVE_MOST_HEIGHT = 2.4f;
constexpr float WAVE_LENGTH = 1.15f; // as a share of its length

// Returns how many empty sites it encloses, which may be more than hold cells.
static int find_belly(Plan *plan) {
    Vec2 sites[BELLY_MOST_SITES];
    int enclosed = 0;
    for (int i = 0; i < plan->count; i++) {
        if (!plan->hollow_after[i]) continue;
        Hex from = plan->cells[i].site;
        int gap = (plan->cells[i + 1].site.column - from.column) / 2 - 1;
        enclosed += gap;
        for (int step = 1; step <= gap && plan->belly_sites < BELLY_MOST_SITES; step++)
            sites[plan->belly_sites++] = vec2_sub(lattice_place(lattice_step(from, 0, step)), plan->middle);
    }
    plan->belly = memory_copy(sites, (size_t)plan->belly_sites, sizeof(Vec2));
    return enclosed;
}

static void add_up(Plan *plan) {
    for (const Organ *organ = plan->organs; organ < plan->organs + plan->count; organ++) {
        plan->needs[organ_cell_kind(organ)]++;
        plan->organ_counts[organ->kind]++;
        plan->starved[organ->kind] += organ->flaw == FLAW_STARVED;
        plan->strength[organ->kind] += organ->strength;
        if (organ->kind == ORGAN_MOUTH)
            plan->gape += organ->strength * square(vec2_cross(plan->gait.prow, organ->place));
        plan->bounds =
            (Box){vec2_min(plan->bounds.low, organ->place), vec2_max(plan->bounds.high, organ->place)};
        plan->radius = max_float(plan->radius, vec2_length(organ->place) + 1);
        plan->girth = max_float(plan->girth, fabsf(vec2_cross(plan->gait.prow, organ->place)) + 1);
    }
    plan->gape = sqrtf(plan->gape / max_float(plan->strength[ORGAN_MOUTH], 1));
    plan->stiffness = min_float(plan->strength[ORGAN_BONE] / (BONES_FOR_STIFF * (float)plan->count), 1);
}

// The wave starts small at the head, and a body that is broader than it is long hardly bends.
static void shape_wave(Plan *plan) {
    float length = plan_length(plan);
    float slimness = min_float(length / (plan->bounds.high.y - plan->bounds.low.y + 2), 2) / 2;
    float height =
        min_float(WAVE_HEIGHT * length * slimness, WAVE_MOST_HEIGHT) * (1 - 0.75f * plan->stiffness);
    for (int i = 0; i < plan->count; i++) {
        Vec2 place = plan->organs[i].place;
        float tailward = (plan->bounds.high.x - place.x) / length;
        Vec2 wave = vec2_polar(TAU * place.x / (WAVE_LENGTH * length), height * lerp(0.3f, 1, tailward));
        Shapes *shapes = &plan->shapes[i / LANES];
        shapes->place.x[i % LANES] = place.x;
        shapes->place.y[i % LANES] = place.y;
        shapes->wave.x[i % LANES] = wave.x;
        shapes->wave.y[i % LANES] = wave.y;
    }
}

static u64 digest_of(const char *name, const Drawing *drawing) {
    u64 digest = archive_checksum((const u8 *)name, strlen(name));
    for (const DrawnCell *cell = drawing->cells; cell < drawing->cells + drawing->count; cell++)
        digest = hash_pair(digest, (u64)lattice_rank(cell->site) * KIND_COUNT + cell->kind);
    return digest;
}

Plan *plan_new(const char *name, const Drawing *drawing) {
    int count = drawing->count;
    Plan *plan = MEMORY_NEW(Plan, 1);
    *plan = (Plan){.users = 1,
                   .digest = digest_of(name, drawing),
                   .count = count,
                   .cells = memory_copy(drawing->cells, (size_t)count, sizeof(DrawnCell)),
                   .hollow_after = MEMORY_NEW(bool, count),
                   .organs = MEMORY_NEW(Organ, count),
                   .shapes = MEMORY_NEW(Shapes, count / LANES + 1)};
    text_copy(plan->name, sizeof plan->name, name);
    hollows_find(drawing, plan->hollow_after);
    plan->middle = anatomy_read(drawing, plan->hollow_after, plan->organs);
    plan->gait = gait_measure(plan->organs, count, find_belly(plan), MEMORY_NEW(Mover, count));
    add_up(plan);
    shape_wave(plan);
    return plan;
}

Plan *plan_share(Plan *plan) {
    if (plan) plan->users++;
    return plan;
}

void plan_release(Plan *plan) {
    if (!plan || --plan->users > 0) return;
    void *blocks[] = {plan->cells, plan->hollow_after, plan->organs, plan->shapes,
                      plan->belly, plan->gait.movers,  plan};
    for (int i = 0; i < COUNT_OF(blocks); i++) memory_free(blocks[i]);
}

void plan_drawing(const Plan *plan, Drawing *drawing) {
    drawing->count = plan->count;
    memcpy(drawing->cells, plan->cells, (size_t)plan->count * sizeof(DrawnCell));
}

bool plans_look_alike(const Plan *a, const Plan *b) {
    bool alike = a->count == b->count;
    for (int i = 0; alike && i < a->count; i++)
        alike = a->cells[i].kind == b->cells[i].kind &&
                lattice_rank(a->cells[i].site) == lattice_rank(b->cells[i].site);
    return alike;
}

int plan_next_organ(const Plan *plan, OrganKind kind, int turn) {
    constexpr i64 STRIDE = 1009; // a prime above any count, so that turns hop about and miss none
    int skipped = (int)(turn * STRIDE % plan->organ_counts[kind]);
    int slot = 0;
    while (plan->organs[slot].kind != kind || skipped-- > 0) slot++;
    return slot;
}

SiteKind plan_site(const Plan *plan, Vec2 place) {
    if (!vec2_within(place, (Vec2){}, plan->radius)) return SITE_WATER;
    Vec2 from_corner = vec2_add(place, plan->middle);
    int row = (int)rintf(from_corner.y / LATTICE_PITCH.y);
    int shift = (plan->cells[0].site.column + row) & 1;
    int column = 2 * (int)rintf((from_corner.x / LATTICE_PITCH.x - (float)shift) / 2) + shift;
    return hollows_site(plan->cells, plan->hollow_after, plan->count, (Hex){(i16)column, (i16)row});
}

void plan_archive(Plan **place, Archive *archive) {
    char name[PLAN_NAME_CAPACITY] = {};
    Drawing drawing;
    drawing.count = 0;
    if (!archive->reading) {
        text_copy(name, sizeof name, (*place)->name);
        plan_drawing(*place, &drawing);
    }
    archive_text(archive, name, sizeof name);
    drawing_archive(&drawing, archive);
    bool fits = archive_expect(archive, 0, plan_memory(drawing.count));
    if (archive->reading && fits) *place = plan_new(name, &drawing);
}
