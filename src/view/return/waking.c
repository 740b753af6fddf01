#include "view/return/waking.h"

#include "game/acts/return/finale.h"

constexpr float SWIM_DISTANCE = 380; // any farther, and the closing membrane would cut its head
constexpr float WATER_SPEED = 0.5f;  // screen heights a second
constexpr float CRUISING = 0.6f;     // how hard it swims ever after

// Negative until then.
static float seconds_into(const View *view, const Game *game, PassageKind passage) {
    return ((float)(finale_of(game)->ticks - finale_ticks_before(passage)) + view->share) * TICK_SECONDS;
}

static void follow_finale(View *view, const Game *game, float seconds) {
    float swimming = seconds_into(view, game, PASSAGE_SWIM);
    float enclosed = seconds_into(view, game, PASSAGE_ENCLOSURE);
    float asleep = smoothstep(0, 4 * TICKS_PER_SECOND, (float)game->story.act_ticks[ACT_RETURN]);
    view->creature = (CreatureMood){
        .sleep = asleep * smoothstep(1.2f, -0.6f, swimming),
        .swim = smoothstep(1.6f, 4, swimming) * lerp(1, CRUISING, smoothstep(0, 7, enclosed)),
    };
    if (view->reduced_motion) return;
    view->creature.shift.x = -SWIM_DISTANCE * smoothstep(1.8f, 7.5f, swimming) * smoothstep(4, 0, enclosed);
    float speed = WATER_SPEED * view->creature.swim * smoothstep(4.5f, 0, enclosed);
    view->scene.backdrop.pan_x -= (double)(speed * seconds);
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
