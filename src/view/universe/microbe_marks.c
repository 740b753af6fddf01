#include "view/universe/microbe_marks.h"

#include "world/habitats/challenges/challenge.h"

constexpr float SMALLEST_MARK_PX = 5;
constexpr float LEAST_RING_PX = 7;

#define CHALLENGE_COLOUR COLOUR(0xffd76b)
#define KEPT_COLOUR COLOUR(0x9ff3e4) // as round a kept cell
#define SOLVED_COLOUR COLOUR(0x7dffb0)

bool microbe_is_solved(const Place *place, u64 id) {
    const Place *inside = place_child(place, id);
    const Challenge *challenge = inside && inside->stored ? challenge_of(inside->stored) : nullptr;
    return challenge && challenge->solved;
}

bool microbe_is_kept(const Place *place, u64 id) {
    const Place *inside = place_child(place, id);
    return (inside && inside->kept) || (place->stored && names_given(&place->stored->names, id));
}

// A golden halo, with three sparks going round it.
static void mark_challenge(Scene *scene, float radius, float opacity) {
    float turn = (float)fmod(scene->seconds * 0.5, (double)TAU);
    scene_add_ground(scene, (Shape){.kind = SHAPE_GLOW,
                                    .radius = 1.5f * radius,
                                    .amount = 1,
                                    .colour = colour_fade(CHALLENGE_COLOUR, 0.16f * opacity)});
    if (radius * scene_open_layer(scene)->px_per_unit < SMALLEST_MARK_PX) return;
    scene_add_ground(scene, (Shape){.kind = SHAPE_RING,
                                    .radius = 1.08f * radius,
                                    .amount = 1,
                                    .colour = colour_fade(CHALLENGE_COLOUR, 0.55f * opacity)});
    for (int i = 0; i < 3; i++) {
        scene_add_mark(scene, (Shape){.kind = SHAPE_GLOW,
                                      .position = vec2_polar(turn + TAU * (float)i / 3, 1.08f * radius),
                                      .radius = 0.16f * radius,
                                      .amount = 1,
                                      .colour = colour_fade(CHALLENGE_COLOUR, opacity)});
    }
}

// A tick at its shoulder.
static void mark_solved(Scene *scene, float radius, float opacity) {
    static const Vec2 TICK[] = {{0.82f, -1.02f}, {0.98f, -0.86f}, {1.3f, -1.26f}};
    if (radius * scene_open_layer(scene)->px_per_unit < SMALLEST_MARK_PX) return;
    for (int i = 1; i < COUNT_OF(TICK); i++) {
        scene_add_ribbon(scene, (Ribbon){.style = RIBBON_LINE});
        for (int end = i - 1; end <= i; end++) {
            scene_add_ribbon_point(scene, (RibbonPoint){vec2_scale(TICK[end], radius), 0.045f * radius,
                                                        colour_fade(SOLVED_COLOUR, opacity)});
        }
    }
}

void microbe_marks_add(Scene *scene, const Place *place, const Microbe *microbe, float opacity) {
    if (!scene_sees(scene, (Disc){.radius = 4 * microbe->radius})) return;
    bool solved = microbe->challenge && microbe_is_solved(place, microbe->id);
    if (solved) mark_solved(scene, microbe->radius, opacity);
    if (microbe->challenge && !solved) mark_challenge(scene, microbe->radius, opacity);
    if (!microbe_is_kept(place, microbe->id)) return;
    float radius = max_float(1.2f * microbe->radius, LEAST_RING_PX / scene_open_layer(scene)->px_per_unit);
    scene_add_mark(scene, (Shape){.kind = SHAPE_RING,
                                  .radius = radius,
                                  .amount = 1,
                                  .colour = colour_fade(solved ? SOLVED_COLOUR : KEPT_COLOUR, 0.6f)});
}
