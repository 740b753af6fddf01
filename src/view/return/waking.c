#include "view/return/waking.h"

#include "game/acts/body/choice.h"
#include "game/acts/return/finale.h"
#include "game/acts/return/swim.h"

constexpr float CRUISING = 0.6f; // how hard it swims ever after
constexpr float MOST_CURL = 0.8f;

// Negative until then.
static float seconds_into(const View *view, const Game *game, PassageKind passage) {
    return ((float)(finale_of(game)->ticks - finale_ticks_before(passage)) + view->share) * TICK_SECONDS;
}

// As the membrane closes it comes back to the middle, and the right way up.
static void follow_finale(View *view, const Game *game, float seconds) {
    const Swim *swim = &finale_of(game)->swim;
    const Animal *animal = choice_animal(game);
    float swimming = seconds_into(view, game, PASSAGE_SWIM);
    float enclosed = seconds_into(view, game, PASSAGE_ENCLOSURE);
    float asleep = smoothstep(0, 4 * TICKS_PER_SECOND, (float)game->story.act_ticks[ACT_RETURN]);
    float loose = view->reduced_motion ? enclosed < 0 : smoothstep(3.5f, 0, enclosed);
    float facing = animal ? -animal->manner.tailward * cosf(swim->roll) : 0;
    view->creature = (CreatureMood){
        .sleep = asleep * smoothstep(1.2f, -0.6f, swimming),
        .swim = smoothstep(1.4f, 3, swimming) * lerp(CRUISING, lerp(0.4f, 1, swim->effort), loose),
        .angle = loose * swim->angle,
        .roll = loose * swim->roll,
        .curl = loose * clamp(facing * swim->turning, -MOST_CURL, MOST_CURL),
    };
    if (view->reduced_motion) return;
    view->creature.shift = vec2_scale(swim->offset, loose);
    float screens_a_unit = view->camera.px_per_unit / view->camera.size_px.y;
    float passing = enclosed < 0 && !view->paused ? SWIM_CAMERA_RATE * seconds * screens_a_unit : 0;
    view->scene.backdrop.pan_x += (double)(passing * swim->offset.x);
    view->scene.backdrop.pan_y += (double)(passing * swim->offset.y);
}

void waking_advance(View *view, const Game *game, float seconds) {
    if (heartbeat_scale(game) >= 0) {
        follow_finale(view, game, seconds);
        return;
    }
    // It lies still for a visitor, whose hand would otherwise miss what it points at.
    bool swims = game->story.act == ACT_FREE && cosmos_open_founder(&game->cosmos) > ACT_BODY;
    float swim = clamp(view->creature.swim + (swims ? seconds : -seconds) / 2, 0, CRUISING);
    view->creature = (CreatureMood){.swim = swim};
}
