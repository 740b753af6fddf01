#include "game/acts/body/body_report.h"

#include "world/habitats/body/vessels.h"

static const char *const PART_KEYS[PART_COUNT] = {
    [PART_TRUNK] = "trunk", [PART_LEGS] = "legs", [PART_HEAD] = "head",
    [PART_GILLS] = "gills", [PART_TAIL] = "tail",
};

constexpr int FAINT_PRESSURE = 30;
constexpr int LEAST_STARVING_POINTS = 4; // a dry tip in tissue that has grown is no loss

Blockage body_report_blockage(const Body *body, const Path *vessel) {
    Blockage found = {FLOW_CUT_OFF, vessel->points[vessel->count / 2]};
    int faintest = UINT8_MAX + 1, starving = 0;
    for (int i = 0; i < vessel->count; i++) {
        const Plot *plot = &body->plots[plot_at(vessel->points[i])];
        starving += plot_starves(plot);
        if (plot->pressure > 0 && plot->squeeze == PLOT_SHUT) return (Blockage){FLOW_SHUT, vessel->points[i]};
        if (plot->pressure == 0 || plot->pressure >= faintest) continue;
        faintest = plot->pressure;
        found = (Blockage){faintest < FAINT_PRESSURE ? FLOW_SPENT : FLOW_FREE, vessel->points[i]};
    }
    return found.trouble == FLOW_SPENT && starving < LEAST_STARVING_POINTS ? (Blockage){} : found;
}

static bool is_on_a_vessel(const Factory *factory, const Organism *heart) {
    PathPlace place;
    return factory_nearest_current(factory, heart->posture.position, BODY_HEART_REACH - 2, -1, &place) >= 0;
}

static Stall examine_organism(const Universe *universe, const Organism *organism) {
    Vec2 above = {organism->posture.position.x, organism->posture.position.y - BODY_HEART_REACH};
    if (organism->orders.job == JOB_PUMP && !is_on_a_vessel(&universe->factory, organism))
        return (Stall){above, "no-vessel", "No vessel to pump"};
    if (!organism->awake && body_of(universe)->plots[plot_at(organism->posture.position)].supply == 0)
        return (Stall){above, "no-supply", "No flow: plant it further back"};
    return (Stall){};
}

static int find_stalls(const Game *game, Stall *stalls) {
    static const Stall STALLS[] = {
        [FLOW_SHUT] = {.cause = "shut", .text = "Squeezed shut: rub it"},
        [FLOW_SPENT] = {.cause = "spent", .text = "Pressure runs out"},
        [FLOW_CUT_OFF] = {.cause = "no-flow", .text = "No flow"},
    };
    const Universe *universe = game_universe(game);
    const Factory *factory = &universe->factory;
    int count = 0;
    if (body_of(universe)->whole) return 0;
    // Whatever lies beyond a blockage is dry too, so only the most telling kind of trouble is shown.
    for (FlowTrouble trouble = FLOW_SHUT; trouble <= FLOW_CUT_OFF && count == 0; trouble++) {
        for (int i = 0; i < factory->current_count && count < STALLS_MOST; i++) {
            Blockage blockage = body_report_blockage(body_of(universe), &factory->currents[i].path);
            if (blockage.trouble != trouble) continue;
            stalls[count++] = (Stall){blockage.place, STALLS[trouble].cause, STALLS[trouble].text};
        }
    }
    for (int i = 0; i < universe->fauna.count && count < STALLS_MOST; i++) {
        stalls[count] = examine_organism(universe, &universe->fauna.organisms[i]);
        count += stalls[count].cause != nullptr;
    }
    return count;
}

// A letter for each plot: a space outside the outline, and otherwise the first of its part's key, which is a
// capital where it is bare and gets no supply. `e` stands for the face, and `x` for the tail.
static void describe_flesh(const Body *body, Json *json) {
    static const char LETTERS[PART_COUNT + 1] = "tlhgx";
    json_open_array(json, "rows");
    for (int row = 0; row < PLOT_ROWS; row++) {
        char letters[PLOT_COLUMNS + 1] = {};
        for (int column = 0; column < PLOT_COLUMNS; column++) {
            int index = row * PLOT_COLUMNS + column;
            const Plot *plot = &body->plots[index];
            Spot spot = animal_at(&body->animal, plot_middle(index));
            char letter = dye_pigment(spot.dye) >= PIGMENT_MOUTH ? 'e' : LETTERS[spot.part];
            bool starves = plot_starves(plot);
            letters[column] = (char)(!spot.piece ? ' ' : starves ? letter - 'a' + 'A' : letter);
        }
        json_text(json, nullptr, letters);
    }
    json_close_array(json);
}

static void describe_vessel(const Body *body, const Path *vessel, Json *json) {
    json_open_array(json, nullptr);
    for (int i = 0; i < vessel->count; i++)
        json_int(json, nullptr, vessels_reading(&body->plots[plot_at(vessel->points[i])]));
    json_close_array(json);
}

static void survey(const Game *game, Json *json) {
    const Universe *universe = game_universe(game);
    const Body *body = body_of(universe);
    json_open_object(json, "body");
    json_text(json, "animal", animal_name(&body->animal));
    json_bool(json, "whole", body->whole);
    json_bool(json, "paced", body->paced_ticks > 0);
    json_open_array(json, "chambers");
    for (int i = 0; i < body->animal.landmarks.chamber_count; i++) {
        json_open_disc(json, nullptr, (Disc){body->animal.landmarks.chambers[i], BODY_CHAMBER_RADIUS});
        json_close_object(json);
    }
    json_close_array(json);
    json_int(json, "lined", body->lined);
    json_open_object(json, "filled");
    for (Part part = 0; part < PART_COUNT; part++)
        json_float(json, PART_KEYS[part], body->parts[part].filled);
    json_close_object(json);
    json_float(json, "plotSize", PLOT_SIZE);
    describe_flesh(body, json);
    json_open_array(json, "pressures");
    for (int i = 0; i < universe->factory.current_count; i++)
        describe_vessel(body, &universe->factory.currents[i].path, json);
    json_close_array(json);
    json_close_object(json);
}

const Report BODY_REPORT = {.find_stalls = find_stalls, .survey = survey};
