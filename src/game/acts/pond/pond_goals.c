#include "game/acts/pond/pond_goals.h"

#include "base/text.h"
#include "game/acts/pond/pond_report.h"
#include "game/progress/evolution.h"
#include "world/habitats/pond/bloom_keeping.h"

constexpr int DROP_SCALES_DOWN = ACT_POND - ACT_DROP;

Disc pond_goals_bloom(const Universe *universe, int bloom) {
    const Pond *pond = pond_of(universe);
    return pond && bloom < pond->bloom_count ? bloom_disc(&pond->blooms[bloom]) : (Disc){};
}

bool pond_goals_is_uneaten(const Universe *universe, int bloom) {
    const Pond *pond = pond_of(universe);
    return pond && bloom < pond->bloom_count &&
           pond_report_trouble(universe, &pond->blooms[bloom]) == TROUBLE_NO_FLOCK;
}

Progress pond_goals_farmed(const Game *game, const Universe *universe, int wanted) {
    int awake = fauna_count(&universe->fauna, JOB_CALL, true);
    Progress progress = {.wanted = (float)wanted, .tool = "draw"};
    if (awake < wanted) {
        bool needs_net =
            evolution_is_owned(game, "beacon") && game->traits.of[TRAIT_ALLOWS(JOB_CALL)] < (float)wanted;
        progress = goals_wake(game, universe, JOB_CALL, wanted, needs_net ? "nerve_net" : "beacon");
        progress.done -= (float)awake;
    }
    progress.unit = "farmed";
    const Pond *pond = pond_of(universe);
    for (int i = 0; pond && i < pond->bloom_count; i++) {
        const Bloom *bloom = &pond->blooms[i];
        const Organism *caller = bloom_keeper(&universe->fauna, bloom, JOB_CALL);
        bool is_trawled = bloom_count_ferries(universe, bloom) > 0 && bloom->catch_count > 0;
        bool is_farmed = is_trawled || (caller && caller->labour.working);
        progress.done += is_farmed;
        if (is_farmed || !caller || awake < wanted) continue;
        progress.target = organism_disc(caller);
        progress.hint =
            "This Beacon has no trail in reach. Draw one from near its bloom, or drag a Ferry there.";
    }
    return progress;
}

static const char *remedy(const Game *game, const Universe *universe, const Bloom *bloom) {
    const Organism *caller = bloom_keeper(&universe->fauna, bloom, JOB_CALL);
    if (caller && !disc_holds(bloom_disc(bloom), caller->posture.position))
        return "This bloom outruns its Beacon. On the bench, make that slimmer, or give it tails.";
    if (!caller && fauna_allows_another(&universe->fauna, JOB_CALL, &game->traits))
        return "This bloom has no Beacon. Plant one on any busy trail.";
    if (pond_report_trouble(universe, bloom) == TROUBLE_OUT_OF_REACH)
        return "This Beacon has no trail in reach. Draw one out toward it, paint more Nerves inside it, or send a Ferry.";
    if (bloom_keeper(&universe->fauna, bloom, JOB_GUARD)) return nullptr;
    return fauna_allows_another(&universe->fauna, JOB_GUARD, &game->traits)
               ? "Nothing guards this bloom. Plant a Hydra on any busy trail."
               : "Nothing guards this bloom. Shoo its grazers by hand, or evolve Budding for more Hydras.";
}

Progress pond_goals_advise(const Game *game, const Universe *universe, Progress progress) {
    const Pond *pond = pond_of(universe);
    for (int i = pond ? pond->bloom_count - 1 : -1; i >= 0 && !progress.hint; i--) {
        progress.hint = remedy(game, universe, &pond->blooms[i]);
        if (progress.hint) progress.target = bloom_disc(&pond->blooms[i]);
    }
    return progress;
}

// It is the last of the Drop's springs.
static const Feature *hidden_spring(const Universe *drop) {
    for (int i = drop->terrain.count - 1; i >= 0; i--) {
        if (drop->terrain.features[i].kind == FEATURE_SPRING) return &drop->terrain.features[i];
    }
    return nullptr;
}

Progress pond_goals_unearth(const Game *game, const Universe *) {
    if (!evolution_is_owned(game, "totipotence"))
        return (Progress){
            .wanted = 1,
            .hint = text_format(game->scratch, "Open Evolve and buy %s.", evolution_name("totipotence"))};
    const Universe *drop = cosmos_founder(&game->cosmos, ACT_DROP);
    const Feature *spring = hidden_spring(drop);
    Progress progress = goals_wake(game, drop, JOB_DIG, 1, "borer");
    if (spring && progress.done >= 1) {
        progress.hint = "The Borer is at work. Meanwhile, see how your old loops are doing.";
        progress.target = spring->disc;
        progress.tool = nullptr;
    }
    progress.done = !spring || !map_is_buried(drop, spring) ? 1 : 0.6f * min_float(progress.done, 1);
    progress.scales_down = DROP_SCALES_DOWN;
    return progress;
}

// A tenth more than its best, but never more than its springs can fairly give.
static float rate_to_beat(const Game *game, const Universe *drop) {
    constexpr float FAIR_YIELD = 1.35f; // against their bare rates; evolutions raise the ceiling to 1.56
    float meals = 0;
    for (int i = 0; i < drop->terrain.count; i++) {
        const Feature *spring = &drop->terrain.features[i];
        if (spring->kind == FEATURE_SPRING && !terrain_is_in_rip(&drop->terrain, spring->disc.centre))
            meals += spring->rate;
    }
    float most = max_float(FAIR_YIELD * meals / ACTS[ACT_DROP]->gate[0].rate, 1);
    return clamp(1.1f * game->story.goal_baseline, 1, most);
}

Progress pond_goals_farm_unearthed(const Game *game, const Universe *) {
    const Universe *drop = cosmos_founder(&game->cosmos, ACT_DROP);
    const Feature *spring = hidden_spring(drop);
    const Current *loop = spring ? goals_loop_over(drop, spring) : nullptr;
    if (!spring || goals_is_farmed(drop, spring))
        return goals_hold_in_founder(game, DROP_SCALES_DOWN, rate_to_beat(game, drop));
    return (Progress){
        .done = loop ? 0.5f : 0,
        .wanted = 1,
        .hint =
            loop ? "Draw a branch from the loop to the nucleus, and let the loop fill. Rotifers add length."
                 : "Draw a loop over it. Another Rotifer will give you the length.",
        .tool = "draw",
        .target = spring->disc,
        .scales_down = DROP_SCALES_DOWN};
}
