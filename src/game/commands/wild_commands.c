#include "game/commands/wild_commands.h"

#include "base/text.h"
#include "world/organisms/wildlife.h"

// Reads a specimen's id from a field, and finds it in the open universe; else the message is refused.
static Specimen message_specimen(Message *message, const char *key, const Game *game) {
    double id = message_double(message, key, 1, SPECIMEN_MAX_ID);
    if (id != floor(id)) message_refuse(message, "`%s` must be a whole number.", key);
    if (message->refusal) return (Specimen){};
    Specimen specimen = specimen_find(game_universe(game), (u64)id, 1);
    if (!specimen.kind) message_refuse(message, "Nothing here has the id %.0f.", id);
    return specimen;
}

Refusal command_name(Game *game, Message *message) {
    Specimen specimen = message_specimen(message, "cell", game);
    const char *name = message_text(message, "name");
    if (message->refusal) return message->refusal;
    if (text_is_blank(name)) name = "";
    if (!specimen_is_alive(&specimen)) return "Only cells and microbes can be named.";
    Universe *universe = game_universe(game);
    if (!*name && !names_given(&universe->names, specimen.id)) return REFUSAL_NONE;
    Refusal refusal = names_check(game->scratch, &universe->names, specimen.id, name);
    if (!refusal) refusal = *name ? cosmos_touch(game->scratch, &game->cosmos) : REFUSAL_NONE;
    if (refusal) return refusal;
    names_give(&universe->names, specimen.id, name);
    if (specimen.kind != SPECIMEN_CELL) return REFUSAL_NONE;
    u8 *flags = &universe_cells(universe)[specimen.body].flags;
    *flags = *name || cosmos_keeps(&game->cosmos, specimen.id) ? *flags | CELL_KEPT : *flags & (u8)~CELL_KEPT;
    return REFUSAL_NONE;
}

Refusal command_discover(Game *game, Message *message) {
    Specimen specimen = message_specimen(message, "id", game);
    if (message->refusal) return message->refusal;
    const Universe *universe = game_universe(game);
    guide_enter(game->scratch, &game->guide, universe, &specimen, &game->events);
    const Organism *wild = specimen.kind == SPECIMEN_CELL
                               ? wildlife_owner(universe, &universe_cells(universe)[specimen.body])
                               : nullptr;
    if (wild) guide_enter_body(game->scratch, &game->guide, wild->plan, &game->events);
    return REFUSAL_NONE;
}
