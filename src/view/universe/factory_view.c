#include "view/universe/factory_view.h"

constexpr double TRAVEL_WRAP = 7200; // a whole number of every pattern's period
constexpr int FADING_POINTS = 2;

float factory_view_travel(const Scene *scene, float speed) {
    return (float)fmod(scene->seconds * (double)speed, TRAVEL_WRAP);
}

void factory_view_add_path(Scene *scene, const Path *path, Ribbon ribbon, float half_width, Colour colour) {
    ribbon.closed = path->closed;
    scene_add_ribbon(scene, ribbon);
    for (int i = 0; i < path->count; i++) {
        // An open lane fades at both ends, so that it melts into whatever it joins.
        int from_end = min_int(i, path->count - 1 - i);
        float opacity = path->closed ? 1 : 0.15f + 0.85f * (float)from_end / FADING_POINTS;
        scene_add_ribbon_point(scene,
                               (RibbonPoint){path->points[i], half_width, colour_fade(colour, opacity)});
    }
}

void factory_view_add(Scene *scene, const Universe *universe, const Palette *palette) {
    const Factory *factory = &universe->factory;
    Ribbon ribbon = {.style = palette->current_style, .travel = factory_view_travel(scene, factory->speed)};
    for (int i = 0; i < factory->current_count; i++) {
        factory_view_add_path(scene, &factory->currents[i].path, ribbon, factory->half_width,
                              palette->current);
    }
}

void factory_view_set_organelles(Arena *scratch, CellStyle *style, const Universe *founder, float share) {
    const Factory *factory = &founder->factory;
    if (factory->current_count == 0) return;
    Organelle *organelles = ARENA_NEW(scratch, Organelle, factory->current_count);
    float scale = share / universe_extent(founder);
    u64 revision = founder->key;
    for (int i = 0; i < factory->current_count; i++) {
        const Path *path = &factory->currents[i].path;
        Vec2 *points = ARENA_NEW(scratch, Vec2, max_int(path->count, 2));
        for (int point = 0; point < path->count; point++)
            points[point] = vec2_scale(path->points[point], scale);
        organelles[i] =
            (Organelle){points, path->count, path->closed, max_float(factory->half_width * scale, 0.02f)};
        revision = hash_pair(revision, archive_checksum((const u8 *)points, 2 * sizeof(Vec2)));
    }
    style->organelles = organelles;
    style->organelle_count = factory->current_count;
    style->organelle_revision = revision;
}
