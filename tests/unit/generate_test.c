#include "base/text.h"
#include "test.h"
#include "world/core/universe_archive.h"
#include "world/generate/generate.h"
#include "world/generate/microbes.h"

#include <stdio.h>

// What a saved path depends on: which cell is where, to a 64th of a unit, and who else lives there.
static u32 fingerprint(const Universe *universe) {
    const Bodies *bodies = &universe->physics.bodies;
    u64 sum = 0;
    for (int i = 0; i < bodies->count; i++) {
        const Cell *cell = &cells_of(bodies)[i];
        u64 place =
            hash_pair((u64)lroundf(bodies->position[i].x * 64), (u64)lroundf(bodies->position[i].y * 64));
        sum += hash_pair(place, cell->id * 8 + cell->kind);
    }
    Microbe microbes[MICROBES_MAX_RESIDENTS];
    for (int i = microbes_resident(universe, 0, microbes, COUNT_OF(microbes)) - 1; i >= 0; i--) {
        sum += hash_pair(microbes[i].id, (u64)microbes[i].species * 8 + microbes[i].challenge);
    }
    return (u32)sum;
}

static const char *catalogue_line(u64 key) {
    Universe *universe = generate_universe(key);
    const char *line = text_format(test_scratch(), "%s, %s: %d cells, %d rocks, %d microbes, %08x",
                                   names_of_universe(test_scratch(), key), generate_structure(key)->key,
                                   universe_count(universe), universe->physics.obstacle_count,
                                   ((const Wild *)universe->state)->resident_count, fingerprint(universe));
    universe_free(universe);
    return line;
}

// Saves hold keys and ids, not universes. If a line changes, so does what players left behind.
static const struct {
    u64 key;
    const char *line;
} CATALOGUE[] = {
    {1, "Naphetha, sunflower: 686 cells, 0 rocks, 1 microbes, 4f56cc4a"},
    {2, "Neretha, rings: 750 cells, 0 rocks, 0 microbes, 0bb2ccac"},
    {3, "Ceta, reef: 786 cells, 9 rocks, 3 microbes, 49d79c65"},
    {5, "Jutis, mandala: 1064 cells, 0 rocks, 1 microbes, 5f04ec35"},
    {7, "Juvibel, tree: 577 cells, 0 rocks, 2 microbes, 77f8c61d"},
    {10, "Audotha, maze: 419 cells, 0 rocks, 1 microbes, 91f0baa4"},
    {12, "Naliza, snowflake: 590 cells, 0 rocks, 2 microbes, 0d2eb950"},
    {13, "Sarimon, archipelago: 1291 cells, 14 rocks, 1 microbes, 3d5ee374"},
    {14, "Kabadon, lattice: 745 cells, 4 rocks, 7 microbes, ebca4f5f"},
    {15, "Mepava, swarm: 649 cells, 0 rocks, 3 microbes, 8512a4bb"},
    {16, "Iovedra, spiral: 908 cells, 0 rocks, 0 microbes, b278cdd0"},
    {17, "Mamanel, medusae: 736 cells, 0 rocks, 1 microbes, 8e2ac618"},
};

TEST(generated_universes_match_the_catalogue) {
    bool listed[STRUCTURE_COUNT] = {};
    bool same = true;
    for (int i = 0; i < COUNT_OF(CATALOGUE); i++) {
        const char *line = catalogue_line(CATALOGUE[i].key);
        if (!text_equals(line, CATALOGUE[i].line)) printf("now: %s\nwas: %s\n", line, CATALOGUE[i].line);
        same &= text_equals(line, CATALOGUE[i].line);
        listed[generate_structure(CATALOGUE[i].key) - STRUCTURES] = true;
    }
    CHECK(same);
    for (int i = 0; i < STRUCTURE_COUNT; i++) CHECK(listed[i]);
}

static bool has_overlap(const Physics *physics) {
    const Bodies *bodies = &physics->bodies;
    for (int i = 0; i < bodies->count; i++) {
        Vec2 place = bodies->position[i];
        float radius = bodies->radius[i];
        if (vec2_length(place) + radius > physics->water.dish_radius) return true;
        for (int other = 0; other < i; other++) {
            if (vec2_within(place, bodies->position[other], radius + bodies->radius[other])) return true;
        }
        for (const Disc *rock = physics->obstacles; rock < physics->obstacles + physics->obstacle_count;
             rock++) {
            if (vec2_within(place, rock->centre, radius + rock->radius)) return true;
        }
    }
    return false;
}

TEST(every_generated_universe_has_hundreds_of_cells_that_touch_nothing) {
    for (u64 key = 0; key < 600; key++) {
        Universe *universe = generate_universe(key);
        CHECK(universe_count(universe) >= 250 && universe->next_id - 1 <= WILD_MAX_CELLS);
        CHECK(!has_overlap(&universe->physics));
        universe_free(universe);
    }
}

TEST(a_generated_universe_is_the_same_in_any_order_and_after_a_save) {
    for (u64 key = 0; key < 40; key++) {
        Universe *first = generate_universe(key);
        universe_free(generate_universe(key + 1000));
        Universe *again = generate_universe(key);
        Universe *loaded = universe_copy(first);
        CHECK(fingerprint(first) == fingerprint(again) && fingerprint(first) == fingerprint(loaded));
        universe_free(first);
        universe_free(again);
        universe_free(loaded);
    }
}

static float mean_distance_from_home(const Universe *universe) {
    const Wild *wild = universe->state;
    const Bodies *bodies = &universe->physics.bodies;
    float sum = 0;
    for (int i = 0; i < bodies->count; i++)
        sum += vec2_distance(bodies->position[i], wild->homes[cells_of(bodies)[i].id - 1]);
    return sum / (float)bodies->count;
}

TEST(a_stirred_structure_heals) {
    u64 key = 0;
    while (!text_equals(generate_structure(key)->key, "snowflake")) key++;
    Universe *universe = generate_universe(key);
    static Events events;
    Tick tick = {.traits = &BASE_TRAITS, .events = &events, .scratch = test_scratch()};
    for (int i = 0; i < 120; i++) {
        float angle = TAU * (float)i / 120;
        universe->hand = (Hand){vec2_polar(angle, 28), vec2_polar(angle + PI / 2, 88), 8};
        universe_step(universe, tick);
    }
    float stirred = mean_distance_from_home(universe);
    for (int i = 0; i < 60 * TICKS_PER_SECOND; i++) universe_step(universe, tick);
    CHECK(stirred > 5 && mean_distance_from_home(universe) < stirred / 5);
    universe_free(universe);
}
