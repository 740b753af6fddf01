#include "lab/tank.h"

#include "world/organisms/design/starters.h"

static Game *make(u32 seed, int) {
    Plan *ferry = starters_plan(JOB_FERRY);
    Drawing drawing;
    plan_drawing(ferry, &drawing);
    Plan *nameless = plan_new("", &drawing);
    Game *game = game_new(seed, MODE_TANK, tank_new(JOB_FERRY, nameless));
    plan_release(ferry);
    plan_release(nameless);
    return game;
}

const Stage TANK_STAGE = {.name = "tank", .make = make};
