#include "game/commands/commands.h"

#include "base/text.h"
#include "game/commands/budget_commands.h"
#include "game/commands/build_commands.h"
#include "game/commands/challenge_commands.h"
#include "game/commands/hand_commands.h"
#include "game/commands/journal.h"
#include "game/commands/life_commands.h"
#include "game/commands/organism_commands.h"
#include "game/commands/wild_commands.h"
#include "game/commands/zoom_commands.h"
#include "game/designs/design_commands.h"
#include "game/designs/trials.h"
#include "game/progress/agenda.h"
#include "game/progress/evolution.h"

static const Command COMMANDS[] = {
    {"dive", command_dive},
    {"rise", command_rise},
    {"visit", command_visit},
    {"release", command_release},
    {"enclose", command_enclose},
    {"look", command_look},
    {"stir", command_stir},
    {"feed", command_feed},
    {"count", command_count},
    {"name", command_name},
    {"discover", command_discover},
    {"reset", command_reset},
    {"skip", command_skip},
    {"chooseGene", command_choose_gene},
    {"gene", command_gene},
    {"draw", command_draw},
    {"cut", command_cut},
    {"plant", command_plant},
    {"erase", command_erase},
    {"undo", command_undo},
    {"redo", command_redo},
    {"sort", command_sort},
    {"buy", command_buy},
    {"follow", command_follow},
    {"hint", command_hint},
    {"budget", command_budget},
    {"order", command_order},
    {"design", command_design},
    {"importDesign", command_import_design},
    {"renameDesign", command_rename_design},
    {"deleteDesign", command_delete_design},
    {"refit", command_refit},
    {"trial", command_trial},
    {"copy", command_copy},
    {"spawn", command_spawn},
    {},
};

static CommandHandler *find_in(const Command *commands, const char *type) {
    for (const Command *command = commands; command && command->type; command++) {
        if (text_equals(command->type, type)) return command->apply;
    }
    return nullptr;
}

Refusal command_apply(Game *game, Message *message) {
    const char *type = message_text(message, "type");
    if (message->refusal) return message->refusal;
    CommandHandler *apply = find_in(COMMANDS, type);
    for (ActKind act = 0; act < ACT_COUNT && !apply; act++) apply = find_in(ACTS[act]->commands, type);
    if (!apply) return text_format(game->scratch, "There is no command called `%.60s`.", type);
    const Act *in_hand = ACTS[game->story.act];
    if (story_is_scripted(game) && apply != command_look && !find_in(in_hand->commands, type))
        return in_hand->while_scripted;
    journal_note(game, message);
    Refusal refusal = apply(game, message);
    game_derive_traits(game); // they follow from what is owned and which universe is open
    return refusal;
}

Message *command_new(const char *type) {
    static Message message;
    message_clear(&message);
    message_add_text(&message, "type", type);
    return &message;
}
