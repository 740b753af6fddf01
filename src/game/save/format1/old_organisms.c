#include "game/save/format1/old_organisms.h"

#include "base/memory.h"
#include "game/save/format1/fields.h"
#include "world/organisms/organism.h"

constexpr int MOST_MOULDS = 60;

static const struct {
    const char *key;
    int cells;
} OLD_ORGANISMS[] = {
    {"rotifer", 30}, {"amoeba", 54}, {"worm", 43},  {"borer", 48},
    {"sponge", 43},  {"beacon", 37}, {"hydra", 65}, {"heart", 102},
};

static void read_mould(Archive *old, Mould *mould) {
    mould->serial = old_u32(old);
    const char *key = OLD_ORGANISMS[old_byte(old, COUNT_OF(OLD_ORGANISMS))].key;
    mould->kind = (OrganismKind)old_row_of(old, ORGANISM_KEYS, key);
    mould->awake = old_bool(old);
    mould->working = old_bool(old);
    mould->setting = old_byte(old, OLD_KINDS);
    mould->ticks = old_u32(old);
    mould->home = old_vec2(old);
    mould->position = old_vec2(old);
    mould->angle = old_float(old);
    mould->target = old_vec2(old);
    mould->errand = old_vec2(old);
}

void old_moulds(Archive *old, Factory *factory) {
    factory->mould_count = old_count(old, MOST_MOULDS);
    factory->moulds = MEMORY_NEW(Mould, factory->mould_count);
    for (int i = 0; i < factory->mould_count; i++) read_mould(old, &factory->moulds[i]);
}

void old_skip_mould_edit(Archive *old) {
    int cells = OLD_ORGANISMS[old_byte(old, COUNT_OF(OLD_ORGANISMS))].cells;
    old_skip(old, sizeof(Vec2) + (size_t)cells * sizeof(u32)); // its home, and the ids of its cells
}
