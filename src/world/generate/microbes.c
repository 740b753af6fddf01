#include "world/generate/microbes.h"

#include "world/generate/sectors.h"
#include "world/generate/species.h"
#include "world/habitats/wild/motion.h"

constexpr u64 RESIDENT_ID_BASE = MICROBE_LEAST_ID + 1;
constexpr u64 RESIDENT_SALT = 0x5107e;
constexpr int NEIGHBOUR_COUNT = 6;
constexpr int MOST_SECTORS_ACROSS = 33;
static_assert(NEIGHBOUR_COUNT <= MICROBES_MAX_RESIDENTS && WILD_MAX_RESIDENTS <= MICROBES_MAX_RESIDENTS);

const char *const CHALLENGE_KEYS[CHALLENGE_KIND_COUNT] = {
    [CHALLENGE_HERD] = "herd", [CHALLENGE_UNJAM] = "unjam", [CHALLENGE_SORT] = "sort"};

// The microbes that are always in sight: just outside a dish's wall, or around a young colony in open water.
// Every other one holds a challenge, so that each kind is there.
static Thing neighbour(const Universe *universe, int index) {
    Random random = {hash_pair(universe->key ^ RESIDENT_SALT, (u64)index)};
    int first_species = (int)(hash_u64(universe->key ^ RESIDENT_SALT) % SPECIES_COUNT);
    Thing thing = {.species = (u8)((first_species + 7 * index) % SPECIES_COUNT)};
    float dish = universe->physics.water.dish_radius;
    thing.radius = SPECIES[thing.species].radius * (dish > 0 ? 1 : 0.7f);
    thing.challenge = index % 2 ? CHALLENGE_NONE : (ChallengeKind)(CHALLENGE_HERD + index / 2);
    thing.drift = (Drift){.wander = 1.5f, .wander_phase = TAU * random_unit(&random), .orbit = 2.5f};
    thing.drift.phase = TAU * random_unit(&random);
    thing.drift.speed = index % 2 ? 0.17f : -0.14f;
    // A screen is wider than it is high, so they keep to the left and the right.
    static const float ANGLES[NEIGHBOUR_COUNT] = {-0.5f, PI + 0.05f, PI - 0.55f, 0.1f, PI + 0.6f, 0.62f};
    float distance = dish > 0 ? dish + thing.radius + 6 : 17 + 6 * (float)index;
    thing.home = vec2_polar(ANGLES[index] + random_between(&random, -0.06f, 0.06f), distance);
    return thing;
}

static int list_residents(const Universe *universe, double seconds, Thing *residents) {
    int count = 0;
    if (universe->habitat == HABITAT_WILD) {
        const Wild *wild = universe->state;
        for (; count < wild->resident_count; count++) {
            residents[count] = wild->residents[count];
            residents[count].home = motion_carry(wild, residents[count].home, seconds);
        }
    } else if (sectors_surround(universe)) {
        for (; count < NEIGHBOUR_COUNT; count++) residents[count] = neighbour(universe, count);
    }
    for (int i = 0; i < count; i++) residents[i].id = RESIDENT_ID_BASE + (u64)i;
    return count;
}

bool microbes_find(const Universe *universe, u64 id, double seconds, Microbe *found) {
    SectorPlace place = {};
    if (sector_place_of(universe, id, &place)) {
        Sector sector = sector_of(universe, place);
        for (int i = 0; i < sector.count; i++) {
            if (sector.things[i].id != id || sector.things[i].kind != THING_MICROBE) continue;
            *found = thing_as_microbe(&sector.things[i], sector.x, sector.y, seconds);
            return true;
        }
        return false;
    }
    Thing residents[MICROBES_MAX_RESIDENTS];
    int count = list_residents(universe, seconds, residents);
    if (id < RESIDENT_ID_BASE || id >= RESIDENT_ID_BASE + (u64)count) return false;
    *found = thing_as_microbe(&residents[id - RESIDENT_ID_BASE], 0, 0, seconds);
    return true;
}

int microbes_resident(const Universe *universe, double seconds, Microbe *found, int most) {
    Thing residents[MICROBES_MAX_RESIDENTS];
    int count = min_int(list_residents(universe, seconds, residents), most);
    for (int i = 0; i < count; i++) found[i] = thing_as_microbe(&residents[i], 0, 0, seconds);
    return count;
}

static bool touches(const Microbe *microbe, Look disc) {
    return hypot(microbe->x - disc.x, microbe->y - disc.y) < disc.radius + (double)microbe->radius;
}

int microbes_near(const Universe *universe, Look disc, double seconds, Microbe *found, int most) {
    int count = 0;
    Microbe residents[MICROBES_MAX_RESIDENTS];
    int resident_count = microbes_resident(universe, seconds, residents, MICROBES_MAX_RESIDENTS);
    for (int i = 0; i < resident_count && count < most; i++) {
        if (touches(&residents[i], disc)) found[count++] = residents[i];
    }
    if (!sectors_surround(universe)) return count;

    SectorRange range = sectors_around(disc.x, disc.y, disc.radius, disc.radius, MOST_SECTORS_ACROSS);
    for (i64 y = range.low.y; y <= range.high.y; y++) {
        for (i64 x = range.low.x; x <= range.high.x && count < most; x++) {
            Sector sector = sector_of(universe, (SectorPlace){x, y});
            for (int i = 0; i < sector.count && count < most; i++) {
                if (sector.things[i].kind != THING_MICROBE) continue;
                found[count] = thing_as_microbe(&sector.things[i], sector.x, sector.y, seconds);
                count += touches(&found[count], disc);
            }
        }
    }
    return count;
}
