// Each gene is tried in the same small dish with and without it.
#include "game/progress/genes.h"
#include "test.h"
#include "world/habitats/culture/culture.h"

typedef struct {
    Universe *universe;
    Traits traits;
    Events events;
} Dish;

static Dish plain, mutant;

static void start_dish(Dish *dish, const Genome *genome) {
    universe_free(dish->universe);
    *dish = (Dish){.universe = universe_new(7, &DROP_HABITAT, 2000), .traits = BASE_TRAITS};
    genes_apply(genome, &dish->traits);
}

static void start(const char *key) {
    Genome genome = {};
    start_dish(&plain, &genome);
    int row = keys_find(GENE_KEYS, key);
    CHECK(row >= 0);
    genome.on[row] = true;
    start_dish(&mutant, &genome);
}

static void add_cell(Kind kind, Vec2 place, u8 flags) {
    for (Dish *dish = &plain; dish; dish = dish == &plain ? &mutant : nullptr) {
        int body = universe_add_cell(dish->universe, kind, place, 1);
        universe_cells(dish->universe)[body].flags = flags;
    }
}

// A square of fed Stems, `across` on a side.
static void add_fed(int across, float spacing) {
    for (int i = 0; i < across * across; i++) {
        int row = i / across;
        add_cell(KIND_STEM, (Vec2){spacing * (float)(i % across), spacing * (float)row}, CELL_FED);
    }
}

static void add_feature(Feature feature) {
    terrain_add(&plain.universe->terrain, feature);
    terrain_add(&mutant.universe->terrain, feature);
}

// `stirring` holds a hand still at the origin.
static void run(float seconds, bool stirring) {
    for (Dish *dish = &plain; dish; dish = dish == &plain ? &mutant : nullptr) {
        for (long tick = lroundf(seconds * TICKS_PER_SECOND); tick > 0; tick--) {
            if (stirring) dish->universe->hand = (Hand){.reach = dish->traits.of[TRAIT_HAND_REACH]};
            universe_step(
                dish->universe,
                (Tick){.traits = &dish->traits, .events = &dish->events, .scratch = test_scratch()});
        }
    }
}

static int count(const Dish *dish) { return universe_count(dish->universe); }
static int events(const Dish *dish, EventKind kind) { return dish->events.count[kind]; }

static Vec2 place_of(const Dish *dish, u32 id) {
    return dish->universe->physics.bodies.position[universe_find(dish->universe, id)];
}

static int count_kind(const Dish *dish, Kind kind) {
    int found = 0;
    for (int i = 0; i < count(dish); i++) found += universe_cells(dish->universe)[i].kind == kind;
    return found;
}

TEST(triplets_split_in_three) {
    start("triplets");
    add_fed(1, 0);
    run(4, false);
    CHECK(count(&plain) == 2 && count(&mutant) == 3);
}

TEST(triplets_need_more_room) {
    start("triplets");
    add_fed(1, 0);
    for (int i = 0; i < 3; i++) add_cell(KIND_SHELL, vec2_polar(TAU * (float)i / 3, 2.15f), 0);
    run(4, false);
    CHECK(events(&plain, EVENT_DIVIDE) == 1 && events(&mutant, EVENT_DIVIDE) == 0);
}

TEST(thumbnail_cells_cover_about_half_the_area) {
    start("dwarf");
    add_fed(1, 0);
    run(6, false);
    CHECK(count(&mutant) == 2);
    for (int i = 0; i < 2; i++) {
        CHECK_NEAR(
            square(mutant.universe->physics.bodies.radius[i] / plain.universe->physics.bodies.radius[i]),
            0.52, 0.1);
    }
}

TEST(popcorn_daughters_leap_apart) {
    start("popcorn");
    add_fed(1, 0);
    run(4, false);
    CHECK(vec2_distance(place_of(&mutant, 1), place_of(&mutant, 2)) >
          4 * vec2_distance(place_of(&plain, 1), place_of(&plain, 2)));
}

TEST(leftovers_divide_again_without_a_meal) {
    start("leftovers");
    add_fed(20, 10);
    run(20, false);
    CHECK(count(&plain) == 800);
    CHECK_NEAR(count(&mutant), 1000, 50); // each meal makes 1 + 1/3 + 1/9 ... births
}

TEST(leftovers_cost_a_fifth_of_a_spring) {
    start("leftovers");
    for (int i = 0; i < 200; i++) add_cell(KIND_STEM, vec2_polar((float)i * 2.4f, 4 * sqrtf((float)i)), 0);
    add_feature((Feature){.kind = FEATURE_SPRING, .disc = {{}, 60}, .rate = 10});
    run(10, false);
    CHECK_NEAR((float)events(&mutant, EVENT_FEED) / (float)events(&plain, EVENT_FEED), 0.8, 0.02);
}

TEST(lockstep_divides_everyone_in_one_tick) {
    start("lockstep");
    add_fed(6, 10);
    while (events(&mutant, EVENT_DIVIDE) == 0 && mutant.universe->ticks < 300) run(TICK_SECONDS, false);
    CHECK(events(&mutant, EVENT_DIVIDE) == 36);
    CHECK(events(&plain, EVENT_DIVIDE) > 0 && events(&plain, EVENT_DIVIDE) < 36);
}

TEST(one_changeling_in_twelve_is_of_another_kind) {
    start("changeling");
    add_fed(30, 12);
    run(2.6f, false);
    CHECK(count_kind(&plain, KIND_STEM) == 1800);
    for (Kind kind = KIND_LEAF; kind <= KIND_SHELL; kind++) CHECK_NEAR(count_kind(&mutant, kind), 25, 15);
}

TEST(a_keen_nose_finds_a_spring) {
    start("nose");
    add_cell(KIND_STEM, (Vec2){40, 0}, 0);
    add_feature((Feature){.kind = FEATURE_SPRING, .disc = {{}, 6}, .rate = 4});
    run(20, false);
    CHECK(count(&plain) == 1 && count(&mutant) > 1);
}

TEST(sleepwalkers_reach_the_nucleus_unless_they_are_kept) {
    start("sleepwalker");
    add_cell(KIND_STEM, (Vec2){30, 0}, CELL_KEPT);
    add_cell(KIND_STEM, (Vec2){-30, 0}, 0);
    add_feature((Feature){.kind = FEATURE_NUCLEUS, .disc = {{}, 6}});
    run(35, false);
    CHECK(events(&plain, EVENT_DELIVER) == 0 && events(&mutant, EVENT_DELIVER) == 1);
    CHECK_NEAR(place_of(&mutant, 1).x, 30, 1);
}

TEST(elbows_unjam_a_pile) {
    start("elbows");
    add_fed(1, 0);
    for (int i = 0; i < 6; i++) add_cell(KIND_STEM, vec2_polar(TAU * (float)i / 6, 2.15f), 0);
    run(6, false);
    CHECK(count(&plain) == 7 && count(&mutant) == 8);
}

TEST(second_youth_turns_sleepers_into_stems) {
    start("youth");
    for (Kind kind = KIND_LEAF; kind < KIND_COUNT; kind++) add_cell(kind, (Vec2){100.0f * (float)kind, 0}, 0);
    run(3, false);
    CHECK(count_kind(&mutant, KIND_STEM) == 0);
    run(7, false);
    CHECK(count_kind(&plain, KIND_STEM) == 0 && count_kind(&mutant, KIND_STEM) == 4);
}

TEST(the_piper_calls_strays_only_while_stirring) {
    start("piper");
    add_cell(KIND_STEM, (Vec2){30, 0}, 0);
    run(2, false);
    CHECK_NEAR(place_of(&mutant, 1).x, 30, 1);
    run(5, true);
    CHECK(place_of(&plain, 1).x > 29 && place_of(&mutant, 1).x < 8);
}

TEST(a_whirlpool_spins_cells_around_a_smaller_hand) {
    start("whirlpool");
    add_cell(KIND_STEM, (Vec2){12, 0}, 0);
    run(2, true);
    CHECK(place_of(&plain, 1).x > 11 && place_of(&mutant, 1).x < 0 && vec2_length(place_of(&mutant, 1)) < 18);
    CHECK(mutant.traits.of[TRAIT_HAND_REACH] < plain.traits.of[TRAIT_HAND_REACH]);
}

static void add_hungry_ring(float radius) {
    for (int i = 0; i < 10; i++) add_cell(KIND_STEM, vec2_polar(TAU * (float)i / 10, radius), 0);
}

TEST(a_spoon_feeds_three_a_second) {
    start("spoon");
    add_hungry_ring(4);
    run(1, false);
    run(2, true);
    CHECK(events(&plain, EVENT_FEED) == 0 && events(&mutant, EVENT_FEED) == 6);
}

TEST(a_queen_feeds_two_a_second) {
    start("queen");
    add_cell(KIND_STEM, (Vec2){}, CELL_FOUNDER);
    add_hungry_ring(4);
    run(2, false);
    CHECK(events(&plain, EVENT_FEED) == 0 && events(&mutant, EVENT_FEED) == 4);
}
