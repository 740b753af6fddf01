#include "view/habitats/wild/wild_view.h"

#include "base/text.h"
#include "game/state.h"
#include "world/generate/generate.h"

constexpr u64 PALETTE_SALT = 0xc0105;

// Any two of a row's five go well together, since the key decides which kind gets which.
static const struct {
    u32 deep, light, rock;
    u32 cells[KIND_COUNT];
} SCHEMES[] = {
    {0x02101a, 0x1f7f9c, 0x3f7387, {0xff8a6b, 0x4fe3d0, 0xffd28a, 0xff7fae, 0x8fd8ff}}, // coral
    {0x140508, 0x9c3a2a, 0x84504a, {0xff6a3d, 0xffc247, 0xff4f7b, 0xfff0c2, 0xff9a5c}}, // ember
    {0x030a1c, 0x3a6fc4, 0x5f7cae, {0x8fd8ff, 0xe6f6ff, 0x5f9bff, 0x8ffff0, 0xb9b0ff}}, // ice
    {0x03110a, 0x2f8a52, 0x4f7a5c, {0x7dea6a, 0xe8f56b, 0x3fd9a8, 0xfff3c4, 0xffb84f}}, // moss
    {0x10041a, 0x8a35a8, 0x75548f, {0xff6fd8, 0xb07dff, 0xffc2ea, 0x6fb4ff, 0xffe08a}}, // orchid
    {0x050620, 0x3c44b0, 0x565f9c, {0xffcf5c, 0x5f8dff, 0xfff2d0, 0xff9a4d, 0x7fd4ff}}, // gilt
    {0x020f14, 0x1f8a84, 0x447a80, {0x4fffb0, 0xb48aff, 0x4fd4ff, 0xff8ad4, 0xd4ff8a}}, // aurora
    {0x13060f, 0x9c4a6e, 0x84586e, {0xff9ec0, 0xfff0e6, 0xff6f91, 0xa8e6a0, 0xffcf9e}}, // blossom
    {0x0f0a03, 0x8f6a24, 0x7d6a48, {0xffb938, 0xffe9a8, 0xff8442, 0x6fdcc4, 0xd9f06b}}, // amber
    {0x01060f, 0x14508a, 0x35567a, {0x2fd4ff, 0xff5f7a, 0x4f7dff, 0x7dffe6, 0xf0f6ff}}, // abyss
    {0x0a0716, 0x5f4fa8, 0x67608f, {0xc9b3ff, 0xa0f0e0, 0xffc9d9, 0xfff0b8, 0xa8ccff}}, // pearl
    {0x0a0414, 0x5a2a9c, 0x5c4a85, {0xb8ff4f, 0xc45fff, 0x4fffe0, 0xff5fb0, 0xfff56b}}, // venom
    {0x0d0618, 0x7a3f8f, 0x6e5480, {0xff8a5c, 0xff5f9e, 0xffd166, 0x9d7dff, 0xffb3a0}}, // dusk
    {0x02100f, 0x22786b, 0x4a7570, {0x3fe0c0, 0xffa45c, 0x9ef5dc, 0xffdf9e, 0x4fb0ff}}, // verdigris
};

static Palette palette_for(const Universe *universe) {
    Random random = {hash_pair(universe->key, PALETTE_SALT)};
    int row = random_below(&random, COUNT_OF(SCHEMES));
    int first = random_below(&random, KIND_COUNT);
    int stride = 1 + random_below(&random, KIND_COUNT - 1);
    Palette palette = {.deep = COLOUR(SCHEMES[row].deep),
                       .light = COLOUR(SCHEMES[row].light),
                       .rock = COLOUR(SCHEMES[row].rock),
                       .current = COLOUR(0x4fc3ff),
                       .food = COLOUR(0xffc46b)};
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        palette.kinds[kind] = COLOUR(SCHEMES[row].cells[(first + kind * stride) % KIND_COUNT]);
    }
    return palette;
}

static const char *whole_name(Arena *scratch, const Universe *universe) {
    const Structure *structure = &STRUCTURES[((const Wild *)universe->state)->structure];
    return text_format(scratch, "%s of %s", structure->name, names_of_universe(scratch, universe->key));
}

// The story points one body out, until the player has inspected any.
static void label(Sheet *sheet, const Game *game) {
    const Fauna *fauna = &game_universe(game)->fauna;
    if (game->mode != MODE_STORY || game->guide.body_count > 0 || fauna->count == 0) return;
    // The first is small enough for any budget. It keeps near the wall, so the words go on its inner side.
    const Organism *shown = &fauna->organisms[0];
    Vec2 place = shown->posture.position;
    place.y -= copysignf(shown->plan->radius + 2, place.y);
    if (shown->vitals.is_wild)
        sheet_pin(sheet, place, 0, "A wild body: click it to copy it", TONE_NEED, KIND_COUNT);
}

const HabitatView WILD_VIEW = {.palette = palette_for, .label = label, .whole_name = whole_name};
