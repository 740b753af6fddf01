#include "lab/aquarium.h"

#include "game/game.h"
#include "world/habitats/aquarium/aquarium.h"

constexpr int FASTEST = 8;

static Game *make(u32 seed, int count) {
    return game_new(seed, MODE_AQUARIUM, aquarium_new(hash_pair(seed, 0), count));
}

static void describe(Play *play, Json *json) {
    json_int(json, "fastest", FASTEST);
    json_bool(json, "evolves", wildlife_can_be_stocked(game_universe(play->game)));
}

static Refusal set_speed(Play *play, Message *message) {
    int speed = message_int(message, "value", 1, FASTEST);
    if (!message->refusal) play->clock.speed = speed;
    return message->refusal;
}

static const Control CONTROLS[] = {{"speed", set_speed}, {}};

const Stage AQUARIUM_STAGE = {
    .name = "aquarium",
    .count_option = "cells",
    .least = AQUARIUM_LEAST_CELLS,
    .most = AQUARIUM_MOST_CELLS,
    .usual = 100'000,
    .make = make,
    .describe = describe,
    .controls = CONTROLS,
};
