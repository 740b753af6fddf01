#include "world/cosmos/budget.h"

#include "base/text.h"

// Of the bytes and the memory, one part in so many is left for building, and may be overspent by ticks.
constexpr i64 BUILDING_PART = 64, GRACE_PART = 128;

Cost budget_most(const Cosmos *cosmos) { return cost_plus(COST_MOST, -1, cosmos->budget_cut); }

static Cost shifted(Cost most, i64 part) {
    most.of[COST_BYTES] += most.of[COST_BYTES] / part;
    most.of[COST_MEMORY] += most.of[COST_MEMORY] / part;
    return most;
}

static Cost most_for_growth(const Cosmos *cosmos) { return shifted(budget_most(cosmos), -BUILDING_PART); }

// All but the open universe.
static Cost spent_elsewhere(const Cosmos *cosmos) {
    Cost spent = cost_plus(cosmos->spent, -1, cosmos->here->cost);
    spent.of[COST_UNIVERSES] = cosmos->stored;
    spent.of[COST_LINKS] = cosmos->links;
    return spent;
}

Cost budget_spent(const Cosmos *cosmos) {
    return cost_plus(spent_elsewhere(cosmos), 1, cost_of(cosmos->here->stored));
}

static int room_in(const Universe *universe) { return universe->cell_limit - universe_count(universe); }

// The outermost's room is set aside, so that nothing done further in can starve it.
static Cost promised_elsewhere(const Cosmos *cosmos) {
    return cost_plus(spent_elsewhere(cosmos), cosmos->depth > 0 ? room_in(cosmos->outermost) : 0,
                     COST_OF_A_CELL);
}

// COST_COUNT if `cost` is within `most`.
static Resource first_short(Cost cost, Cost most, Resource from) {
    while (from < COST_COUNT && cost.of[from] <= most.of[from]) from++;
    return from;
}

static int cells_that_fit(Cost spent, Cost most) {
    i64 cells = PHYSICS_MAX_BODIES;
    for (Resource resource = 0; resource < COST_COUNT; resource++) {
        i64 each = COST_OF_A_CELL.of[resource], left = most.of[resource] - spent.of[resource];
        if (each > 0 && left / each < cells) cells = left / each;
    }
    return cells > 0 ? (int)cells : 0;
}

static int births_that_fit(const Cosmos *cosmos, Cost open) {
    return cells_that_fit(cost_plus(promised_elsewhere(cosmos), 1, open), most_for_growth(cosmos));
}

int budget_withheld(const Cosmos *cosmos) {
    int room = room_in(cosmos->open);
    if (room <= births_that_fit(cosmos, cost_at_most(cosmos->open))) return 0;
    return max_int(room - births_that_fit(cosmos, cost_of(cosmos->open)), 0);
}

bool budget_is_overdrawn(const Cosmos *cosmos) {
    Cost most = shifted(budget_most(cosmos), GRACE_PART);
    Cost estimate = cost_plus(spent_elsewhere(cosmos), 1, cost_at_most(cosmos->open));
    return cosmos->depth > 0 && first_short(estimate, most, COST_BYTES) < COST_COUNT &&
           first_short(cost_plus(spent_elsewhere(cosmos), 1, cost_of(cosmos->open)), most, COST_BYTES) <
               COST_COUNT;
}

static Resource find_lack(const Cosmos *cosmos, Request request, Cost open) {
    if (!request.universes && request.cells <= 0)
        return first_short(cost_plus(spent_elsewhere(cosmos), 1, open), budget_most(cosmos), COST_BYTES);
    Cost wanted = cost_plus(promised_elsewhere(cosmos), 1 + request.snapshot, open);
    wanted = cost_plus(wanted, request.cells, COST_OF_A_CELL);
    wanted.of[COST_UNIVERSES] += request.universes;
    wanted.of[COST_LINKS] += request.links;
    return first_short(wanted, most_for_growth(cosmos), 0);
}

static const char *tell_limit(Arena *scratch, Resource resource, int most) {
    switch (resource) {
    case COST_UNIVERSES: return text_format(scratch, "At most %d universes can be stored.", most);
    case COST_CELLS: return text_format(scratch, "All universes together can store at most %d cells.", most);
    case COST_LINKS: return text_format(scratch, "At most %d cells can lead to stored universes.", most);
    default: return "This game holds all that a save can.";
    }
}

// It names only what the player really can do.
static const char *tell_remedy(Arena *scratch, const Cosmos *cosmos, Request request, Resource lack) {
    const char *release = cosmos->links > 0 ? " Release a kept cell to make room." : "";
    int fit = births_that_fit(cosmos, cost_of(cosmos->open));
    if (!request.universes && request.cells > 0 && fit > 0) {
        return text_format(scratch, " There is room for %s here.%s",
                           text_count(scratch, universe_count(cosmos->open) + fit), release);
    }
    if (*release) return release;
    if (lack == COST_LINKS) return " Try one that is less deep.";
    if (lack == COST_UNIVERSES || fit == 0) return " Its founders fill it, and are kept for good.";
    return " A smaller colony would fit.";
}

Refusal budget_check(Arena *scratch, const Cosmos *cosmos, Request request) {
    if (find_lack(cosmos, request, cost_at_most(cosmos->open)) == COST_COUNT) return REFUSAL_NONE;
    Resource lack = find_lack(cosmos, request, cost_of(cosmos->open));
    if (lack == COST_COUNT) return REFUSAL_NONE;
    return text_format(scratch, "%s%s", tell_limit(scratch, lack, (int)budget_most(cosmos).of[lack]),
                       tell_remedy(scratch, cosmos, request, lack));
}

static void describe_cost(Json *json, const char *key, Cost cost) {
    json_open_object(json, key);
    for (int resource = 0; resource < COST_COUNT; resource++)
        json_int(json, RESOURCE_KEYS.key_of(resource), cost.of[resource]);
    json_close_object(json);
}

void budget_describe(const Cosmos *cosmos, Json *json) {
    describe_cost(json, "spent", budget_spent(cosmos));
    describe_cost(json, "visit", cost_of(cosmos->is_visiting ? cosmos->open : nullptr));
    describe_cost(json, "most", budget_most(cosmos));
}
