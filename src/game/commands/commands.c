#include "game/commands/commands.h"

#include "base/text.h"
#include "game/acts/return/return_commands.h"
#include "game/commands/build_commands.h"
#include "game/commands/challenge_commands.h"
#include "game/commands/hand_commands.h"
#include "game/commands/journal.h"
#include "game/commands/wild_commands.h"
#include "game/commands/zoom_commands.h"
#include "game/progress/evolution.h"

static const struct {
    const char *type;
    CommandHandler *apply;
} COMMANDS[] = {
    {"dive", command_dive},         {"rise", command_rise},
    {"visit", command_visit},       {"release", command_release},
    {"enclose", command_enclose},   {"look", command_look},
    {"stir", command_stir},         {"feed", command_feed},
    {"count", command_count},       {"name", command_name},
    {"discover", command_discover}, {"reset", command_reset},
    {"skip", command_skip},         {"chooseGene", command_choose_gene},
    {"gene", command_gene},         {"draw", command_draw},
    {"plant", command_plant},       {"erase", command_erase},
    {"undo", command_undo},         {"redo", command_redo},
    {"sort", command_sort},         {"buy", command_buy},
    {"lead", command_lead},         {"touch", command_touch},
};

Refusal command_apply(Game *game, Message *message) {
    const char *type = message_text(message, "type");
    if (message->refusal) return message->refusal;
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (!text_equals(COMMANDS[i].type, type)) continue;
        if (finale_is_playing(game) && COMMANDS[i].apply != command_look) return "The creature is waking.";
        journal_note(game, message);
        Refusal refusal = COMMANDS[i].apply(game, message);
        game_derive_traits(game); // they follow from what is owned and which universe is open
        return refusal;
    }
    return text_format(game->scratch, "There is no command called `%.60s`.", type);
}

Message *command_new(const char *type) {
    static Message message;
    message_clear(&message);
    message_add_text(&message, "type", type);
    return &message;
}
