#include "base/memory.h"
#include "game/progress/act.h"
#include "test.h"
#include "world/core/nearby.h"
#include "world/core/nucleus.h"
#include "world/habitats/pond/bloom_keeping.h"
#include "world/habitats/pond/flocking.h"
#include "world/habitats/pond/pond.h"
#include "world/lanes/edits.h"
#include "world/lanes/factory_rules.h"
#include "world/organisms/design/starters.h"
#include "world/organisms/members.h"

static Traits traits;

static Universe *new_pond(void) {
    traits = BASE_TRAITS;
    return ACTS[ACT_POND]->make(7);
}

static void run(Universe *universe, int seconds) {
    static Events events;
    for (int i = 0; i < seconds * TICKS_PER_SECOND; i++)
        universe_step(universe, (Tick){&traits, &events, test_scratch()});
}

static int add_swimmer(Universe *universe, Vec2 position, Vec2 velocity) {
    int body = universe_add_cell(universe, KIND_STEM, position, 1);
    universe->physics.bodies.velocity[body] = velocity;
    return body;
}

static void scatter_cells(Universe *universe, Disc disc, int count) {
    Random random = {1};
    for (int i = 0; i < count; i++) {
        Vec2 place = random_in_disc(&random, disc);
        add_swimmer(universe, place, vec2_scale(random_direction(&random), 20));
    }
}

static void add_trail(Universe *universe, Vec2 from) {
    Path path;
    path_resample(&path, (Vec2[]){from, {}}, 2, false);
    factory_add_current(universe, &path, universe->factory.next_serial++);
}

static void add_worker(Universe *universe, JobKind body, JobKind job, Vec2 place) {
    Plan *plan = starters_plan(body);
    Organism starter = fauna_mould(plan, job, place, universe->factory.next_serial++);
    members_spawn(universe, &starter);
    plan_release(plan);
}

static void add_awake(Universe *universe, JobKind job, Vec2 place) { add_worker(universe, job, job, place); }

// A pond whose first bloom has a flock on it, far from a trail that starts in the middle of its round.
static Universe *new_farm(void) {
    Universe *universe = new_pond();
    Bloom *bloom = &pond_of(universe)->blooms[0];
    bloom->speed = -bloom->speed; // away from the trail
    scatter_cells(universe, (Disc){bloom_disc(bloom).centre, 55}, 1000);
    add_trail(universe, bloom->round.centre);
    return universe;
}

TEST(each_flocking_rule_turns_a_cell_its_own_way) {
    Universe *universe = new_pond();
    int cell = add_swimmer(universe, (Vec2){100, 100}, (Vec2){});
    add_swimmer(universe, (Vec2){103, 100}, (Vec2){0, 9});
    const Physics *physics = &universe->physics;
    CHECK(flocking_heed_neighbours(physics, cell, (Instincts){.separation = 1}).x < 0);
    CHECK(flocking_heed_neighbours(physics, cell, (Instincts){.cohesion = 1}).x > 0);
    CHECK_NEAR(flocking_heed_neighbours(physics, cell, (Instincts){.alignment = 1}).y, 1, 1e-4);
    universe_free(universe);
}

// Over a sample of cells: how many others are near, and how well their headings agree, from 0 to 1.
static void measure_flocks(const Universe *universe, float *company, float *agreement) {
    constexpr int SAMPLES = 200;
    const Bodies *bodies = &universe->physics.bodies;
    *company = *agreement = 0;
    for (int sample = 0; sample < SAMPLES; sample++) {
        Nearby nearby = nearby_cells(test_scratch(), universe,
                                     (Disc){bodies->position[sample * bodies->count / SAMPLES], 20});
        Vec2 heading = {};
        for (int i = 0; i < nearby.count; i++)
            heading = vec2_add(heading, vec2_unit(bodies->velocity[nearby.bodies[i]]));
        *company += (float)nearby.count / SAMPLES;
        *agreement += vec2_length(heading) / (float)nearby.count / SAMPLES;
    }
}

TEST(an_even_fog_gathers_into_several_flocks_that_each_swim_one_way) {
    Universe *universe = new_pond();
    scatter_cells(universe, (Disc){{}, 380}, 4000);
    float company_before, agreement_before, company, agreement;
    measure_flocks(universe, &company_before, &agreement_before);
    run(universe, 20);
    measure_flocks(universe, &company, &agreement);
    CHECK(agreement_before < 0.4f && agreement > 0.8f);
    CHECK(company > 3 * company_before);
    const Bodies *bodies = &universe->physics.bodies;
    for (int body = 0; body < bodies->count; body += 100)
        CHECK(nearby_cells(test_scratch(), universe, (Disc){bodies->position[body], 100}).count <
              bodies->count / 2);
    universe_free(universe);
}

TEST(a_flock_swims_into_the_nucleus_only_while_the_hand_is_there) {
    for (int held = 0; held < 2; held++) {
        Universe *universe = new_pond();
        scatter_cells(universe, (Disc){{0, 50}, 24}, 300);
        for (int i = 0; i < 5 * TICKS_PER_SECOND; i++) {
            universe->hand = (Hand){.position = {0, 20}, .reach = held ? 32 : 0};
            universe_step(universe, (Tick){&traits, &(Events){}, test_scratch()});
        }
        CHECK(held ? nucleus_delivered(universe) > 240 : nucleus_delivered(universe) < 30);
        universe_free(universe);
    }
}

TEST(a_flock_that_the_hand_sweeps_under_a_body_is_not_counted_as_ferried) {
    Universe *universe = new_pond();
    add_awake(universe, JOB_SORT, (Vec2){26, 0}); // it cannot swim away
    scatter_cells(universe, (Disc){{26, 0}, 8}, 60);
    static Events events;
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
        universe->hand = (Hand){.reach = 20};
        universe_step(universe, (Tick){&traits, &events, test_scratch()});
    }
    CHECK(nucleus_delivered(universe) > 30 && universe->factory.tally.carried == 0);
    universe_free(universe);
}

TEST(a_trail_takes_no_grown_cell) {
    Universe *universe = new_pond();
    pond_of(universe)->bloom_count = 0;
    scatter_cells(universe, (Disc){{-200, 0}, 60}, 1000);
    add_trail(universe, (Vec2){-260, 0});
    run(universe, 15);
    CHECK(universe->factory.tally.carried == 0);
    CHECK(universe_count(universe) > 990);
    universe_free(universe);
}

TEST(a_flock_follows_a_quick_drag_across_the_pond_and_stays_on_the_bloom) {
    Universe *universe = new_pond();
    Bloom *bloom = &pond_of(universe)->blooms[0];
    bloom->speed = bloom->rate = 0;
    Vec2 from = {220, -230};
    scatter_cells(universe, (Disc){from, 35}, 400);
    scatter_cells(universe, (Disc){{0, 220}, 130}, 3000); // so that the colony is no longer shy
    Vec2 velocity = vec2_scale(vec2_sub(bloom_disc(bloom).centre, from), 0.5f);
    static Events events;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        universe->hand = (Hand){vec2_along(from, velocity, (float)tick * TICK_SECONDS), velocity, 30};
        universe_step(universe, (Tick){&traits, &events, test_scratch()});
    }
    run(universe, 16);
    Nearby nearby =
        nearby_cells(test_scratch(), universe, (Disc){bloom_disc(bloom).centre, 2 * bloom->radius});
    int followers = 0;
    for (int i = 0; i < nearby.count; i++) followers += universe_cells(universe)[nearby.bodies[i]].id <= 401;
    CHECK(followers > 300);
    universe_free(universe);
}

static u32 harvest(bool beacon, bool grazers, bool hydra) {
    Universe *universe = new_farm();
    Pond *pond = pond_of(universe);
    Vec2 bloom = bloom_disc(&pond->blooms[0]).centre;
    if (beacon) add_awake(universe, JOB_CALL, bloom);
    if (hydra) add_awake(universe, JOB_GUARD, bloom);
    for (int i = 0; i < 8 && grazers; i++) grazers_add_pack(universe);
    run(universe, 15);
    u32 before = universe->factory.tally.carried;
    run(universe, 30);
    u32 carried = universe->factory.tally.carried - before;
    universe_free(universe);
    return carried;
}

TEST(a_beacon_farms_a_bloom_and_a_hydra_wins_back_what_grazers_cost) {
    u32 beamed = harvest(true, false, false);
    u32 raided = harvest(true, true, false);
    CHECK(beamed > 2 * harvest(false, false, false));
    CHECK(3 * raided < 2 * beamed);
    CHECK(2 * harvest(true, true, true) > 3 * raided);
}

// Of the cells born in less time than fry take to grow up, the share that is of the flock already.
static float share_recruited(int cell_limit) {
    Universe *universe = new_pond();
    scatter_cells(universe, bloom_disc(&pond_of(universe)->blooms[0]), 1000);
    universe_set_limit(universe, cell_limit);
    u32 first_born = universe->next_id;
    run(universe, 6);
    int recruits = 0;
    for (int body = 0; body < universe_count(universe); body++) {
        const Cell *cell = &universe_cells(universe)[body];
        recruits += cell->id >= first_born && pond_cells(universe)[body].youth == 0;
    }
    u32 births = universe->next_id - first_born;
    CHECK(births > 50);
    universe_free(universe);
    return (float)recruits / (float)births;
}

TEST(a_thin_flock_keeps_an_eighth_of_its_newborn_and_a_thick_one_none) {
    CHECK(fabsf(share_recruited(25'000) - 0.125f) < 0.02f);
    CHECK(share_recruited(1240) == 0);
}

TEST(grazers_scatter_and_never_destroy) {
    Universe *universe = new_farm();
    for (int i = 0; i < POND_MAX_PACKS; i++) grazers_add_pack(universe);
    int startled = 0;
    for (int second = 0; second < 20; second++) {
        run(universe, 1);
        for (int body = 0; body < universe_count(universe); body++)
            startled += universe_cells(universe)[body].wait > 0;
    }
    CHECK(startled > 1000);
    CHECK((u32)universe_count(universe) + nucleus_delivered(universe) == universe->next_id - 1);
    universe_free(universe);
}

TEST(the_rival_is_made_of_strays_and_waits_until_there_are_enough) {
    Universe *universe = new_pond();
    scatter_cells(universe, (Disc){.radius = 380}, 200);
    rival_rise(*test_scratch(), universe, (Vec2){200, 0});
    CHECK(!rival_of(universe));
    scatter_cells(universe, (Disc){.radius = 300}, 100);
    int cells = universe_count(universe);
    rival_rise(*test_scratch(), universe, (Vec2){200, 0});
    CHECK(rival_of(universe) && universe_count(universe) == cells);
    CHECK(rival_of(universe)->plan->count <= ACTS[ACT_POND]->body_budget); // so that it can be copied
    universe_free(universe);
}

static u32 meals_in(Universe *universe, int seconds) {
    u32 before = pond_of(universe)->blooms[0].served;
    run(universe, seconds);
    return pond_of(universe)->blooms[0].served - before;
}

TEST(the_rival_drinks_a_bloom_dry_and_only_many_teeth_win_it_back) {
    Universe *universe = new_farm();
    Vec2 bloom = bloom_disc(&((const Pond *)universe->state)->blooms[0]).centre;
    rival_rise(*test_scratch(), universe, bloom);
    add_awake(universe, JOB_CALL, vec2_add(bloom, (Vec2){0, 40}));
    add_awake(universe, JOB_GUARD, vec2_add(bloom, (Vec2){40, 0}));
    traits.of[TRAIT_ORGANISM_PACE] = 2;
    run(universe, 5);
    CHECK(meals_in(universe, 20) < 20);
    CHECK(rival_of(universe)->vitals.wounds == 0);

    members_disband(universe, universe->fauna.count - 1);
    add_worker(universe, JOB_DIG, JOB_GUARD, vec2_add(bloom, (Vec2){40, 0}));
    run(universe, 25);
    CHECK(rival_is_beaten(rival_of(universe)));
    run(universe, 5);
    CHECK(meals_in(universe, 10) > 200);
    universe_free(universe);
}

TEST(a_beacon_with_no_trail_in_reach_beams_its_fry_to_where_a_ferry_loads) {
    Universe *universe = new_pond();
    const Bloom *bloom = &pond_of(universe)->blooms[0];
    add_awake(universe, JOB_CALL, bloom_disc(bloom).centre);
    const Labour *call = &universe->fauna.organisms[0].labour;
    run(universe, 2);
    CHECK(!call->working);
    add_awake(universe, JOB_FERRY, bloom_quay(bloom));
    run(universe, 2);
    call = &universe->fauna.organisms[0].labour;
    CHECK(call->working && vec2_within(call->errand, bloom_quay(bloom), 3));
    universe_free(universe);
}

TEST(a_nurse_alone_eats_its_fill_at_a_bloom) {
    Universe *universe = new_pond();
    add_awake(universe, JOB_NURSE, bloom_disc(&pond_of(universe)->blooms[0]).centre);
    traits.of[TRAIT_ORGANISM_PACE] = 2;
    run(universe, 2);
    CHECK(meals_in(universe, 5) > 20);
    universe_free(universe);
}

TEST(a_guard_passes_over_a_bloom_that_nobody_farms) {
    Universe *universe = new_pond();
    Pond *pond = pond_of(universe);
    pond->blooms[pond->bloom_count] = pond->blooms[0];
    pond->blooms[pond->bloom_count++].round.centre = vec2_scale(pond->blooms[0].round.centre, -1);
    add_awake(universe, JOB_CALL, bloom_disc(&pond->blooms[1]).centre);
    add_awake(universe, JOB_GUARD, bloom_disc(&pond->blooms[0]).centre);
    run(universe, 2);
    CHECK(bloom_keeper(&universe->fauna, &pond->blooms[1], JOB_GUARD));
    universe_free(universe);
}

TEST(with_relay_a_beacon_borrows_the_trail_of_another) {
    Universe *universe = new_farm();
    Pond *pond = pond_of(universe);
    pond->blooms[pond->bloom_count++] = (Bloom){.round = {{-170, -290}, 5}, .radius = 30};
    for (int i = 0; i < 2; i++) add_awake(universe, JOB_CALL, bloom_disc(&pond->blooms[i]).centre);
    const Organism *beacons = universe->fauna.organisms;
    run(universe, 1);
    CHECK(beacons[0].labour.working && !beacons[1].labour.working);
    traits.of[TRAIT_RELAY] = 1;
    run(universe, 1);
    CHECK(beacons[1].labour.working && vec2_within(beacons[1].labour.errand, beacons[0].labour.errand, 2));
    universe_free(universe);
}

TEST(with_totipotence_stems_alone_wake_any_organism) {
    Universe *universe = new_pond();
    Bloom *bloom = &pond_of(universe)->blooms[0];
    bloom->speed = 0;
    scatter_cells(universe, bloom_disc(bloom), 300);
    Plan *beacon = starters_plan(JOB_CALL);
    edits_plant(universe, beacon, JOB_CALL, bloom_disc(bloom).centre);
    const Organism *mould = &universe->fauna.organisms[0];
    run(universe, 6);
    CHECK(mould->lacks[KIND_STEM] == 0 && !mould->awake);
    traits.of[TRAIT_TOTIPOTENCE] = 1;
    run(universe, 6);
    int nerves = 0;
    for (int body = 0; body < universe_count(universe); body++)
        nerves += universe_cells(universe)[body].kind == KIND_NERVE;
    CHECK(mould->awake && nerves == beacon->needs[KIND_NERVE]);
    plan_release(beacon);
    universe_free(universe);
}

TEST(a_full_pond_goes_on_breeding_keeps_its_founder_and_allocates_nothing) {
    Universe *universe = new_farm();
    universe_cells(universe)[0].flags |= CELL_FOUNDER;
    add_awake(universe, JOB_CALL, (Vec2){-150, -100});
    add_awake(universe, JOB_GUARD, (Vec2){-150, -100});
    universe_set_limit(universe, universe_count(universe) + 10);
    grazers_add_pack(universe);
    u32 requests = memory_requests();
    run(universe, 20);
    CHECK(memory_requests() == requests);
    CHECK(universe->next_id > 1400 && universe_find(universe, 1) >= 0);
    universe_free(universe);
}
