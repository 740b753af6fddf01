#include "game/save/game_archive.h"

#include "game/designs/trials.h"
#include "game/progress/agenda.h"
#include "game/progress/evolution.h"
#include "game/scratch.h"
#include "world/cosmos/cosmos_archive.h"

constexpr u64 MOST_TICKS = (u64)1 << 48;

static const char *mode_key(int mode) {
    static const char *const KEYS[MODE_COUNT] = {[MODE_STORY] = "story",
                                                 [MODE_SANDBOX] = "sandbox",
                                                 [MODE_LAB] = "lab",
                                                 [MODE_TANK] = "tank",
                                                 [MODE_AQUARIUM] = "aquarium"};
    return KEYS[mode];
}

static void archive_act(Game *game, ActKind act, Archive *archive) {
    archive_u32(archive, &game->story.act_ticks[act]);
    lineage_archive(&game->story.lineage[act], archive);
    if (ACTS[act]->archive) ACTS[act]->archive(game, archive);
}

// Goals reach into the founders, and expect each to be the universe that its act made.
static bool has_its_scales(const Game *game) {
    ActKind act = game->story.act;
    int scale = cosmos_scale(&game->cosmos), own_scales = act_count_scales();
    if (act < own_scales) return scale == act;
    return scale >= own_scales - 1 && (act == ACT_LAST || scale <= own_scales);
}

static void archive_story(Game *game, Archive *archive) {
    Story *story = &game->story;
    ARCHIVE_KEY(archive, ACT_KEYS, story->act);
    archive_require(archive, has_its_scales(game));
    archive_int(archive, &story->old_maps, 0, story->act + 1);
    archive_double(archive, &story->biomass, 0, WORTH_LIMIT);
    archive_bool(archive, &story->has_dived);
    ARCHIVE_SECTION (archive, "goal") agenda_archive(story, archive);
    ARCHIVE_SECTION (archive, "evolutions") evolution_archive(story, archive);
    ARCHIVE_SECTION (archive, "windfall") windfall_archive(&story->windfall, archive);
    for (ActKind act = 0; act <= story->act; act++) {
        ARCHIVE_SECTION (archive, ACTS[act]->key) archive_act(game, act, archive);
    }
}

void game_archive(Game **place, Archive *archive) {
    if (archive->reading) *place = game_blank();
    Game *game = *place;
    archive_u32(archive, &game->seed);
    ARCHIVE_KEY(archive, ((KeyTable){mode_key, MODE_COUNT}), game->mode);
    archive_u64(archive, &game->ticks);
    archive_require(archive, game->ticks < MOST_TICKS);
    ARCHIVE_SECTION (archive, "cosmos") cosmos_archive(&game->cosmos, archive);
    if (game->mode == MODE_STORY) {
        ARCHIVE_SECTION (archive, "story") archive_story(game, archive);
    }
    if (game->mode == MODE_TANK) {
        ARCHIVE_SECTION (archive, "trial") trials_archive(game, archive);
    }
    ARCHIVE_SECTION (archive, "book") book_archive(&game->book, archive);
    ARCHIVE_SECTION (archive, "history") history_archive(&game->history, archive);
    ARCHIVE_SECTION (archive, "guide") guide_archive(&game->guide, archive);
    ARCHIVE_SECTION (archive, "genes") genes_archive(&game->genome, archive);
    ARCHIVE_SECTION (archive, "achievements") achievements_archive(&game->achievements, archive);
    // Last, since it is large and a refused save has no use for it.
    if (archive->reading && !archive->fault) scratch_provide(game);
}

u64 game_hash(Game *game) {
    Archive archive = {};
    game_archive(&game, &archive);
    assert(!archive.fault);
    u64 hash = archive_checksum(archive.bytes, archive.size);
    archive_free(&archive);
    return hash;
}
