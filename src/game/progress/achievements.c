#include "game/progress/achievements.h"

#include "world/core/nucleus.h"
#include "world/generate/sectors.h"
#include "world/habitats/challenges/challenge.h"
#include "world/habitats/wild/wild.h"

constexpr u32 CHECK_TICKS = 15;

// Each of these measures something about the game as it is now.

static double depth(const Game *game) { return game->cosmos.depth; }
static double names_here(const Game *game) { return game_universe(game)->names.count; }
static double genes_on(const Game *game) { return genes_count(game->genome.on); }
static double species_found(const Game *game) { return guide_count_found(&game->guide, GUIDE_SPECIES); }
static double structures_found(const Game *game) { return guide_count_found(&game->guide, GUIDE_STRUCTURE); }
static double entries_found(const Game *game) { return guide_count_all(&game->guide); }

static double depth_of_change(const Game *game) {
    return game->cosmos.here->stored ? game->cosmos.here->levels : 0;
}

static double sectors_from_home(const Game *game) {
    Look look = game_universe(game)->look;
    return game->cosmos.depth == 0 ? hypot(look.x, look.y) / (double)SECTOR_SIZE : 0;
}

static double share_displaced(const Game *game) {
    const Universe *universe = game_universe(game);
    bool is_shaken = universe->habitat == HABITAT_WILD && game->cosmos.here->stored;
    return is_shaken ? (double)wild_share_displaced(universe) : 0;
}

static double solved_within(const Game *game, HabitatKind habitat, u32 seconds) {
    const Challenge *challenge = challenge_of(game_universe(game));
    return game_universe(game)->habitat == habitat && challenge->solved &&
           challenge->ticks_played < seconds * TICKS_PER_SECOND;
}

static double herded_quickly(const Game *game) { return solved_within(game, HABITAT_HERD, 55); }
static double unjammed_quickly(const Game *game) { return solved_within(game, HABITAT_UNJAM, 55); }
static double sorted_quickly(const Game *game) { return solved_within(game, HABITAT_SORT, 55); }

static double bonsai_seconds(const Game *game) {
    return (double)game->achievements.bonsai_ticks / TICKS_PER_SECOND;
}

static double crossings(const Game *game) {
    const Factory *factory = &game_universe(game)->factory;
    int ways = 0;
    for (int i = 0; i < factory->junction_count; i++) ways += factory->junctions[i].is_crossing;
    return ways / 2.0;
}

static double kinds_on_one_current(const Game *game) {
    const Factory *factory = &game_universe(game)->factory;
    int most = 0;
    for (int i = 0; i < factory->current_count; i++) {
        int kinds = 0;
        for (int kind = 0; kind < KIND_COUNT; kind++) kinds += factory->currents[i].riders[kind] > 0;
        most = max_int(most, kinds);
    }
    return most;
}

static double kinds_of_organism(const Game *game) {
    int kinds = 0;
    for (JobKind job = 0; job < JOB_COUNT; job++) {
        kinds += fauna_count(&game_universe(game)->fauna, job, true) > 0;
    }
    return kinds;
}

// Earned once `measure` reaches `least`. Rows may move, keys may not.
static const struct {
    const char *key, *name, *text;
    double (*measure)(const Game *game);
    double least;
} ACHIEVEMENTS[ACHIEVEMENT_COUNT] = {
    {"pet", "Pet name", "Give a cell or a microbe a name of your own.", names_here, 1},
    {"turtles", "Turtles", "Dive five universes deep.", depth, 5},
    {"abyss", "All the way down", "Dive fifty universes deep.", depth, 50},
    {"bottle", "Message in a bottle", "Leave a mark ten wild universes down.", depth_of_change, 10},
    {"globe", "Snow globe", "Shake two thirds of a wild structure out of place.", share_displaced, 2.0 / 3},
    {"voyage", "Here be water bears", "Travel twenty sectors from home.", sectors_from_home, 20},
    {"naturalist", "Naturalist", "Inspect ten species of wild microbe.", species_found, 10},
    {"architect", "Grand tour", "Visit all twelve wild structures.", structures_found, STRUCTURE_COUNT},
    {"guide", "First edition", "Fill the whole field guide.", entries_found, GUIDE_ENTRY_COUNT},
    {"sheepdog", "Sheepdog", "Herd the shoals in under 55 seconds.", herded_quickly, 1},
    {"plumber", "Plumber", "Unjam the springs in under 55 seconds.", unjammed_quickly, 1},
    {"librarian", "Librarian", "Sort the drift in under 55 seconds.", sorted_quickly, 1},
    {"chimera", "Chimera", "Have three genes on at once.", genes_on, GENE_SLOTS},
    {"bonsai", "Bonsai", "Hold 4 cells a second for 20 seconds, with currents no more than 110 long in all.",
     bonsai_seconds, 20},
    {"knot", "Gordian", "Make currents cross in six places.", crossings, 6},
    {"rainbow", "Rainbow", "Carry all five kinds on one current.", kinds_on_one_current, KIND_COUNT},
    {"menagerie", "Menagerie", "Have organisms awake at five different jobs.", kinds_of_organism, 5},
};

// It has to be held, since a rate lingers for a while after the currents that earned it are erased.
static void tend_bonsai(Game *game) {
    const Universe *universe = game_universe(game);
    bool holds = factory_length_used(&universe->factory) <= 110 && nucleus_total_rate(universe, false) >= 4;
    game->achievements.bonsai_ticks = holds ? game->achievements.bonsai_ticks + CHECK_TICKS : 0;
}

void achievements_step(Game *game) {
    if (game->ticks % CHECK_TICKS != 0) return;
    tend_bonsai(game);
    guide_enter(game->scratch, &game->guide, game_universe(game), &(Specimen){.kind = SPECIMEN_CELL},
                &game->events);
    for (int row = 0; row < ACHIEVEMENT_COUNT; row++) {
        if (game->achievements.earned[row] || ACHIEVEMENTS[row].measure(game) < ACHIEVEMENTS[row].least)
            continue;
        game->achievements.earned[row] = true;
        events_announce(&game->events, EVENT_ACHIEVEMENT, ACHIEVEMENTS[row].name, ACHIEVEMENTS[row].text);
    }
}

void achievements_describe(const Achievements *achievements, Json *json) {
    json_open_array(json, "achievements");
    for (int row = 0; row < ACHIEVEMENT_COUNT; row++) {
        json_open_object(json, nullptr);
        json_text(json, "key", ACHIEVEMENTS[row].key);
        json_text(json, "name", ACHIEVEMENTS[row].name);
        json_text(json, "text", ACHIEVEMENTS[row].text);
        json_bool(json, "earned", achievements->earned[row]);
        json_close_object(json);
    }
    json_close_array(json);
}

static const char *achievement_key(int row) { return ACHIEVEMENTS[row].key; }

const KeyTable ACHIEVEMENT_KEYS = {achievement_key, ACHIEVEMENT_COUNT};

void achievements_archive(Achievements *achievements, Archive *archive) {
    archive_marks(archive, ACHIEVEMENT_KEYS, achievements->earned, nullptr);
    archive_u32(archive, &achievements->bonsai_ticks);
}
