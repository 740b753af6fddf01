#include "view/universe/layers.h"

#include "view/camera/navigation.h"
#include "view/habitats/habitat_views.h"
#include "view/hud/goal_marks.h"
#include "view/hud/inspect.h"
#include "view/presenters.h"
#include "view/universe/factory_view.h"
#include "view/universe/portrait.h"

// By a door's radius in screens. What lives inside shines through the cell first, and its water follows.
constexpr float READY_SIZE = 0.1f;
constexpr float CONTENTS_FROM_SIZE = 0.14f, CONTENTS_WHOLE_SIZE = 0.44f;
constexpr float WATER_FROM_SIZE = 0.2f, WATER_WHOLE_SIZE = 0.62f;

constexpr float WINDOW_SHARE = 0.95f; // of the door's radius, which leaves its rim in sight
constexpr float WINDOW_CLEAR = 0.88f; // of the window's radius, inside its soft edge, as in prelude.glsl
constexpr int MOST_LEVELS_OUT = 5;
constexpr int MOST_DOORS = 24;
constexpr float PALETTE_SECONDS = 0.12f;

// One universe, as it is seen.
typedef struct {
    const Place *place;
    Contents contents;
    Shot shot;      // the camera, in its coordinates
    Disc window_px; // CSS pixels; a radius of 0 for the whole screen
    float opacity;
    float water;    // how far its water hides the cell that it is in
    float presence; // how much it colours the water behind everything
    Moment moment;
    bool is_fading; // it is an afterimage, or lies within one
} Sight;

typedef struct {
    View *view;
    const Game *game;
    vec3s deep, light;
} Composer;

static Camera camera_for(const View *view, Shot shot) {
    Camera camera = view->camera;
    camera_show(&camera, shot);
    return camera;
}

// The radius that a window there would need, to show the whole screen clearly.
static float covering_radius_px(const Camera *camera, Vec2 centre_px) {
    Vec2 offset = vec2_sub(centre_px, camera_middle_px(camera));
    return vec2_length(vec2_add((Vec2){fabsf(offset.x), fabsf(offset.y)}, camera_middle_px(camera))) /
           WINDOW_CLEAR;
}

static bool fills_screen(const View *view, Shot shot, float extent) {
    Camera camera = camera_for(view, shot);
    Disc membrane = camera_disc_to_screen(&camera, membrane_of(extent));
    return WINDOW_SHARE * membrane.radius >= covering_radius_px(&camera, membrane.centre);
}

// The visit that stands in for a place around the open one, or a null universe.
static Contents stand_in(const View *view, const Game *game, const Place *place) {
    const Afterimage *image = navigation_afterimage(view, game, place);
    return image && !image->is_fading ? cosmos_left_visit(&game->cosmos, image->key) : (Contents){};
}

// Climbs from the open universe until one fills the screen.
static Sight outermost_sight(View *view, const Game *game) {
    const Cosmos *cosmos = &game->cosmos;
    Sight sight = {.place = cosmos->here, .shot = camera_shot(&view->camera), .presence = 1};
    sight.contents = supplier_ask(view->supplier, sight.place, SUPPLY_WHOLE);
    for (int i = 0; i < MOST_LEVELS_OUT && sight.place->parent; i++) {
        if (fills_screen(view, sight.shot, sight.contents.extent)) break;
        const Place *parent = sight.place->parent;
        Contents around = stand_in(view, game, parent);
        if (!around.universe) around = supplier_ask(view->supplier, parent, SUPPLY_WHOLE);
        Door door = door_find(around.universe, sight.place->cell, navigation_moment(view, game, parent));
        sight.shot = shot_leave(sight.shot, door.disc, sight.contents.extent);
        sight.place = parent;
        sight.contents = around;
        // A microbe of an enclosed colony's water may lie beyond the membrane, and cannot be seen through it.
        if (hypot(door.disc.x, door.disc.y) > membrane_of(around.extent).radius) break;
    }
    sight.opacity = smoothstep(1, 0, view->navigation.veil);
    sight.moment = navigation_moment(view, game, sight.place);
    return sight;
}

// What belongs to the open universe's layer alone.
static void add_overlays(View *view, const Game *game) {
    presenters_add_to_open_layer(view, game);
    goal_marks_add(view, game, &view->scene);
    effects_compose(&view->effects, game, &view->scene);
    view->tool.add(view->tool.owner, &view->scene);
    inspect_compose(view, game, &view->scene);
}

static void add_layer(Composer *composer, const Sight *sight) {
    View *view = composer->view;
    Scene *scene = &view->scene;
    Palette palette = palette_of(sight->contents.universe, view->colour_blind);
    composer->deep = glms_vec3_lerp(composer->deep, colour_channels(palette.deep), sight->presence);
    composer->light = glms_vec3_lerp(composer->light, colour_channels(palette.light), sight->presence);

    float pixel_ratio = (float)scene->width_px / view->camera.size_px.x;
    scene_begin_layer(scene, (Layer){
                                 .key = sight->is_fading ? 0 : sight->place->recipe.key,
                                 .focus_x = sight->shot.x,
                                 .focus_y = sight->shot.y,
                                 .origin_px = {(float)scene->width_px / 2, (float)scene->height_px / 2},
                                 .px_per_unit = camera_for(view, sight->shot).px_per_unit * pixel_ratio,
                                 .opacity = sight->opacity,
                                 .window_px = {vec2_scale(sight->window_px.centre, pixel_ratio),
                                               sight->window_px.radius * pixel_ratio},
                                 .water = colour_fade(palette.deep, sight->water),
                             });
    Moment moment = sight->moment;
    CellStyle style = {
        .share = moment.share, .sway = moment.sway, .mood = view->creature, .kept_haze = view->kept_haze};
    Arena scratch = *composer->game->scratch;
    const Universe *within = cosmos_snapshot(&composer->game->cosmos, sight->place->recipe.scale - 1);
    if (within) factory_view_set_organelles(&scratch, &style, within, INSIDE_SHARE);
    portrait_add(&scratch, scene, sight->place, sight->contents.universe, &palette, style);
    if (sight->place == composer->game->cosmos.here && !sight->is_fading) add_overlays(view, composer->game);
    scene_end_layer(scene);
    presenters_add_over_layer(view, composer->game, sight->place);
}

// While an enclosure is being sealed, its window closes like an iris from the whole screen to the new cell,
// and only then clouds over.
static void open_iris(Sight *inside, const Camera *camera, float unsealed) {
    float wide = max_float(covering_radius_px(camera, inside->window_px.centre), inside->window_px.radius);
    float open = smoothstep(0.35f, 0.8f, unsealed);
    inside->window_px.radius = lerp(inside->window_px.radius, wide, open);
    float clear = smoothstep(0.1f, 0.45f, unsealed);
    inside->opacity = lerp(inside->opacity, 1, clear);
    inside->water = lerp(inside->water, 1, clear);
    inside->presence = lerp(inside->presence, 1, open);
}

static void add_sight(Composer *composer, const Sight *sight);

static void add_inside(Composer *composer, const Sight *sight, const Place *place, Door door,
                       float unsealed) {
    View *view = composer->view;
    Camera camera = camera_for(view, sight->shot);
    float size = door_size(door.disc, sight->shot);
    Sight inside = {.place = place,
                    .window_px = camera_disc_to_screen(&camera, door.disc),
                    .moment = navigation_moment(view, composer->game, place),
                    .is_fading = sight->is_fading};
    inside.window_px.radius *= WINDOW_SHARE;
    inside.opacity = smoothstep(CONTENTS_FROM_SIZE, CONTENTS_WHOLE_SIZE, size);
    inside.water = smoothstep(WATER_FROM_SIZE, WATER_WHOLE_SIZE, size);
    inside.presence = smoothstep(0.25f, 0.7f, door_margin(door.disc, sight->shot));
    if (unsealed > 0) open_iris(&inside, &camera, unsealed);

    Need need = {.shows = inside.opacity > 0,
                 .least = unsealed > 0 || place == composer->game->cosmos.here ? 1 : inside.presence};
    float shown = glimpses_admit(&view->layers.glimpses, &composer->game->cosmos, view->supplier, place, need,
                                 &inside.contents);
    inside.opacity *= shown * sight->opacity;
    inside.presence *= shown * sight->presence;
    // One layer is left over, for the membrane of an enclosure.
    if (inside.opacity == 0 || view->scene.layer_count >= SCENE_MAX_LAYERS - 1) return;
    Contents visit = stand_in(view, composer->game, place);
    if (visit.universe) inside.contents = visit;
    inside.shot = shot_enter(sight->shot, door.disc, inside.contents.extent);
    add_sight(composer, &inside);
}

// A bright thread runs round the colony, and gives way to the cell's own rim.
static void add_closing_membrane(Composer *composer, const Sight *sight, Door door, float unsealed) {
    Scene *scene = &composer->view->scene;
    Layer layer = scene->layers[0];
    layer.key = 0;
    layer.water = (Colour){};
    scene_begin_layer(scene, layer);
    Colour colour = palette_of(sight->contents.universe, composer->view->colour_blind).kinds[KIND_STEM];
    scene_set_offset(scene, door.disc.x, door.disc.y);
    scene_add_mark(scene, (Shape){.kind = SHAPE_MEMBRANE,
                                  .radius = (float)door.disc.radius,
                                  .amount = smoothstep(0.92f, 0.45f, unsealed),
                                  .colour = colour_fade(colour, smoothstep(0.1f, 0.4f, unsealed))});
    scene_end_layer(scene);
}

// The door that the camera is heading for, or has come through; 0 if there is none.
static u64 chosen_door(const Composer *composer, const Place *place) {
    const Place *on_path = composer->game->cosmos.here;
    if (place == on_path) return composer->view->navigation.lock.door.id;
    for (int i = 0; i < MOST_LEVELS_OUT && on_path; i++, on_path = on_path->parent) {
        if (on_path->parent == place) return on_path->cell;
    }
    return 0;
}

// A little beyond the edge counts, so that an inside is ready before it slides into view.
static bool is_in_view(const Camera *camera, const Sight *sight, Door door) {
    Disc disc = camera_disc_to_screen(camera, door.disc);
    Vec2 middle = camera_middle_px(camera);
    return fabsf(disc.centre.x - middle.x) < middle.x + 1.3f * disc.radius &&
           fabsf(disc.centre.y - middle.y) < middle.y + 1.3f * disc.radius &&
           (sight->window_px.radius == 0 || disc_holds(sight->window_px, disc.centre));
}

// A ghost may lie right over another cell. Its inside must not be painted over the one that was chosen.
static bool overlaps(Door door, Door chosen) {
    double apart = hypot(door.disc.x - chosen.disc.x, door.disc.y - chosen.disc.y);
    return chosen.id && apart < 0.85 * (door.disc.radius + chosen.disc.radius);
}

// The doors in view that are large enough to matter: the chosen one, and then those nearest the middle.
static int list_doors(const Composer *composer, const Sight *sight, Door *doors) {
    const Universe *universe = sight->contents.universe;
    Camera camera = camera_for(composer->view, sight->shot);
    Vec2 middle = camera_middle_px(&camera);
    Shot area = camera_disc_to_world(&camera, (Disc){middle, vec2_length(middle)});
    double least_radius = 2 * sight->shot.radius * (double)READY_SIZE;
    Moment moment = sight->moment;
    u64 chosen = chosen_door(composer, sight->place);
    doors[0] = chosen ? door_find(universe, chosen, moment) : (Door){};
    int count = 1 + doors_near(universe, area, least_radius, moment, doors + 1, MOST_DOORS - 1);

    Door first = doors[0].disc.radius >= least_radius && !id_is_microbe(chosen) ? doors[0] : (Door){};
    int listed = 0;
    for (int i = 0; i < count; i++) {
        bool wanted = i == 0 ? doors[i].disc.radius >= least_radius
                             : doors[i].id != chosen && !overlaps(doors[i], first);
        if (wanted && is_in_view(&camera, sight, doors[i])) doors[listed++] = doors[i];
    }
    return listed;
}

static void add_universe(Composer *composer, const Sight *sight) {
    add_layer(composer, sight);
    bool is_outermost = sight->place == composer->game->cosmos.here && !sight->place->parent;
    float unsealed = is_outermost ? composer->view->navigation.unsealed : 0;
    Door founder = unsealed > 0 ? navigation_door(composer->view, composer->game, FOUNDER_CELL) : (Door){};

    // Building one glimpse may push this universe off the shelf, so all that is needed of it is read first.
    Door doors[MOST_DOORS];
    Place imagined[MOST_DOORS];
    const Place *places[MOST_DOORS];
    int count = list_doors(composer, sight, doors);
    for (int i = 0; i < count; i++)
        places[i] = door_place(sight->place, sight->contents.universe, doors[i].id, &imagined[i]);
    for (int i = 0; i < count; i++) {
        if (doors[i].id != founder.id) add_inside(composer, sight, places[i], doors[i], 0);
    }
    if (!founder.id) return;
    add_inside(composer, sight, sight->place->inner_founder, founder, unsealed);
    add_closing_membrane(composer, sight, founder, unsealed);
}

// The visit that is fading from a sight, laid so that the door by which it was left is where that is now.
static Sight afterimage_of(const Composer *composer, const Sight *sight, const Afterimage *image) {
    Sight after = *sight;
    after.contents = cosmos_left_visit(&composer->game->cosmos, image->key);
    after.moment = (Moment){1, image->sway, sight->moment.seconds};
    after.opacity *= smoothstep(0, 1, image->presence);
    after.water = sight->window_px.radius > 0 ? sight->water : 1;
    after.presence = 0;
    after.is_fading = true;
    Door now = image->door ? door_find(sight->contents.universe, image->door, sight->moment) : (Door){};
    Door then = now.id ? door_find(after.contents.universe, image->door, after.moment) : (Door){};
    after.shot = then.id ? shot_leave(shot_enter(sight->shot, now.disc, 1), then.disc, 1)
                         : shot_enter(shot_leave(sight->shot, (Shot){.radius = 1}, sight->contents.extent),
                                      (Shot){.radius = 1}, after.contents.extent);
    return after;
}

static void add_sight(Composer *composer, const Sight *sight) {
    const Afterimage *image = navigation_afterimage(composer->view, composer->game, sight->place);
    bool fades = image && image->is_fading && !sight->is_fading;
    Sight after = fades ? afterimage_of(composer, sight, image) : (Sight){};
    add_universe(composer, sight);
    if (fades && composer->view->scene.layer_count < SCENE_MAX_LAYERS - 1) add_universe(composer, &after);
}

// A stand-in that is out of sight has done its work.
static void drop_unseen_stand_ins(View *view) {
    for (int i = 0; i < COUNT_OF(view->navigation.afterimages); i++) {
        Afterimage *image = &view->navigation.afterimages[i];
        bool is_seen = image->is_fading;
        for (int layer = 0; layer < view->scene.layer_count; layer++)
            is_seen |= view->scene.layers[layer].key == image->key;
        if (!is_seen) *image = (Afterimage){};
    }
}

static Colour follow_colour(vec3s *shown, vec3s wanted, float share) {
    *shown = glms_vec3_lerp(*shown, wanted, share);
    return colour_of_channels(glms_vec3_adds(*shown, 0.5f), 0xff);
}

void layers_compose(View *view, const Game *game) {
    Layers *layers = &view->layers;
    Scene *scene = &view->scene;
    float seconds = layers->started ? (float)(scene->seconds - layers->seconds) : INFINITY;
    layers->started = true;
    layers->seconds = scene->seconds;
    glimpses_begin(&layers->glimpses, seconds);

    Composer composer = {.view = view, .game = game};
    Sight sight = outermost_sight(view, game);
    add_sight(&composer, &sight);
    drop_unseen_stand_ins(view);

    // Only a jump needs the lag. At other times it would part the water from the windows onto it.
    float share = view->navigation.veil > 0 ? 1 - expf(-seconds / PALETTE_SECONDS) : 1;
    scene->backdrop.deep = follow_colour(&layers->deep, composer.deep, share);
    scene->backdrop.light = follow_colour(&layers->light, composer.light, share);
}
