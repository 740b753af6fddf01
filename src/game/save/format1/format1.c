#include "game/save/format1/format1.h"

#include "game/save/format1/fields.h"
#include "game/save/format1/old_progress.h"
#include "game/save/format1/old_universe.h"
#include "game/save/game_archive.h"
#include "game/scratch.h"
#include "world/cosmos/regrowth.h"

static const Mode MODES[] = {MODE_STORY, MODE_SANDBOX, MODE_LAB};
constexpr int MOST_ENCLOSURES = 2000;
static_assert(MOST_ENCLOSURES <= COSMOS_MAX_STORED);

static void read_place(Archive *old, Regrowth *regrowth) {
    PlaceRecord record = {.levels = old_count(old, COSMOS_MAX_LEVELS)};
    record.cell = old_u64(old);
    record.kept = old_bool(old);
    bool stored = old_bool(old);
    record.open = old_bool(old);
    regrowth_add_place(regrowth, record, stored ? old_universe(old) : nullptr);
}

static void read_cosmos(Archive *old, Cosmos *cosmos) {
    cosmos->generation = 1;
    Regrowth regrowth = {.cosmos = cosmos, .archive = old};
    for (int left = old_count(old, MOST_ENCLOSURES); left >= 0 && !old->fault; left--) {
        Universe *stored = old_universe(old);
        Universe *snapshot = left > 0 ? old_universe(old) : nullptr;
        regrowth_add_founder(&regrowth, stored, snapshot, old_bool(old));
        while (old_bool(old)) read_place(old, &regrowth);
    }
    if (regrowth_finish(&regrowth) && !cosmos->here->stored) cosmos->open->look = old_look(old);
}

Game *format1_read(Archive *old) {
    Game *game = game_blank();
    game->seed = old_u32(old);
    game->mode = MODES[old_byte(old, COUNT_OF(MODES))];
    game->ticks = old_u64(old);
    read_cosmos(old, &game->cosmos);
    old_progress(old, game);
    if (old->fault) return game;

    Archive check = {.measuring = true};
    game_archive(&game, &check);
    old->fault = check.fault;
    old->section = check.section;
    if (!old->fault) scratch_provide(game);
    return game;
}
