#include "game/acts/pond/pond_report.h"

#include "world/habitats/pond/bloom_keeping.h"

constexpr float THIN_COVER = 0.25f;
constexpr float POOR_CATCH = 0.3f;

static const struct {
    const char *cause, *text;
} TROUBLES[] = {
    [TROUBLE_RIVAL] = {"rival", "Drunk dry by the Glutton"},
    [TROUBLE_GRAZERS] = {"grazers", "Raided by grazers"},
    [TROUBLE_NO_FLOCK] = {"no-flock", "Too few feed: herd a flock here"},
    [TROUBLE_NO_TRAIL] = {"no-trail", "Its fry smell no trail"},
    [TROUBLE_OUT_OF_REACH] = {"out-of-reach", "No trail in reach, and no ferry"},
};

Trouble pond_report_trouble(const Universe *universe, const Bloom *bloom) {
    const Pond *pond = pond_of(universe);
    const Organism *rival = rival_menacing(universe, bloom_disc(bloom));
    if (rival && rival->labour.working) return TROUBLE_RIVAL;
    for (int i = 0; i < pond->pack_count; i++) {
        if (pack_menaces(&pond->packs[i], bloom_disc(bloom))) return TROUBLE_GRAZERS;
    }
    const Organism *beacon = bloom_keeper(&universe->fauna, bloom, JOB_CALL);
    if (beacon) {
        bool arrived = disc_holds(bloom_disc(bloom), beacon->posture.position);
        return arrived && !beacon->labour.working ? TROUBLE_OUT_OF_REACH : TROUBLE_NONE;
    }
    if (bloom->cover < THIN_COVER) return TROUBLE_NO_FLOCK;
    bool is_trawled = bloom_count_ferries(universe, bloom) > 0;
    return !is_trawled && bloom->caught < POOR_CATCH * bloom->taken ? TROUBLE_NO_TRAIL : TROUBLE_NONE;
}

static int find_stalls(const Game *game, Stall *stalls) {
    const Universe *universe = game_universe(game);
    const Pond *pond = pond_of(universe);
    int count = 0;
    for (int i = 0; i < pond->bloom_count && story_has_reached(game, "pond_trail"); i++) {
        Trouble trouble = pond_report_trouble(universe, &pond->blooms[i]);
        if (trouble == TROUBLE_NONE) continue;
        Disc bloom = bloom_disc(&pond->blooms[i]);
        Vec2 above = {bloom.centre.x, bloom.centre.y - 1.3f * bloom.radius};
        stalls[count++] = (Stall){above, TROUBLES[trouble].cause, TROUBLES[trouble].text};
    }
    for (int i = 0; i < universe->factory.current_count && count < STALLS_MOST; i++) {
        const Current *trail = &universe->factory.currents[i];
        if (trail->outlet >= 0 || scent_leads_home(universe, i)) continue;
        const char *text = trail->path.closed ? "Needs a branch to the nucleus" : "Dead end";
        stalls[count++] = (Stall){path_last(&trail->path), "dead-end", text};
    }
    return count;
}

static void describe_bloom(const Game *game, const Bloom *bloom, Json *json) {
    const Universe *universe = game_universe(game);
    Trouble trouble = pond_report_trouble(universe, bloom);
    json_open_disc(json, nullptr, bloom_disc(bloom));
    json_open_disc(json, "round", bloom->round);
    json_close_object(json);
    json_float(json, "rate", bloom_yield(bloom, &game->traits));
    json_float(json, "taken", bloom->taken);
    json_text(json, "stall", TROUBLES[trouble].cause);
    json_int(json, "ferries", bloom_count_ferries(universe, bloom));
    json_bool(json, "beacon", bloom_keeper(&universe->fauna, bloom, JOB_CALL) != nullptr);
    json_bool(json, "hydra", bloom_keeper(&universe->fauna, bloom, JOB_GUARD) != nullptr);
    json_close_object(json);
}

static void survey(const Game *game, Json *json) {
    const Pond *pond = pond_of(game_universe(game));
    json_open_array(json, "blooms");
    for (int i = 0; i < pond->bloom_count; i++) describe_bloom(game, &pond->blooms[i], json);
    json_close_array(json);
    json_open_array(json, "packs");
    for (int i = 0; i < pond->pack_count; i++) {
        json_open_disc(json, nullptr, (Disc){pond->packs[i].position, PACK_RADIUS});
        json_int(json, "grazers", PACK_SIZE);
        json_bool(json, "fleeing", pond->packs[i].fright_ticks > 0);
        json_close_object(json);
    }
    json_close_array(json);
    const Organism *rival = rival_of(game_universe(game));
    if (!rival) return;
    json_open_disc(json, "rival", organism_disc(rival));
    json_float(json, "wounds", rival->vitals.wounds);
    json_close_object(json);
}

const Report POND_REPORT = {.find_stalls = find_stalls, .survey = survey};
