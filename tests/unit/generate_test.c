#include "base/memory.h"
#include "base/text.h"
#include "test.h"
#include "world/core/universe_archive.h"
#include "world/generate/generate.h"
#include "world/generate/microbes.h"
#include "world/habitats/wild/wild.h"
#include "world/organisms/members.h"

#include <stdio.h>

// What a saved path depends on: which cell is where, to a 64th of a unit, and who else lives there.
static u32 fingerprint(const Universe *universe, int last_id) {
    const Bodies *bodies = &universe->physics.bodies;
    u64 sum = 0;
    for (int i = 0; i < bodies->count; i++) {
        const Cell *cell = &cells_of(bodies)[i];
        if (cell->id > (u32)last_id) continue;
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
    Universe *universe = generate_universe(key, 1);
    const Wild *wild = universe->state;
    int rocks = 0;
    for (int i = 0; i < universe->physics.obstacle_count; i++)
        rocks += vec2_length(universe->physics.obstacles[i].centre) < wild->shore + 4;
    const char *line =
        text_format(test_scratch(), "%s, %s: %d cells, %d rocks, %d microbes, %08x",
                    names_of_universe(test_scratch(), key), generate_structure(key)->key, wild->home_count,
                    rocks, wild->resident_count, fingerprint(universe, wild->home_count));
    universe_free(universe);
    return line;
}

// Saves hold keys and ids, not universes. If a line changes, so does what players left behind. The lines are
// of the structures alone, as in format 1.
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
        Universe *universe = generate_universe(key, 1);
        CHECK(((const Wild *)universe->state)->home_count >= 250 && universe->fauna.count > 0);
        CHECK(!has_overlap(&universe->physics));
        universe_free(universe);
    }
}

TEST(a_generated_universe_is_the_same_in_any_order_and_after_a_save) {
    for (u64 key = 0; key < 40; key++) {
        Universe *first = generate_universe(key, 1);
        universe_free(generate_universe(key + 1000, 1));
        Universe *again = generate_universe(key, 1);
        Universe *loaded = universe_copy(first);
        u32 print = fingerprint(first, INT32_MAX);
        CHECK(print == fingerprint(again, INT32_MAX) && print == fingerprint(loaded, INT32_MAX));
        universe_free(first);
        universe_free(again);
        universe_free(loaded);
    }
}

TEST(a_stirred_structure_heals) {
    u64 key = 0;
    while (!text_equals(generate_structure(key)->key, "snowflake")) key++;
    Universe *universe = generate_universe(key, 1);
    while (universe->fauna.count > 0) members_disband(universe, 0); // or they would go on disturbing it
    static Events events;
    Tick tick = {.traits = &BASE_TRAITS, .events = &events, .scratch = test_scratch()};
    for (int i = 0; i < 120; i++) {
        float angle = TAU * (float)i / 120;
        universe->hand = (Hand){vec2_polar(angle, 28), vec2_polar(angle + PI / 2, 88), 8};
        universe_step(universe, tick);
    }
    float stirred = wild_share_displaced(universe);
    for (int i = 0; i < 60 * TICKS_PER_SECOND; i++) universe_step(universe, tick);
    CHECK(stirred > 0.25f && wild_share_displaced(universe) < stirred / 3);
    universe_free(universe);
}

TEST(a_living_universe_allocates_nothing_as_it_buds) {
    Universe *universe = generate_universe(3, 4);
    static Events events;
    int at_first = universe->fauna.count;
    u32 requests = memory_requests();
    for (int i = 0; i < 40 * TICKS_PER_SECOND; i++)
        universe_step(universe, (Tick){&BASE_TRAITS, &events, test_scratch()});
    CHECK(universe->fauna.count > at_first && memory_requests() == requests);
    universe_free(universe);
}
