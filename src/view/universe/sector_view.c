#include "view/universe/sector_view.h"

#include "view/universe/blobs.h"
#include "view/universe/microbe_marks.h"
#include "world/generate/microbes.h"
#include "world/generate/sectors.h"
#include "world/generate/species.h"

// In sectors across the view.
constexpr float FADING_ACROSS = 26;
constexpr int GONE_ACROSS = 44;

constexpr float GLOW_MARGIN = 44; // how far a thing's glow and blobs can spill out of its sector
#define MICROBE_TINT COLOUR(0xc8c8c8)
#define VENT_COLOUR COLOUR(0xff6f4a)

// Spinning and wagging follow the scene's time, so they go on while a universe stands still.
static float turn_of(const Microbe *microbe, double seconds) {
    float spin = SPECIES[microbe->species].spin;
    if (spin != 0) return (float)fmod(seconds * (double)spin, (double)TAU);
    return 0.12f * (float)sin(1.1 * seconds + (double)(microbe->id % 64));
}

static void add_microbe(Scene *scene, const Place *place, Microbe microbe, float opacity) {
    microbe.angle += turn_of(&microbe, scene->seconds);
    scene_set_offset(scene, microbe.x, microbe.y);
    scene_add_sprite(scene, (Sprite){.radius = microbe.radius,
                                     .angle = microbe.angle,
                                     .tile = microbe.species,
                                     .tint = colour_fade(MICROBE_TINT, opacity)});
    microbe_marks_add(scene, place, &microbe, opacity);
}

static void add_ground(Scene *scene, const Thing *thing, const Palette *palette, float opacity) {
    if (opacity == 0) return;
    Shape shape = {.kind = SHAPE_ROCK,
                   .position = thing->home,
                   .radius = thing->radius,
                   .amount = 0.6f,
                   .colour = palette->rock,
                   .variant = (u8)hash_u64(thing->id)};
    if (thing->kind != THING_ROCK) {
        shape.kind = thing->kind == THING_SPRING ? SHAPE_SPRING : SHAPE_VENT;
        shape.colour = thing->kind == THING_SPRING ? palette->food : VENT_COLOUR;
    }
    shape.colour = colour_fade(shape.colour, opacity);
    scene_add_ground(scene, shape);
    if (thing->kind != THING_ROCK)
        blobs_add_rising(scene, (Disc){thing->home, thing->radius}, shape.colour, thing->id);
}

// Beside a dish, scenery must not pass for something to farm, nor vie with the factory. As the view widens,
// microbes dim, and two places in three give way.
static float prominence(Scene *scene, const Universe *universe, const Thing *thing) {
    constexpr float DIM = 0.33f;
    if (universe->physics.water.dish_radius == 0) return 1;
    Box visible = scene_open_layer(scene)->visible;
    float nearness = smoothstep(4, 2, (visible.high.x - visible.low.x) / SECTOR_SIZE);
    if (thing->kind == THING_MICROBE) return lerp(DIM, 1, nearness);
    return hash_u64(thing->id) % 3 == 0 ? DIM : DIM * nearness;
}

static void add_sector(Scene *scene, const Place *place, const Universe *universe, const Sector *sector,
                       const Palette *palette, double seconds, float opacity) {
    for (int i = 0; i < sector->count; i++) {
        const Thing *thing = &sector->things[i];
        float shown = opacity * prominence(scene, universe, thing);
        if (thing->kind == THING_MICROBE) {
            add_microbe(scene, place, thing_as_microbe(thing, sector->x, sector->y, seconds), shown);
        } else if (thing->kind != THING_ROCK || !sector_rock_is_solid(universe, sector, thing)) {
            scene_set_offset(scene, sector->x, sector->y);
            add_ground(scene, thing, palette, shown);
        }
    }
}

static void add_sectors(Scene *scene, const Place *place, const Universe *universe, const Palette *palette,
                        double seconds) {
    const Layer *layer = scene_open_layer(scene);
    Vec2 middle = vec2_lerp(layer->visible.low, layer->visible.high, 0.5f);
    Vec2 half = vec2_sub(layer->visible.high, middle);
    float opacity = smoothstep(GONE_ACROSS - 2, FADING_ACROSS, 2 * max_float(half.x, half.y) / SECTOR_SIZE);
    if (opacity == 0) return;
    SectorRange range =
        sectors_around(layer->focus_x + (double)middle.x, layer->focus_y + (double)middle.y,
                       (double)(half.x + GLOW_MARGIN), (double)(half.y + GLOW_MARGIN), GONE_ACROSS);
    for (i64 y = range.low.y; y <= range.high.y; y++) {
        for (i64 x = range.low.x; x <= range.high.x; x++) {
            Sector sector = sector_of(universe, (SectorPlace){x, y});
            add_sector(scene, place, universe, &sector, palette, seconds, opacity);
        }
    }
}

void sector_view_add(Scene *scene, const Place *place, const Universe *universe, const Palette *palette,
                     float share) {
    double seconds = microbes_time(universe, share);
    Microbe residents[MICROBES_MAX_RESIDENTS];
    int count = microbes_resident(universe, seconds, residents, COUNT_OF(residents));
    for (int i = 0; i < count; i++) add_microbe(scene, place, residents[i], 1);
    if (sectors_surround(universe)) add_sectors(scene, place, universe, palette, seconds);
    scene_set_offset(scene, 0, 0);
}
