#include "game/save/format1/old_habitats.h"

#include "game/save/format1/fields.h"
#include "world/generate/generation.h"
#include "world/habitats/body/plots.h"
#include "world/habitats/challenges/challenge.h"
#include "world/habitats/pond/pond_state.h"
#include "world/habitats/wild/wild_state.h"

static const char *const OLD_STRUCTURES[] = {"spiral",    "reef", "lattice",   "swarm",
                                             "rings",     "tree", "mandala",   "archipelago",
                                             "sunflower", "maze", "snowflake", "medusae"};
static const char *const OLD_SPECIES[] = {
    "volvox",      "paramecium", "triceratium", "hexacontium", "micrasterias",   "stentor",    "ceratium",
    "ammonia",     "euglena",    "noctiluca",   "tardigrade",  "arachnoidiscus", "closterium", "vorticella",
    "actinophrys", "spirulina",  "licmophora",  "pterocanium", "desmodesmus",    "pleurosigma"};
static const char *const OLD_CHALLENGES[] = {"none", "herd", "unjam", "sort"};
static const Part OLD_PARTS[] = {PART_TRUNK, PART_LEGS, PART_HEAD, PART_GILLS, PART_TAIL};

constexpr int MOST_HOMES = 1500, MOST_RESIDENTS = 7;
static_assert(MOST_HOMES <= WILD_MAX_CELLS && MOST_RESIDENTS <= WILD_MAX_RESIDENTS);
constexpr int MOST_TARGETS = 3, SEATS = 128;
static_assert(MOST_TARGETS <= CHALLENGE_MAX_TARGETS && SEATS <= CHALLENGE_MAX_GUESTS);
constexpr int MOST_BLOOMS = 6, MOST_PACKS = 14, GRAZERS = 24;
static_assert(MOST_BLOOMS <= POND_MAX_BLOOMS && MOST_PACKS <= POND_MAX_PACKS && GRAZERS <= PACK_SIZE);
constexpr int COLUMNS = 192, ROWS = 112;
static_assert(COLUMNS == PLOT_COLUMNS && ROWS == PLOT_ROWS);

static void read_wild(Archive *old, Wild *wild) {
    wild->structure = (u8)OLD_ROW(old, OLD_STRUCTURES, STRUCTURE_KEYS);
    wild->home_count = old_count(old, MOST_HOMES);
    for (int i = 0; i < wild->home_count; i++) wild->homes[i] = old_vec2(old);
    wild->resident_count = old_count(old, MOST_RESIDENTS);
    for (Thing *resident = wild->residents; resident < wild->residents + wild->resident_count; resident++) {
        resident->species = (u8)OLD_ROW(old, OLD_SPECIES, SPECIES_KEYS);
        resident->challenge = (ChallengeKind)OLD_ROW(old, OLD_CHALLENGES, CHALLENGE_KIND_KEYS);
        resident->home = old_vec2(old);
        resident->radius = old_float(old);
        resident->drift.orbit = old_float(old);
        resident->drift.phase = old_float(old);
        resident->drift.speed = old_float(old);
    }
}

static void read_challenge(Archive *old, Challenge *challenge) {
    challenge->solved = old_bool(old);
    challenge->claimed = old_bool(old);
    challenge->ticks_played = old_u32(old);
    challenge->target_count = old_count(old, MOST_TARGETS);
    for (Target *target = challenge->targets; target < challenge->targets + challenge->target_count;
         target++) {
        target->disc = old_disc(old);
        target->kind = old_byte(old, OLD_KINDS);
        target->quota = old_int(old);
        target->count = old_int(old);
    }
    archive_column(old, challenge->seats, SEATS, 1, 1);
}

static void read_bloom(Archive *old, Bloom *bloom) {
    bloom->round = old_disc(old);
    float *const numbers[] = {&bloom->angle, &bloom->speed, &bloom->radius, &bloom->rate,  &bloom->swell,
                              &bloom->meals, &bloom->cover, &bloom->taken,  &bloom->caught};
    for (int i = 0; i < COUNT_OF(numbers); i++) *numbers[i] = old_float(old);
    bloom->served = old_u32(old);
    bloom->catch_count = old_u32(old);
}

static void read_pack(Archive *old, Pack *pack) {
    pack->position = old_vec2(old);
    pack->aim = old_vec2(old);
    pack->bloom = old_int(old);
    pack->ticks_left = old_int(old);
    pack->fright_ticks = old_int(old);
    for (int i = 0; i < GRAZERS; i++) {
        pack->grazers[i].position = old_vec2(old);
        pack->grazers[i].velocity = old_vec2(old);
    }
}

static void read_pond(Archive *old, Pond *pond) {
    pond->bloom_count = old_count(old, MOST_BLOOMS);
    for (int i = 0; i < pond->bloom_count; i++) read_bloom(old, &pond->blooms[i]);
    pond->pack_count = old_count(old, MOST_PACKS);
    for (int i = 0; i < pond->pack_count; i++) read_pack(old, &pond->packs[i]);
    pond->packs_shooed = old_u32(old);
    pond->passed_billion = old_bool(old);
}

static void read_body(Archive *old, Body *body, bool has_built) {
    body->is_begun = has_built;
    Plot *plot = body->plots;
    u8 *const columns[] = {&plot->cells,    &plot->room,    &plot->supply, &plot->delay,
                           &plot->pressure, &plot->squeeze, &plot->lining};
    for (int i = 0; i < COUNT_OF(columns); i++)
        archive_column(old, columns[i], COLUMNS * ROWS, 1, sizeof *plot);
    for (int i = 0; i < COUNT_OF(OLD_PARTS); i++) {
        Growth *part = &body->parts[OLD_PARTS[i]];
        part->filled = old_float(old);
        part->gap = old_vec2(old);
        part->starved = old_bool(old);
    }
    body->filled = old_float(old);
    body->lined = old_int(old);
    body->rubbed = old_int(old);
    body->whole = old_bool(old);
    body->whole_ticks = body->whole ? BODY_LONG_AGO : 0;
}

void old_habitat(Archive *old, Universe *universe) {
    switch (universe->habitat) {
    case HABITAT_WILD: read_wild(old, universe->state); break;
    case HABITAT_HERD:
    case HABITAT_UNJAM:
    case HABITAT_SORT: read_challenge(old, universe->state); break;
    case HABITAT_POND: read_pond(old, universe->state); break;
    case HABITAT_BODY: read_body(old, universe->state, universe->factory.next_serial > 1); break;
    default: break;
    }
}
