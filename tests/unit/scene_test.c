#include "test.h"

#include "base/random.h"
#include "view/cells/cell_lobes.h"
#include "view/cells/cell_sprites.h"

constexpr int MOST_BODIES = 400;

// Columns alone, with no solver and no `before`, as in a suspended universe.
typedef struct {
    Bodies bodies;
    Vec2 position[MOST_BODIES], velocity[MOST_BODIES];
    float radius[MOST_BODIES];
    Cargo cargo[MOST_BODIES];
} Colony;

static Colony colony;
static Scene scene;

static void clear_colony(void) {
    colony = (Colony){.bodies = {.position = colony.position,
                                 .velocity = colony.velocity,
                                 .radius = colony.radius,
                                 .cargo = colony.cargo}};
}

static Cell *add_cell(Vec2 position, float radius) {
    int body = colony.bodies.count++;
    colony.position[body] = position;
    colony.radius[body] = radius;
    Cell *cell = &cells_of(&colony.bodies)[body];
    *cell = (Cell){.id = (u32)body + 1, .age = UINT8_MAX};
    return cell;
}

static void open_layer(float px_per_unit, double focus_x) {
    scene_free(&scene);
    scene.width_px = scene.height_px = 1000;
    scene_begin_layer(
        &scene,
        (Layer){.focus_x = focus_x, .origin_px = {500, 500}, .px_per_unit = px_per_unit, .opacity = 1});
}

static void pack(float px_per_unit, CellStyle style) {
    open_layer(px_per_unit, 0);
    style.colours[KIND_STEM] = COLOUR(0xa97bff);
    scene_add_cells(&scene, &colony.bodies, style);
    scene_end_layer(&scene);
}

static Vec2 wall_of(const CellSprite *sprite, int index) {
    return vec2_scale((Vec2){sprite->walls[index][0], sprite->walls[index][1]}, CELL_WALL_RANGE / INT16_MAX);
}

TEST(scene_drops_what_is_off_screen) {
    open_layer(10, 0);
    scene_add_ground(&scene, (Shape){.position = {49, 0}, .radius = 1});
    scene_add_ground(&scene, (Shape){.position = {80, 0}, .radius = 1});
    for (int y = 0; y <= 200; y += 200) {
        // Both ends are off screen, but the first ribbon crosses it.
        scene_add_ribbon(&scene, (Ribbon){});
        scene_add_ribbon_point(&scene, (RibbonPoint){.position = {-90, (float)y}, .half_width = 1});
        scene_add_ribbon_point(&scene, (RibbonPoint){.position = {90, (float)y}, .half_width = 1});
    }
    scene_end_layer(&scene);
    CHECK(scene.ground.count == 1 && scene.ribbons.count == 1 && scene.ribbon_points.count == 2);
}

TEST(scene_places_a_far_sector_exactly) {
    open_layer(10, 1e12 + 0.25);
    scene_set_offset(&scene, 1e12, 0);
    scene_add_mark(&scene, (Shape){.position = {1.5f, 0}, .radius = 1});
    CHECK(scene.marks.count == 1 && scene.marks.items[0].position.x == 1.25f);
}

TEST(scene_draws_cells_between_ticks_and_where_the_camera_expects) {
    clear_colony();
    add_cell((Vec2){4, 0}, 1);
    add_cell((Vec2){400, 0}, 1);
    colony.bodies.before = (Vec2[]){{0, 8}, {400, 0}};
    pack(10, (CellStyle){.share = 0.25f, .sway = 1, .key = 9});
    CHECK(scene.cells.count == 1);
    Vec2 expected = vec2_add((Vec2){1, 6}, cell_sway((Vec2){1, 6}, scene.seconds, 1));
    CHECK_NEAR(vec2_distance(scene.cells.items[0].position, expected), 0, 1e-5);
    CHECK_NEAR(scene.cells.items[0].angle * (TAU / UINT16_MAX), cell_organelle_angle(9, 1), 1e-3);
}

TEST(scene_flattens_every_touching_pair_along_one_line) {
    Random random = {3};
    clear_colony();
    for (int i = 0; i < MOST_BODIES; i++) {
        int row = i / 20;
        Vec2 site = {(float)(i % 20 * 2 + row % 2) - 20, (float)row * 1.73f - 17};
        add_cell(random_in_disc(&random, (Disc){site, 0.1f}), random_between(&random, 0.9f, 1.1f));
    }
    pack(10, (CellStyle){});
    CHECK(scene.cells.count == MOST_BODIES);
    for (int a = 0; a < MOST_BODIES; a++) {
        for (int b = 0; b < MOST_BODIES; b++) {
            Vec2 apart = vec2_sub(colony.position[b], colony.position[a]);
            float touching = colony.radius[a] + colony.radius[b];
            if (a == b || vec2_length(apart) > touching) continue;
            Vec2 expected = vec2_scale(apart, colony.radius[a] / touching);
            int found = 0;
            for (int i = 0; i < CELL_MAX_WALLS; i++) {
                found += vec2_within(wall_of(&scene.cells.items[a], i), expected, 1e-3f);
            }
            CHECK(found == 1);
        }
    }
}

TEST(scene_ends_a_ripe_cells_lobes_where_its_daughters_begin) {
    clear_colony();
    *add_cell((Vec2){}, CELL_RIPE_RADIUS) =
        (Cell){.id = 1, .flags = CELL_FED, .growth = CELL_RIPE, .axis = 64, .age = UINT8_MAX};
    pack(50, (CellStyle){});
    CHECK(scene.cells.count == 2);
    CellSprite lobes[2] = {scene.cells.items[0], scene.cells.items[1]};

    clear_colony();
    *add_cell((Vec2){0, -CELL_NEWBORN_RADIUS}, CELL_NEWBORN_RADIUS) = (Cell){.id = 1, .axis = 64};
    *add_cell((Vec2){0, CELL_NEWBORN_RADIUS}, CELL_NEWBORN_RADIUS) = (Cell){.id = 77, .axis = 192};
    pack(50, (CellStyle){});
    for (int i = 0; i < 2; i++) {
        const CellSprite *lobe = &lobes[i], *daughter = &scene.cells.items[i];
        CHECK_NEAR(vec2_distance(lobe->position, daughter->position), 0, 1e-3);
        CHECK_NEAR(lobe->radius, daughter->radius, 1e-3);
        CHECK_NEAR(vec2_distance(wall_of(lobe, 0), wall_of(daughter, 0)), 0, 1e-3);
        CHECK(lobe->identity == 0 && daughter->identity == 0 && lobe->axis == daughter->axis);
        CHECK(lobe->colour.r == daughter->colour.r && lobe->colour.b == daughter->colour.b);
    }
}

TEST(scene_keeps_a_distant_cells_light_steady_as_it_moves) {
    int least = INT32_MAX, most = 0;
    for (int step = 0; step < 20; step++) {
        clear_colony();
        add_cell((Vec2){0.17f * (float)step, 0.11f * (float)step}, 1);
        pack(0.3f, (CellStyle){});
        int light = 0;
        for (int i = 0; i < scene.haze.count; i++) light += scene.haze.items[i].a;
        least = min_int(least, light);
        most = max_int(most, light);
    }
    CHECK(scene.dots.count == 0 && least > 25 && most - least <= 4);
}
