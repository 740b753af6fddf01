// A named drawing, with all that follows from it. It never changes, so the book, the organisms and the
// universes that use one all share it, and the last to let go frees it.
#pragma once

#include "base/simd.h"
#include "world/organisms/design/gait.h"

constexpr int PLAN_NAME_CHARACTERS = 40; // code points
constexpr int PLAN_NAME_CAPACITY = 4 * PLAN_NAME_CHARACTERS + 1;
constexpr int BELLY_CELLS_A_SITE = 2;
constexpr int BELLY_MOST_SITES = 500; // that hold cells, however wide the hollow

// Four slots of a body.
typedef struct {
    Vec2x4 place;
    Vec2x4 wave; // how far the two halves of a swimming wave move each aside
} Shapes;

typedef struct {
    int users;
    char name[PLAN_NAME_CAPACITY];
    u64 digest; // of its name and drawing

    // One of each for each cell. A cell's place in these lists is its slot.
    int count;
    DrawnCell *cells;
    bool *hollow_after;
    Organ *organs;
    Shapes *shapes; // one for every four

    Vec2 *belly; // the sites that hold cells
    int belly_sites;

    int needs[KIND_COUNT];
    int organ_counts[ORGAN_COUNT], starved[ORGAN_COUNT];
    float strength[ORGAN_COUNT]; // of all the organs of each kind
    Vec2 middle;                 // from the drawing's corner
    Box bounds;                  // of its cells' centres
    float radius;                // that holds all of it
    float girth;                 // half its width, as it swims
    float gape;                  // how far to the sides its mouths lie, as a root mean square
    float stiffness;             // from 0 to 1, by its bones
    Gait gait;
} Plan;

// From a sound drawing. The caller is its first user.
[[nodiscard]] Plan *plan_new(const char *name, const Drawing *drawing);

// Both take nullptr.
Plan *plan_share(Plan *plan);
void plan_release(Plan *plan);

void plan_drawing(const Plan *plan, Drawing *drawing);
[[nodiscard]] bool plans_look_alike(const Plan *a, const Plan *b);

// The most that a plan of so many cells takes. It takes less in a save.
static inline size_t plan_memory(int cells) {
    constexpr size_t A_CELL =
        sizeof(DrawnCell) + sizeof(bool) + sizeof(Organ) + sizeof(Shapes) / LANES + sizeof(Mover);
    size_t belly_sites = (size_t)min_int(cells * cells / 12, BELLY_MOST_SITES);
    return sizeof(Plan) + sizeof(Shapes) + A_CELL * (size_t)cells + sizeof(Vec2) * belly_sites;
}

static inline int plan_fours(const Plan *plan) { return (plan->count + LANES - 1) / LANES; }
static inline int plan_room(const Plan *plan) { return BELLY_CELLS_A_SITE * plan->belly_sites; }
static inline float plan_length(const Plan *plan) { return plan->bounds.high.x - plan->bounds.low.x + 2; }

// Whether most organs of that kind lack flesh behind them.
static inline bool plan_is_starved(const Plan *plan, OrganKind kind) {
    return 2 * plan->starved[kind] > plan->organ_counts[kind];
}

// The slot of the organ of that kind whose turn it is. There must be one.
[[nodiscard]] int plan_next_organ(const Plan *plan, OrganKind kind, int turn);

// What lies at a place of the body's own frame.
[[nodiscard]] SiteKind plan_site(const Plan *plan, Vec2 place);

// Writes *place; or reads a new one into it, unless there is a fault.
void plan_archive(Plan **place, Archive *archive);
