#include "base/text.h"
#include "test.h"
#include "world/cosmos/specimen.h"
#include "world/generate/sectors.h"
#include "world/generate/species.h"
#include "world/habitats/sandbox/sandbox.h"

#include <stdio.h>

static Universe *water(u64 key, float dish_radius) {
    Universe *universe = universe_new(key, &SANDBOX_HABITAT, 1);
    universe->physics.water.dish_radius = dish_radius;
    return universe;
}

static const char *catalogue_line(const Universe *universe, SectorPlace place) {
    static const char *const KINDS[] = {
        [THING_ROCK] = "rock", [THING_SPRING] = "spring", [THING_VENT] = "vent"};
    Sector sector = sector_of(universe, place);
    const char *line = "";
    for (const Thing *thing = sector.things; thing < sector.things + sector.count; thing++) {
        const char *what = thing->kind == THING_MICROBE ? SPECIES[thing->species].key : KINDS[thing->kind];
        line = text_format(test_scratch(), "%s%s%s %s", line, *line ? ", " : "", what,
                           universe_name_of(test_scratch(), universe, thing->id));
    }
    return line;
}

TEST(sectors_match_the_catalogue) {
    static const struct {
        SectorPlace place;
        const char *line;
    } CATALOGUE[] = {
        {{5, 0},
         "licmophora Yapheza, licmophora Nuliris, licmophora Lalino, licmophora Withelo, desmodesmus Flodota, micrasterias Canaris"},
        {{-7, 4}, "tardigrade Lalixa, tardigrade Bemepha"},
        {{1000000, -1000001},
         "rock Faleza, vorticella Olarel, arachnoidiscus Memoven, ceratium Uzoma, rock Glipha"},
    };
    Universe *universe = water(1, 0);
    bool same = true;
    for (int i = 0; i < COUNT_OF(CATALOGUE); i++) {
        const char *line = catalogue_line(universe, CATALOGUE[i].place);
        if (!text_equals(line, CATALOGUE[i].line)) printf("now: %s\nwas: %s\n", line, CATALOGUE[i].line);
        same &= text_equals(line, CATALOGUE[i].line);
    }
    CHECK(same);
    universe_free(universe);
}

TEST(things_stay_in_their_sector_and_are_found_by_id_at_any_distance) {
    static const i64 STARTS[] = {-20, 1000000, -5000000, 3 * SECTORS_AROUND + 17};
    Universe *universe = water(2, 0);
    bool species_seen[SPECIES_COUNT] = {};
    for (int i = 0; i < 4000; i++) {
        SectorPlace place = {STARTS[i % 4] + i / 100, STARTS[i / 4 % 4] + i % 100};
        Sector sector = sector_of(universe, place);
        universe->look = (Look){sector.x, sector.y, 100};
        universe->ticks = (u32)i * 977;
        for (const Thing *thing = sector.things; thing < sector.things + sector.count; thing++) {
            Specimen found = specimen_find(universe, thing->id, 0);
            CHECK(found.kind && thing->id > MICROBE_LEAST_ID && thing->id < (u64)1 << 53);
            CHECK(fmax(fabs(found.x - sector.x), fabs(found.y - sector.y)) + (double)found.radius <=
                  (double)SECTOR_SIZE / 2);
            if (found.kind == SPECIMEN_MICROBE) species_seen[found.microbe.species] = true;
        }
    }
    for (int i = 0; i < SPECIES_COUNT; i++) CHECK(species_seen[i]);
    universe_free(universe);
}

TEST(microbes_drift_smoothly_a_million_sectors_out_and_a_year_on) {
    Universe *universe = water(3, 0);
    constexpr double FAR = 1e6 * (double)SECTOR_SIZE;
    constexpr double YEAR = 365 * 86400;
    Microbe microbes[64];
    int count = microbes_near(universe, (Look){FAR, -FAR, 300}, YEAR, microbes, COUNT_OF(microbes));
    CHECK(count > 10);
    for (int i = 0; i < count; i++) {
        Microbe later = {};
        CHECK(microbes_find(universe, microbes[i].id, YEAR + 1.0 / TICKS_PER_SECOND, &later));
        double step = hypot(later.x - microbes[i].x, later.y - microbes[i].y);
        CHECK(step > 0.002 && step < 0.04);
    }
    universe_free(universe);
}

TEST(no_microbe_is_inside_a_dish_and_each_challenge_is_just_outside) {
    for (u64 key = 0; key < 200; key++) {
        double dish = 30 + 2 * (double)key;
        Universe *universe = water(key, (float)dish);
        Microbe microbes[256];
        CHECK(microbes_near(universe, (Look){.radius = dish}, (double)key * 7, microbes,
                            COUNT_OF(microbes)) == 0);
        int count = microbes_near(universe, (Look){.radius = dish + 12}, (double)key * 7, microbes,
                                  COUNT_OF(microbes));
        bool offered[CHALLENGE_KIND_COUNT] = {};
        for (int i = 0; i < count; i++) offered[microbes[i].challenge] = true;
        CHECK(offered[CHALLENGE_HERD] && offered[CHALLENGE_UNJAM] && offered[CHALLENGE_SORT]);
        universe_free(universe);
    }
}

TEST(rocks_near_home_are_solid_and_leave_room_for_a_colony) {
    for (u64 key = 0; key < 50; key++) {
        Universe *universe = water(key, 0);
        sectors_add_obstacles(universe);
        const Physics *physics = &universe->physics;
        CHECK(physics->obstacle_count > 50 && physics->obstacle_count < PHYSICS_MAX_OBSTACLES);
        for (int i = 0; i < physics->obstacle_count; i++) {
            CHECK(vec2_length(physics->obstacles[i].centre) - physics->obstacles[i].radius > 400);
        }
        universe_free(universe);
    }
}
