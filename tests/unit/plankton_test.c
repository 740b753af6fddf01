#include "test.h"
#include "view/habitats/pond/plankton.h"

// A machine on a 60 Hz display that misses every other refresh when it has more than `affordable` plankton.
typedef struct {
    PlanktonView view;
    Scene scene;
    int affordable;
    int late_frames;
} Machine;

static void play(Machine *machine, bool wanted, float seconds) {
    while (seconds > 0) {
        bool late = machine->scene.plankton.count > machine->affordable;
        float frame = late ? 1.0f / 30 : 1.0f / 60;
        machine->late_frames += late;
        plankton_advance(&machine->view, machine->scene.backdrop, wanted, false, frame);
        plankton_describe(&machine->view, &machine->scene, (Colour){}, (Colour){});
        seconds -= frame;
    }
}

TEST(plankton_climb_to_a_million_on_a_fast_machine) {
    Machine machine = {.affordable = PLANKTON_MOST};
    play(&machine, true, 15);
    CHECK(machine.scene.plankton.count == 1'000'000);
}

TEST(plankton_settle_at_what_the_machine_affords) {
    Machine machine = {.affordable = 250'000};
    play(&machine, true, 200);
    machine.late_frames = 0;
    play(&machine, true, 600);
    CHECK(machine.scene.plankton.count > 150'000);
    CHECK(machine.late_frames < 600 * 60 / 200);
}

TEST(plankton_turn_simple_on_a_slow_machine_and_recover) {
    Machine machine = {.affordable = 0};
    play(&machine, true, 3);
    CHECK(machine.scene.plankton.simple && machine.scene.plankton.count <= 20'000);
    play(&machine, true, 60);
    machine.affordable = PLANKTON_MOST;
    play(&machine, true, 150);
    CHECK(!machine.scene.plankton.simple && machine.scene.plankton.count == 1'000'000);
}

TEST(plankton_ignore_one_long_stall) {
    Machine machine = {.affordable = PLANKTON_MOST};
    play(&machine, true, 15);
    for (int stall = 0; stall < 20; stall++) {
        plankton_advance(&machine.view, machine.scene.backdrop, true, false, 2);
        play(&machine, true, 1.03f);
        CHECK(machine.scene.plankton.count == 1'000'000);
    }
}

TEST(plankton_fade_away_to_none) {
    Machine machine = {.affordable = PLANKTON_MOST};
    play(&machine, true, 5);
    float full = machine.scene.plankton.opacity;
    play(&machine, false, 1);
    CHECK(machine.scene.plankton.opacity > 0 && machine.scene.plankton.opacity < full);
    play(&machine, false, 4);
    CHECK(machine.scene.plankton.count == 0);
}

TEST(plankton_lag_behind_a_pan_then_catch_up) {
    Machine machine = {.affordable = PLANKTON_MOST};
    play(&machine, true, 5);
    machine.scene.backdrop.pan_x += 1;
    play(&machine, true, 0.01f);
    CHECK(machine.scene.plankton.shift.x < -0.1f && machine.scene.plankton.shift.x > -0.5f);
    machine.scene.backdrop.pan_x += 1e9;
    machine.scene.backdrop.zoom += 1e4;
    play(&machine, true, 30);
    CHECK_NEAR(machine.scene.plankton.shift.x, 0, 0.01);
    CHECK(machine.scene.plankton.distance > 50);
}

TEST(plankton_feel_the_hand_among_any_number_of_blooms) {
    Scene scene = {.width_px = 800, .height_px = 600};
    scene_begin_layer(&scene, (Layer){.origin_px = {400, 300}, .px_per_unit = 10, .opacity = 1});
    for (int i = 0; i < 20; i++) plankton_add_bloom(&scene, (Disc){{(float)i, 0}, 5});
    plankton_add_hand(&scene, (Disc){{-10, 5}, 6});
    Lure hand = scene.plankton.lures[0];
    CHECK(hand.pull < 0 && hand.disc_px.centre.x == 300 && hand.disc_px.centre.y == 350);
    CHECK(scene.plankton.lures[PLANKTON_MOST_LURES - 1].pull > 0);
}
