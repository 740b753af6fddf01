// What biomass buys. Each act has a table of its own.
#pragma once

#include "game/state.h"

// Rows run through the tables of all the acts, in order.
[[nodiscard]] KeyTable evolution_keys(void);

CommandHandler command_buy;

[[nodiscard]] bool evolution_is_owned(const Game *game, const char *key);
[[nodiscard]] const char *evolution_name(const char *key);
[[nodiscard]] int evolution_count_owned(const Game *game);

// Applies all that the player owns.
void evolution_apply_all(const Game *game, Traits *traits);

// The `offers` of status(): what is revealed and can still be paid for.
void evolution_describe_offers(const Game *game, Json *json);

// The HUD's `offers`: how many there are, and how many the player can afford.
void evolution_describe_count(const Game *game, Json *json);

// The whole tree, as far as the act in hand.
void evolution_describe_tree(const Game *game, Json *json);

void evolution_archive(Story *story, Archive *archive);
