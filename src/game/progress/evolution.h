// What biomass buys. The rows stand in evolution_table.c.
#pragma once

#include "game/commands/commands.h"

// Saves name a row by `key`: rows may move, keys may not.
typedef struct {
    const char *key, *name, *text;
    ActKind act;
    int cost;           // in cells of that act's scale
    const char *needs;  // the goal that reveals it
    const char *parent; // an evolution that comes first, or nullptr
    Trait trait;
    float plus, times; // one of the two
} Evolution;

extern const Evolution EVOLUTIONS[];
extern const int EVOLUTION_COUNT;

CommandHandler command_buy;

[[nodiscard]] bool evolution_is_owned(const Game *game, const char *key);
[[nodiscard]] const char *evolution_name(const char *key);
[[nodiscard]] int evolution_count_owned(const Game *game);

// Applies all that the player owns.
void evolution_apply_all(const Game *game, Traits *traits);

// The `offers` of status(): what is revealed and not yet owned.
void evolution_describe_offers(const Game *game, Json *json);

// The HUD's `offers`: how many there are, and how many the player can afford.
void evolution_describe_count(const Game *game, Json *json);

// The whole tree, as far as the act in hand.
void evolution_describe_tree(const Game *game, Json *json);

void evolution_archive(Story *story, Archive *archive);
