#include "game/commands/challenge_commands.h"

#include "base/text.h"
#include "game/commands/zoom_commands.h"
#include "world/habitats/challenges/challenge.h"

#define NO_CHALLENGE "There is no challenge here. Look for a microbe with a golden ring."

Refusal command_reset(Game *game, Message *) {
    const Challenge *challenge = challenge_of(game_universe(game));
    if (!challenge) return NO_CHALLENGE;
    int offer[GENE_CHOICES];
    if (genes_offer(&game->genome, game_universe(game), story_has_flocks(game), offer) > 0)
        return "Choose your gene first.";
    // One that was never touched is at its start already, and need not be stored.
    if (game->cosmos.here->stored) challenge_reset(game_universe(game));
    return REFUSAL_NONE;
}

// The challenge stays as it is, for whenever the player comes back.
Refusal command_skip(Game *game, Message *) {
    if (!challenge_of(game_universe(game))) return NO_CHALLENGE;
    if (game->cosmos.depth == 0) return ZOOM_AT_THE_TOP;
    zoom_rise(game, game->cosmos.depth - 1);
    return REFUSAL_NONE;
}

static int message_gene(Message *message) {
    const char *key = message_text(message, "key");
    int row = keys_find(GENE_KEYS, key);
    if (row < 0) message_refuse(message, "There is no gene called `%.60s`.", key);
    return row;
}

Refusal command_choose_gene(Game *game, Message *message) {
    int row = message_gene(message);
    if (message->refusal) return message->refusal;
    int offer[GENE_CHOICES];
    bool offered = false;
    for (int i = genes_offer(&game->genome, game_universe(game), story_has_flocks(game), offer) - 1; i >= 0;
         i--)
        offered |= offer[i] == row;
    if (!offered) return "That gene is not on offer here.";

    Genome *genome = &game->genome;
    challenge_of(game_universe(game))->claimed = true;
    genome->owned[row] = true;
    genome->on[row] = genes_count(genome->on) < GENE_SLOTS;
    game_derive_traits(game);
    events_announce(&game->events, EVENT_BUY, text_format(game->scratch, "New gene: %s", GENES[row].name),
                    genome->on[row] ? GENES[row].text : "Your slots are full. Swap it in whenever you like.");
    return REFUSAL_NONE;
}

Refusal command_gene(Game *game, Message *message) {
    int row = message_gene(message);
    bool on = message_bool(message, "on");
    if (message->refusal) return message->refusal;
    Genome *genome = &game->genome;
    if (!genome->owned[row]) return "You have not found that gene yet.";
    if (on && !genome->on[row] && genes_count(genome->on) == GENE_SLOTS) {
        return text_format(game->scratch, "Only %d genes can be on at once. Switch one off first.",
                           GENE_SLOTS);
    }
    genome->on[row] = on;
    game_derive_traits(game);
    return REFUSAL_NONE;
}
