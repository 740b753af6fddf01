#include "world/generate/sectors.h"

#include "world/generate/species.h"

constexpr u64 SECTOR_ID_BASE = (u64)1 << 52; // then 24 bits of x, 24 of y, and 3 for the slot
constexpr u64 SECTOR_SALT = 0x5ec7025;
constexpr int PLACING_TRIES = 4;
constexpr float SHORE_WIDTH = 30;    // outside a dish, left to its residents
constexpr float HOME_MICROBES = 60;  // in open water, the same around the origin
constexpr float HOME_CLEARING = 480; // without terrain, so that 100,000 cells fit
constexpr float SOLID_REACH = 950;

static u64 wrapped(i64 coordinate) { return (u64)coordinate & (u64)(SECTORS_AROUND - 1); }

static i64 sector_index(double coordinate) { return (i64)floor(coordinate / (double)SECTOR_SIZE + 0.5); }

SectorRange sectors_around(double x, double y, double half_width, double half_height, int most_across) {
    double most = (double)SECTOR_SIZE * (most_across - 1) / 2;
    half_width = fmin(half_width, most);
    half_height = fmin(half_height, most);
    return (SectorRange){{sector_index(x - half_width), sector_index(y - half_height)},
                         {sector_index(x + half_width), sector_index(y + half_height)}};
}

bool sectors_surround(const Universe *universe) { return !universe->rules->generated; }

// How far from its home any part of a thing ever gets.
static float reach_of(const Thing *thing) { return thing->radius + thing->drift.orbit + thing->drift.wander; }

// Finds a home inside the sector that is clear of its other things.
static bool find_home(const Sector *sector, Random *random, float reach, Vec2 *home) {
    float limit = SECTOR_SIZE / 2 - reach;
    for (int attempt = 0; attempt < PLACING_TRIES; attempt++) {
        home->x = random_between(random, -limit, limit);
        home->y = random_between(random, -limit, limit);
        bool clear = true;
        for (int i = 0; i < sector->count; i++) {
            clear &= !vec2_within(*home, sector->things[i].home, reach + reach_of(&sector->things[i]));
        }
        if (clear) return true;
    }
    return false;
}

// One to three microbes that circle one another.
static void add_dance(Sector *sector, Random *random) {
    int count = min_int(1 + random_below(random, 3), SECTOR_MAX_THINGS - sector->count);
    bool alike = random_below(random, 2);
    Thing dancers[3] = {};
    float largest = 0;
    for (int i = 0; i < count; i++) {
        dancers[i].species = i && alike ? dancers[0].species : (u8)random_below(random, SPECIES_COUNT);
        dancers[i].radius = SPECIES[dancers[i].species].radius * random_between(random, 0.8f, 1.15f);
        largest = max_float(largest, dancers[i].radius);
    }
    Drift drift = {.orbit = largest * random_between(random, 1.2f, 1.6f)};
    drift.wander = random_between(random, 2, 7);
    drift.wander_phase = TAU * random_unit(random);
    drift.phase = TAU * random_unit(random);
    drift.speed = random_between(random, 0.7f, 1.4f) / drift.orbit;
    if (random_below(random, 2)) drift.speed = -drift.speed;
    int roll = random_below(random, 8 * (CHALLENGE_KIND_COUNT - 1));
    dancers[0].challenge = roll < CHALLENGE_KIND_COUNT ? (ChallengeKind)roll : CHALLENGE_NONE;

    Vec2 home = {};
    if (!find_home(sector, random, largest + drift.orbit + drift.wander, &home)) return;
    for (int i = 0; i < count; i++) {
        dancers[i].home = home;
        dancers[i].drift = drift;
        dancers[i].drift.phase += TAU * (float)i / (float)count;
        sector->things[sector->count++] = dancers[i];
    }
}

static void add_place(Sector *sector, Random *random, ThingKind kind, float least, float most) {
    Thing thing = {.kind = kind, .radius = lerp(least, most, square(random_unit(random)))};
    if (find_home(sector, random, thing.radius + 2, &thing.home)) sector->things[sector->count++] = thing;
}

static Sector generate_sector(u64 seed, SectorPlace place) {
    u64 code = wrapped(place.x) << 24 | wrapped(place.y);
    Random random = {hash_pair(seed ^ SECTOR_SALT, code)};
    Sector sector = {.x = (double)place.x * (double)SECTOR_SIZE, .y = (double)place.y * (double)SECTOR_SIZE};
    for (int turns = 1 + random_below(&random, 5); turns > 0 && sector.count < SECTOR_MAX_THINGS; turns--) {
        int roll = random_below(&random, 100);
        if (roll < 56) {
            add_dance(&sector, &random);
        } else if (roll < 80) {
            add_place(&sector, &random, THING_ROCK, 4, 20);
        } else {
            add_place(&sector, &random, roll < 91 ? THING_SPRING : THING_VENT, 5, 11);
        }
    }
    for (int slot = 0; slot < sector.count; slot++)
        sector.things[slot].id = SECTOR_ID_BASE | code << 3 | (u64)slot;
    return sector;
}

static double distance_from_origin(const Sector *sector, const Thing *thing) {
    double x = sector->x + (double)thing->home.x;
    double y = sector->y + (double)thing->home.y;
    return sqrt(x * x + y * y);
}

Sector sector_of(const Universe *universe, SectorPlace place) {
    float dish = universe->physics.water.dish_radius;
    Sector sector = {.x = (double)place.x * (double)SECTOR_SIZE, .y = (double)place.y * (double)SECTOR_SIZE};
    Thing far_corner = {
        .home = {copysignf(SECTOR_SIZE / 2, (float)place.x), copysignf(SECTOR_SIZE / 2, (float)place.y)}};
    if (distance_from_origin(&sector, &far_corner) < (double)dish) return sector;
    sector = generate_sector(universe->key, place);
    int kept = 0;
    for (int i = 0; i < sector.count; i++) {
        const Thing *thing = &sector.things[i];
        float open_water = thing->kind == THING_MICROBE ? HOME_MICROBES : HOME_CLEARING;
        float clearing = dish > 0 ? dish + SHORE_WIDTH : open_water;
        if (distance_from_origin(&sector, thing) > (double)(clearing + reach_of(thing))) {
            sector.things[kept++] = *thing;
        }
    }
    sector.count = kept;
    return sector;
}

static i64 nearest_repeat(u64 coordinate, double look) {
    i64 near = sector_index(look);
    return near + (i64)wrapped((i64)coordinate - near + SECTORS_AROUND / 2) - SECTORS_AROUND / 2;
}

bool sector_place_of(const Universe *universe, u64 id, SectorPlace *place) {
    if (id >> 51 != SECTOR_ID_BASE >> 51 || !sectors_surround(universe)) return false;
    place->x = nearest_repeat(wrapped((i64)(id >> 27)), universe->look.x);
    place->y = nearest_repeat(wrapped((i64)(id >> 3)), universe->look.y);
    return true;
}

// Wrapped as a double, so that it is as smooth after a year as after a second.
static float turned(float phase, float speed, double seconds) {
    double turns = (double)speed * seconds / (double)TAU;
    return phase + TAU * (float)(turns - floor(turns));
}

Microbe thing_as_microbe(const Thing *thing, double x, double y, double seconds) {
    const Drift *drift = &thing->drift;
    Vec2 wander = {sinf(turned(drift->wander_phase, 0.071f, seconds)),
                   sinf(turned(3 * drift->wander_phase, 0.053f, seconds))};
    float along = turned(drift->phase, drift->speed, seconds);
    Vec2 place =
        vec2_add(vec2_along(thing->home, wander, 0.7f * drift->wander), vec2_polar(along, drift->orbit));
    return (Microbe){.id = thing->id,
                     .species = thing->species,
                     .challenge = thing->challenge,
                     .x = x + (double)place.x,
                     .y = y + (double)place.y,
                     .radius = thing->radius,
                     .angle = SPECIES[thing->species].spin == 0 ? along + copysignf(PI / 2, drift->speed)
                                                                : drift->phase};
}

static Disc rock_disc(const Sector *sector, const Thing *rock) {
    return (Disc){vec2_add((Vec2){(float)sector->x, (float)sector->y}, rock->home), rock->radius};
}

void sectors_add_obstacles(Universe *universe) {
    Physics *physics = &universe->physics;
    SectorRange range = sectors_around(0, 0, (double)SOLID_REACH, (double)SOLID_REACH, INT16_MAX);
    for (i64 y = range.low.y; y <= range.high.y; y++) {
        for (i64 x = range.low.x; x <= range.high.x; x++) {
            Sector sector = sector_of(universe, (SectorPlace){x, y});
            for (int i = 0; i < sector.count && physics->obstacle_count < PHYSICS_MAX_OBSTACLES; i++) {
                const Thing *thing = &sector.things[i];
                if (thing->kind != THING_ROCK || distance_from_origin(&sector, thing) > (double)SOLID_REACH)
                    continue;
                physics->obstacles[physics->obstacle_count++] = rock_disc(&sector, thing);
            }
        }
    }
}

bool sector_rock_is_solid(const Universe *universe, const Sector *sector, const Thing *rock) {
    if (distance_from_origin(sector, rock) > (double)SOLID_REACH) return false;
    const Physics *physics = &universe->physics;
    Vec2 centre = rock_disc(sector, rock).centre;
    for (int i = 0; i < physics->obstacle_count; i++) {
        if (vec2_within(physics->obstacles[i].centre, centre, 0.01f)) return true;
    }
    return false;
}
