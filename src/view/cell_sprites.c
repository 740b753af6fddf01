#include "view/cell_sprites.h"

#include "base/random.h"

Vec2 cell_sway(Vec2 position, double seconds, float sway) {
    float phase = (float)fmod(seconds * 0.6, (double)TAU);
    return vec2_scale((Vec2){sinf(position.y * 0.21f + phase), sinf(position.x * 0.17f + phase)},
                      sway * 0.4f);
}

float cell_organelle_angle(u64 key, u32 id) { return TAU * hash_unit(hash_pair(key, id)); }

void scene_add_cells(Scene *scene, const Bodies *bodies, CellStyle style) {
    for (int i = 0; i < bodies->count; i++) {
        Vec2 position = vec2_lerp(bodies->before[i], bodies->position[i], style.share);
        if (!scene_sees(scene, (Disc){position, 2 * BODY_MAX_RADIUS})) continue;
        CellSprite sprite = {.position = scene_place(scene, position), .radius = bodies->radius[i]};
        SCENE_PUSH(scene->cells, sprite);
    }
}
