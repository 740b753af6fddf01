#include "world/habitats/body/supply.h"

#include "world/habitats/body/crew.h"
#include "world/habitats/body/vessels.h"

constexpr float FAINTEST_REACH = 0.65f; // the share of its reach that a vessel keeps as its pressure runs out
constexpr float SPRING_REACH = 34;
constexpr float SEEPAGE = 3; // beyond any reach, so that tissue fills the plots that its rim cuts through
constexpr int STEP_COSTS[2] = {16, 23}; // straight and diagonal, in the half units of `supply`
constexpr int PULSE_LAG = 6;            // steps of `delay` for each plot of tissue
constexpr int BLOCK = 3;                // plots along the side of the squares in which gaps are looked for

static void take_from(Body *body, int index, const int *neighbours, bool has_lymph) {
    Plot *plot = &body->plots[index];
    if (!body->ground[index].inside && !body->ground[index].by_clearing) return;
    for (int i = 0; i < 4; i++) {
        const Plot *from = plot + neighbours[i];
        int cost = STEP_COSTS[i % 2];
        if (has_lymph && 4 * from->cells >= 3 * from->room) cost = cost * 2 / 3;
        if (body->whole) cost = i % 2 + 2;
        if (from->supply - cost <= plot->supply) continue;
        plot->supply = (u8)(from->supply - cost);
        if (plot->pressure == 0) plot->delay = (u8)min_int(from->delay + PULSE_LAG + 2 * (i % 2), UINT8_MAX);
    }
}

static u8 half_units(float reach) { return (u8)clamp(2 * (reach + SEEPAGE), 0, UINT8_MAX); }

void supply_spread(Universe *universe, const Traits *traits) {
    Body *body = body_of(universe);
    float reach = body->whole ? UINT8_MAX : traits->of[TRAIT_SUPPLY_REACH];
    for (int index = 0; index < PLOT_COUNT; index++) {
        Plot *plot = &body->plots[index];
        float strength = lerp(FAINTEST_REACH, 1, (float)plot->pressure / UINT8_MAX);
        plot->supply = vessels_flow(plot) ? half_units(reach * strength) : 0;
        if (plot->pressure == 0) plot->delay = 0;
    }
    Plot *spring = &body->plots[plot_at(terrain_first(&universe->terrain, FEATURE_SPRING)->disc.centre)];
    spring->supply = half_units(max_float(SPRING_REACH, reach));
    spring->delay = 1;
    EACH_ORGANISM(organism, &universe->fauna) {
        Plot *plot = &body->plots[plot_at(organism->posture.position)];
        plot->supply = (u8)max_int(plot->supply, half_units(crew_feeding_reach(organism)));
    }

    bool has_lymph = traits->of[TRAIT_LYMPH] > 0;
    constexpr int FIRST = PLOT_COLUMNS + 1, LAST = PLOT_COUNT - FIRST - 1;
    for (int index = FIRST; index <= LAST; index++) take_from(body, index, PLOT_NEIGHBOURS, has_lymph);
    for (int index = LAST; index >= FIRST; index--) take_from(body, index, PLOT_NEIGHBOURS + 4, has_lymph);
}

typedef struct {
    int cells, room;
    float worst;
} Account;

// A gap that gets no supply matters far more than one that is about to close by itself.
static void review_block(Body *body, int corner, Account *accounts) {
    int lacking[PART_COUNT] = {}, starving[PART_COUNT] = {};
    for (int i = 0; i < BLOCK * BLOCK; i++) {
        int index = corner + i / BLOCK * PLOT_COLUMNS + i % BLOCK;
        const Plot *plot = &body->plots[index];
        Part part = body->ground[index].part;
        int cells = min_int(plot->cells, plot->room);
        accounts[part].cells += cells;
        accounts[part].room += plot->room;
        lacking[part] += plot->room - cells;
        if (plot->supply == 0) starving[part] += plot->room - cells;
    }
    Vec2 middle = plot_middle(corner + PLOT_COLUMNS + 1);
    for (Part part = 0; part < PART_COUNT; part++) {
        // Of two gaps that are equally bare, the one nearer the chest is the easier to reach.
        float need = (float)(lacking[part] + 8 * starving[part]) / (1 + vec2_length(middle) / 4000);
        if (need <= accounts[part].worst) continue;
        accounts[part].worst = need;
        body->parts[part].gap = middle;
        body->parts[part].starved = 2 * starving[part] > lacking[part];
    }
}

void supply_review(Body *body) {
    Account accounts[PART_COUNT] = {}, all = {};
    for (int row = 0; row + BLOCK <= PLOT_ROWS; row += BLOCK) {
        for (int column = 0; column + BLOCK <= PLOT_COLUMNS; column += BLOCK)
            review_block(body, row * PLOT_COLUMNS + column, accounts);
    }
    for (Part part = 0; part < PART_COUNT; part++) {
        Account account = accounts[part];
        body->parts[part].filled = (float)account.cells / (float)max_int(account.room, 1);
        all.cells += accounts[part].cells;
        all.room += accounts[part].room;
    }
    body->filled = (float)all.cells / (float)max_int(all.room, 1);
}
