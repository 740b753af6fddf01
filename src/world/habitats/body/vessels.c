#include "world/habitats/body/vessels.h"

constexpr float FORK_TOLL = 25;      // a fork costs as much pressure as this length of vessel
constexpr int TIP_POINTS = 6;        // a vessel that carries on from so near another's end is no fork
constexpr float BREATH = 0.3f;       // the share by which full gills lengthen the reach of every pump
constexpr float PACE = 0.2f;         // and a common beat
constexpr float CHAMBER_GAIN = 1.4f; // of a Heart's power
constexpr float SHUT_RESISTANCE = 2; // times an open vessel's
constexpr int PRESSING_CELLS = 70;   // around a plot, from which they squeeze it
constexpr int RUB_PER_TICK = 16;
constexpr int PINCHED = 128; // the squeeze from which rubbing counts as opening

// How far each plot is from a pump, and a ring of those whose neighbours are due.
typedef struct {
    float distances[PLOT_COUNT];
    u16 due[PLOT_COUNT];
    bool is_due[PLOT_COUNT];
    int first, count;
} Search;

static void reach(Search *search, int plot, float distance) {
    if (distance >= search->distances[plot]) return;
    search->distances[plot] = distance;
    if (search->is_due[plot]) return;
    search->is_due[plot] = true;
    search->due[(search->first + search->count++) % PLOT_COUNT] = (u16)plot;
}

// A weak pump counts as lying that much further back, and a strong one further on.
static void start_at(Search *search, const Body *body, Disc pump, float handicap) {
    for (int i = 0; i < body->vessel_count; i++) {
        float distance = vec2_distance(pump.centre, body->ground[body->vessels[i]].anchor);
        if (distance < pump.radius) reach(search, body->vessels[i], distance + handicap);
    }
}

static bool is_at_tip(const Factory *factory, const Ground *ground) {
    return ground->point < TIP_POINTS ||
           ground->point >= factory->currents[ground->lane - 1].path.count - TIP_POINTS;
}

static void pass_on(Search *search, const Universe *universe, int plot, float fork_toll) {
    const Body *body = body_of(universe);
    const Ground *from = &body->ground[plot];
    if (body->plots[plot].squeeze == PLOT_SHUT) return;
    float resistance = lerp(SHUT_RESISTANCE, 1, vessels_openness(&body->plots[plot]));
    for (int i = 0; i < COUNT_OF(PLOT_NEIGHBOURS); i++) {
        const Ground *to = from + PLOT_NEIGHBOURS[i];
        if (!to->has_vessel) continue;
        bool forks = to->lane != from->lane && !is_at_tip(&universe->factory, from);
        float cost = resistance * vec2_distance(from->anchor, to->anchor) + (forks ? fork_toll : 0);
        reach(search, plot + PLOT_NEIGHBOURS[i], search->distances[plot] + cost);
    }
}

static bool is_in_a_chamber(const Body *body, Vec2 place) {
    const Landmarks *marks = &body->animal.landmarks;
    for (const Vec2 *chamber = marks->chambers; chamber < marks->chambers + marks->chamber_count; chamber++) {
        if (vec2_within(*chamber, place, BODY_CHAMBER_RADIUS)) return true;
    }
    return false;
}

void vessels_pump(Universe *universe, Tick tick) {
    const Traits *traits = tick.traits;
    Search *search = ARENA_NEW(tick.scratch, Search, 1);
    Body *body = body_of(universe);
    for (int i = 0; i < body->vessel_count; i++) search->distances[body->vessels[i]] = INFINITY;
    float range = traits->of[TRAIT_PUMP_RANGE] * (1 + BREATH * body->parts[PART_GILLS].filled);
    if (body->paced_ticks > 0) range *= 1 + PACE;
    Disc spring = terrain_first(&universe->terrain, FEATURE_SPRING)->disc;
    start_at(search, body, (Disc){spring.centre, spring.radius + PLOT_SIZE}, 0);
    EACH_ORGANISM(heart, &universe->fauna) {
        if (heart->orders.job != JOB_PUMP || !heart->labour.working) continue;
        Vec2 place = heart->posture.position;
        float power = heart->labour.power * (is_in_a_chamber(body, place) ? CHAMBER_GAIN : 1);
        start_at(search, body, (Disc){place, BODY_HEART_REACH}, range * (1 - power));
    }
    while (search->count > 0) {
        int plot = search->due[search->first];
        search->first = (search->first + 1) % PLOT_COUNT;
        search->count--;
        search->is_due[plot] = false;
        pass_on(search, universe, plot, traits->of[TRAIT_VALVES] > 0 ? 0 : FORK_TOLL);
    }

    for (int plot = 0; plot < PLOT_COUNT; plot++) body->plots[plot].pressure = 0;
    for (int i = 0; i < body->vessel_count; i++) {
        float distance = max_float(search->distances[body->vessels[i]], 0);
        if (distance >= range) continue;
        Plot *plot = &body->plots[body->vessels[i]];
        plot->pressure = (u8)ceilf(UINT8_MAX * (1 - distance / range));
        plot->delay = (u8)min_float(1 + distance / BODY_PULSE_STEP, UINT8_MAX);
    }
}

// Tissue presses harder in some places, so a vessel pinches at a few points before it closes all along.
static int pressing_at(Vec2 place) {
    float swell = sinf(0.043f * place.x + 0.021f * place.y) * sinf(0.037f * place.y - 0.017f * place.x + 1);
    return 1 + (int)(11 * square(swell));
}

void vessels_squeeze(Body *body, const Traits *traits) {
    constexpr int OPENING = 48;
    int most = traits->of[TRAIT_LINING] > 0 ? PLOT_NARROW : PLOT_SHUT;
    body->lined = 0;
    for (int i = 0; i < body->vessel_count; i++) {
        int index = body->vessels[i];
        Plot *plot = &body->plots[index];
        body->lined += plot->lining >= PLOT_LINED;
        if (plot->lining >= PLOT_LINED || body->whole || !body->ground[index].inside) {
            plot->squeeze = (u8)max_int(plot->squeeze - OPENING, 0);
            continue;
        }
        bool presses =
            body->is_pressing && plot->pressure > 0 && body_cells_around(body, index) >= PRESSING_CELLS;
        plot->squeeze = (u8)min_int(plot->squeeze + (presses ? pressing_at(plot_middle(index)) : 0), most);
    }
}

void vessels_rub(Body *body, Hand hand) {
    Vec2 from = vec2_along(hand.position, hand.velocity, -TICK_SECONDS);
    for (int index = 0; index < PLOT_COUNT; index++) {
        Plot *plot = &body->plots[index];
        if (plot->squeeze == 0) continue;
        Vec2 middle = plot_middle(index);
        Vec2 nearest = vec2_lerp(from, hand.position, segment_share(from, hand.position, middle));
        if (!vec2_within(nearest, middle, hand.reach)) continue;
        // A quick stroke does as much good as a slow one.
        int relief = RUB_PER_TICK + (int)min_float(vec2_distance(from, hand.position) * 8, PLOT_SHUT);
        bool opens = plot->squeeze >= PINCHED && plot->squeeze - relief < PINCHED;
        body->rubbed = min_int(body->rubbed + opens, PLOT_COUNT);
        plot->squeeze = (u8)max_int(plot->squeeze - relief, 0);
    }
}

// Of a plot and its neighbours, the one whose vessel is nearest to `place`; or -1.
static int vessel_beside(const Body *body, Vec2 place) {
    int nearest = -1;
    float least = INFINITY;
    for (int i = -1; i < COUNT_OF(PLOT_NEIGHBOURS); i++) {
        int plot = plot_at(place) + (i < 0 ? 0 : PLOT_NEIGHBOURS[i]);
        float distance2 = vec2_distance2(body->ground[plot].anchor, place);
        if (!body->ground[plot].has_vessel || distance2 >= least) continue;
        least = distance2;
        nearest = plot;
    }
    return nearest;
}

Vec2 vessels_way(Arena scratch, Universe *universe, Vec2 from, Vec2 to) {
    constexpr int STRIDE = 2; // plots
    vessels_lay(universe);
    const Body *body = body_of(universe);
    int start = vessel_beside(body, from), best = start, count = 0;
    if (start < 0) return to;
    u16 *order = ARENA_NEW(&scratch, u16, PLOT_COUNT), *before = ARENA_NEW(&scratch, u16, PLOT_COUNT);
    before[start] = order[count++] = (u16)start;
    for (int next = 0; next < count; next++) {
        int plot = order[next];
        if (vec2_distance2(body->ground[plot].anchor, to) < vec2_distance2(body->ground[best].anchor, to))
            best = plot;
        for (int i = 0; i < COUNT_OF(PLOT_NEIGHBOURS); i++) {
            int other = plot + PLOT_NEIGHBOURS[i];
            if (!body->ground[other].has_vessel || before[other]) continue;
            before[other] = (u16)plot;
            order[count++] = (u16)other;
        }
    }
    if (vec2_distance(from, to) < vec2_distance(body->ground[best].anchor, to) + PLOT_SIZE) return to;
    for (count = 0; best != start; best = before[best]) order[count++] = (u16)best;
    return count == 0 ? to : body->ground[order[max_int(count - STRIDE, 0)]].anchor;
}
