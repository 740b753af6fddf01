// The Body's rules, in a small patch of its chest.
#include "base/memory.h"
#include "test.h"
#include "world/core/nucleus.h"
#include "world/core/universe_archive.h"
#include "world/cosmos/variation.h"
#include "world/habitats/body/body.h"
#include "world/habitats/body/vessels.h"
#include "world/lanes/edits.h"
#include "world/lanes/factory_rules.h"
#include "world/organisms/design/starters.h"

static Universe *universe;
static Traits traits;
static Events events;

static Vec2 place_of(FeatureKind kind) { return terrain_first(&universe->terrain, kind)->disc.centre; }
static const Plot *plot(Vec2 place) { return &body_of(universe)->plots[plot_at(place)]; }
static int cells_around(Vec2 place) { return body_cells_around(body_of(universe), plot_at(place)); }

static void run(float seconds) {
    for (long tick = lroundf(seconds * TICKS_PER_SECOND); tick > 0; tick--)
        universe_step(universe, (Tick){&traits, &events, test_scratch()});
}

// With the founder at the spring, and tissue enough around it to send out blood.
static void start(void) {
    universe_free(universe);
    universe = body_new(7);
    traits = BASE_TRAITS;
    traits.of[TRAIT_GROWTH] = 3;
    traits.of[TRAIT_MEALS] = 2;
    events = (Events){};
    physics_move(&universe->physics, 0, vec2_add(place_of(FEATURE_SPRING), (Vec2){14, 0}));
    run(15);
}

static void draw(Vec2 from, Vec2 to) {
    Path path;
    path_resample(&path, (Vec2[]){from, to}, 2, false);
    factory_add_current(universe, &path, universe->factory.next_serial++);
}

static Vec2 from_spring(float x, float y) { return vec2_add(place_of(FEATURE_SPRING), (Vec2){x, y}); }

static void plant(JobKind job, Vec2 place) {
    Plan *starter = starters_plan(job);
    edits_plant(universe, starter, job, place);
    plan_release(starter);
}

static bool is_shut_somewhere(void) {
    for (int i = 0; i < PLOT_COUNT; i++) {
        if (body_of(universe)->plots[i].squeeze == PLOT_SHUT) return true;
    }
    return false;
}

static u64 hash_of(Universe *subject) {
    Archive archive = {};
    universe_archive(&subject, &archive);
    u64 hash = archive.fault ? 0 : archive_checksum(archive.bytes, archive.size);
    archive_free(&archive);
    return hash;
}

TEST(the_outline_has_every_part_and_room_for_100000_cells) {
    start();
    int room[PART_COUNT] = {}, total = 0;
    for (int i = 0; i < PLOT_COUNT; i++)
        room[body_of(universe)->ground[i].part] += body_of(universe)->plots[i].room;
    for (Part part = 0; part < PART_COUNT; part++) {
        CHECK(room[part] > 5000);
        total += room[part];
    }
    CHECK(total > 100'000);
    const Outlines *outlines = &body_of(universe)->animal.outlines;
    CHECK(outlines->count >= 16);
    for (int i = 0; i < outlines->point_count; i++)
        CHECK(vec2_length(outlines->points[i]) < universe->physics.water.dish_radius - 10);
}

TEST(tissue_grows_beside_a_flowing_vessel_and_not_beside_one_that_is_cut_off) {
    start();
    draw(from_spring(0, 0), from_spring(-130, 0));
    draw(from_spring(150, -70), from_spring(260, -70));
    for (int i = 0; i < 4; i++)
        universe_add_cell(universe, KIND_STEM, from_spring(200 + 2 * (float)i, -62), 1);
    run(26);
    CHECK(cells_around(from_spring(-60, 12)) > 90);
    CHECK(cells_around(from_spring(-60, -70)) == 0);
    CHECK(plot(from_spring(200, -70))->pressure == 0 && cells_around(from_spring(203, -62)) == 4);
}

TEST(tissue_stays_inside_the_outline_and_takes_on_its_colours) {
    start();
    draw(from_spring(0, 0), from_spring(0, 330));
    run(22);
    int outside = 0, muscles = 0;
    for (int i = 0; i < universe_count(universe); i++) {
        const Cell *cell = &universe_cells(universe)[i];
        outside += !cell->lane &&
                   animal_at(&body_of(universe)->animal, universe->physics.bodies.position[i]).depth < -4;
        muscles += cell->kind == KIND_MUSCLE &&
                   dye_pigment(body_cells(&universe->physics.bodies)[cell - universe_cells(universe)].dye) ==
                       PIGMENT_LIMB;
    }
    CHECK(outside == 0 && muscles > 300);
}

TEST(pressure_falls_with_length_and_at_forks_whichever_way_a_vessel_was_drawn) {
    start();
    draw(from_spring(520, 0), from_spring(0, 0));
    draw(from_spring(100, 0), from_spring(100, -100));
    run(1);
    int ahead = plot(from_spring(200, 0))->pressure, aside = plot(from_spring(100, -100))->pressure;
    CHECK(plot(from_spring(50, 0))->pressure > ahead && aside > 0);
    CHECK(plot(from_spring(510, 0))->pressure == 0);
    traits.of[TRAIT_VALVES] = 1;
    run(1);
    CHECK(plot(from_spring(100, -100))->pressure > aside + 10);
}

TEST(a_heart_is_built_from_tissue_and_pumps_further) {
    start();
    traits.of[TRAIT_PUMP_RANGE] = 150;
    draw(from_spring(0, 0), from_spring(-240, 0));
    run(20);
    CHECK(plot(from_spring(-200, 0))->pressure == 0);
    float pool = factory_length_pool(universe, &traits);
    plant(JOB_PUMP, from_spring(-90, 0));
    run(16);
    CHECK(universe->fauna.organisms[0].awake && plot(from_spring(-200, 0))->pressure > 0);
    CHECK(events.count[EVENT_HEARTBEAT] > 0 && factory_length_pool(universe, &traits) > pool);
}

TEST(tissue_squeezes_a_vessel_shut_and_the_hand_opens_it) {
    start();
    body_of(universe)->is_pressing = true;
    traits.of[TRAIT_SUPPLY_REACH] = 20;
    draw(place_of(FEATURE_SPRING), place_of(FEATURE_NUCLEUS));
    for (int second = 0; second < 70 && !is_shut_somewhere(); second++) run(1);
    CHECK(is_shut_somewhere() && nucleus_delivered(universe) > 20);
    run(5);
    u32 delivered = nucleus_delivered(universe);
    run(3);
    CHECK(nucleus_delivered(universe) == delivered);

    for (int tick = 0; tick <= 60; tick++) {
        Vec2 way = vec2_sub(place_of(FEATURE_NUCLEUS), place_of(FEATURE_SPRING));
        universe->hand = (Hand){vec2_along(place_of(FEATURE_SPRING), way, (float)tick / 60), way, 20};
        run(TICK_SECONDS);
    }
    run(5);
    CHECK(!is_shut_somewhere() && nucleus_delivered(universe) > delivered + 5);
}

TEST(shell_lines_vessels_past_the_nucleus_and_the_lining_survives_an_undone_erasure) {
    start();
    traits.of[TRAIT_SUPPLY_REACH] = 20;
    traits.of[TRAIT_LINING] = 1;
    body_of(universe)->is_pressing = true;
    Vec2 beyond = vec2_add(place_of(FEATURE_NUCLEUS), (Vec2){50, 0});
    draw(place_of(FEATURE_SPRING), place_of(FEATURE_MINERALS));
    draw(place_of(FEATURE_MINERALS), place_of(FEATURE_NUCLEUS));
    draw(place_of(FEATURE_NUCLEUS), beyond);
    run(50);
    int lined = body_of(universe)->lined;
    CHECK(plot(beyond)->lining == PLOT_LINED && plot(beyond)->squeeze == 0 && !is_shut_somewhere());
    edits_erase_current(universe, 2);
    run(1);
    edits_undo(universe);
    run(1);
    CHECK(body_of(universe)->lined == lined);
}

TEST(with_lining_a_bare_vessel_only_narrows_and_a_digger_bores_it_open) {
    start();
    traits.of[TRAIT_SUPPLY_REACH] = 20;
    traits.of[TRAIT_LINING] = 1;
    body_of(universe)->is_pressing = true;
    Vec2 tip = from_spring(-110, 0);
    draw(from_spring(0, 0), tip);
    run(28);
    int narrowed = plot(tip)->pressure;
    CHECK(!is_shut_somewhere() && narrowed > 0 && body_of(universe)->lined == 0);
    plant(JOB_DIG, from_spring(-50, 10));
    run(20);
    CHECK(body_of(universe)->lined >= 8 && plot(tip)->pressure > narrowed + 3);
}

TEST(a_nurse_grows_flesh_where_no_vessel_goes_and_its_copy_goes_on_alike) {
    start();
    Vec2 far = from_spring(-140, -20);
    plant(JOB_NURSE, from_spring(24, 0));
    run(9);
    CHECK(universe->fauna.organisms[0].awake && cells_around(far) == 0);
    universe->fauna.organisms[0].orders.home = far;
    int cells = universe_count(universe);
    run(25);
    CHECK(body_of(universe)->seeded > 30 && universe_count(universe) > cells + 800);
    Universe *original = universe, *copy = universe_copy(universe);
    run(2);
    universe = copy;
    universe_open(copy);
    run(2);
    CHECK(hash_of(copy) != 0 && hash_of(copy) == hash_of(original));
    universe_free(original);
}

TEST(a_ferry_carries_tissue_to_the_nucleus_with_no_vessel) {
    start();
    plant(JOB_FERRY, from_spring(24, 0));
    run(30);
    CHECK(nucleus_delivered(universe) >= 8);
}

static int pressure_beyond_a_heart(Vec2 place, bool is_paced) {
    start();
    traits.of[TRAIT_SUPPLY_REACH] = 20;
    body_of(universe)->paced_ticks = is_paced;
    Vec2 beyond = vec2_along(place, (Vec2){-1, 0}, 170);
    draw(from_spring(0, 0), place);
    draw(place, beyond);
    plant(JOB_PUMP, place);
    run(30);
    CHECK(universe->fauna.organisms[0].awake);
    return plot(beyond)->pressure;
}

TEST(a_chamber_and_a_common_beat_each_carry_the_pressure_further) {
    start();
    Vec2 chamber = body_of(universe)->animal.landmarks.chambers[0];
    Vec2 beside = {chamber.x, chamber.y + 2 * BODY_CHAMBER_RADIUS};
    int plain = pressure_beyond_a_heart(beside, false);
    CHECK(pressure_beyond_a_heart(chamber, false) > plain + 50);
    CHECK(pressure_beyond_a_heart(beside, true) > plain + 10);
}

TEST(the_way_along_vessels_goes_round_a_bend_and_leaves_them_where_they_come_nearest) {
    start();
    Vec2 corner = from_spring(200, 0), end = from_spring(200, -100), goal = from_spring(230, -100);
    draw(from_spring(0, 0), corner);
    draw(corner, end);
    Vec2 next = vessels_way(*test_scratch(), universe, from_spring(100, 0), goal);
    CHECK(next.x > from_spring(105, 0).x && fabsf(next.y - corner.y) < 1);
    CHECK(vec2_distance(vessels_way(*test_scratch(), universe, end, goal), goal) == 0);
}

TEST(a_body_never_allocates_in_a_tick_and_its_copy_goes_on_alike) {
    start();
    draw(place_of(FEATURE_SPRING), place_of(FEATURE_NUCLEUS));
    u32 requests = memory_requests();
    run(6.05f);
    CHECK(memory_requests() == requests);
    draw(from_spring(60, 7), from_spring(60, -80));
    Universe *original = universe, *copy = universe_copy(universe);
    run(3);
    universe = copy;
    universe_open(copy);
    run(3);
    CHECK(hash_of(copy) != 0 && hash_of(copy) == hash_of(original));
    universe_free(original);
}

TEST(a_variation_of_a_body_still_lies_in_its_outline) {
    start();
    universe_close(universe);
    Universe *variation = variation_new(universe, 0x9e3779b97f4a7c15);
    for (int i = 0; i < universe_count(variation); i++)
        CHECK(animal_at(&body_of(universe)->animal, variation->physics.bodies.position[i]).piece);
    universe_free(variation);
}

TEST(at_the_limit_surplus_cells_make_way_for_bare_parts) {
    start();
    universe_cells(universe)[universe_find(universe, 1)].flags |= CELL_FOUNDER;
    traits.of[TRAIT_TRIPLETS] = 1;
    traits.of[TRAIT_LEFTOVERS] = 0.4f;
    traits.of[TRAIT_SIZE] = 0.72f;
    Vec2 far = from_spring(0, 90);
    // Strays beyond the outline stand in for what such genes pile up.
    for (int i = 0; i < 1500; i++) {
        if (universe_has_room(universe))
            universe_add_cell(universe, KIND_STEM, vec2_polar((float)i, 700), 0.5f);
    }
    universe_set_limit(universe, universe_count(universe));
    CHECK(cells_around(far) == 0);
    draw(from_spring(0, 0), far);
    run(15);
    CHECK(cells_around(far) > 30);
    CHECK(universe_find(universe, 1) >= 0);
}

static u32 blood_delivered(float lane_speed) {
    start();
    traits.of[TRAIT_LANE_SPEED] = lane_speed;
    draw(from_spring(0, 0), place_of(FEATURE_NUCLEUS));
    run(20);
    return nucleus_delivered(universe);
}

TEST(faster_currents_bring_more_blood) { CHECK(blood_delivered(30) > 3 * blood_delivered(15) / 2); }
