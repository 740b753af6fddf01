#include "view/habitats/pond/pond_dossiers.h"

#include "base/text.h"
#include "game/acts/pond/pond_report.h"
#include "world/habitats/pond/bloom_keeping.h"
#include "world/organisms/design/starters.h"

static const char *const BLOOM_NOTES[] = {
    [TROUBLE_NONE] = "Drifting algae. The more of it that hungry Stems cover, the more it feeds.",
    [TROUBLE_RIVAL] = "The Glutton is drinking it. Drag it away, or give the bloom a guard with many teeth.",
    [TROUBLE_GRAZERS] =
        "Grazers are raiding it, and startled cells do not feed. Shoo them, or give it a guard.",
    [TROUBLE_NO_FLOCK] = "Hardly anyone is eating it. Herd a flock here, or give it a caller.",
    [TROUBLE_NO_TRAIL] = "Its fry find no trail, and grow up. Draw one ahead of it, or give it a caller.",
    [TROUBLE_OUT_OF_REACH] =
        "Its caller's beam reaches no trail. Draw one nearer, give it more voices, or send a ferry.",
};

static const char *keeper_of(const Universe *universe, const Bloom *bloom, JobKind job) {
    const Organism *keeper = bloom_keeper(&universe->fauna, bloom, job);
    return keeper ? starters_title(keeper->plan->name) : "None";
}

static Dossier of_bloom(const Game *game, const Bloom *bloom) {
    const Universe *universe = game_universe(game);
    float most = bloom_yield(bloom, &game->traits);
    return (Dossier){
        "Bloom",
        BLOOM_NOTES[pond_report_trouble(universe, bloom)],
        {{"Gives", text_format(game->scratch, "%.0f of %.0f meals a second",
                               (double)min_float(bloom->taken, most), (double)most)},
         {"Bound for home", text_format(game->scratch, "%.0f cells a second", (double)bloom->caught)},
         {"Caller", keeper_of(universe, bloom, JOB_CALL)},
         {"Guard", keeper_of(universe, bloom, JOB_GUARD)}}};
}

static Dossier of_pack(const Game *game, const Pack *pack) {
    const char *errand = pack->bloom >= 0 ? "Raiding a bloom" : "Chasing flocks";
    return (Dossier){
        "Grazers",
        "They eat nobody, but a cell that they startle stops feeding and forgets the scent. They "
        "flee from your hand, and from a guard.",
        {{"Pack of", text_count(game->scratch, PACK_SIZE)},
         {"Now", pack->fright_ticks > 0 ? "Fleeing" : errand}}};
}

Dossier pond_dossier(const Game *game, int sight) {
    const Pond *pond = pond_of(game_universe(game));
    return sight < POND_FIRST_PACK_SIGHT ? of_bloom(game, &pond->blooms[sight])
                                         : of_pack(game, &pond->packs[sight - POND_FIRST_PACK_SIGHT]);
}
