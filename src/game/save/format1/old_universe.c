#include "game/save/format1/old_universe.h"

#include "base/memory.h"
#include "game/save/format1/fields.h"
#include "game/save/format1/old_cells.h"
#include "game/save/format1/old_factory.h"
#include "game/save/format1/old_habitats.h"
#include "world/core/universe_archive.h"
#include "world/cosmos/cost.h"
#include "world/habitats/habitats.h"

static const char *const OLD_HABITATS[] = {"sandbox", "wild", "herd", "unjam", "sort", "swimmers",
                                           "bloom",   "drop", "dish", "pond",  "body"};
static const char *const OLD_FEATURES[] = {"spring", "nucleus", "light", "vent", "minerals", "food"};

constexpr int MOST_FEATURES = 96, MOST_NAMES = 1000, MOST_NAME_BYTES = 257;
static_assert(MOST_FEATURES <= TERRAIN_MAX_FEATURES && MOST_NAME_BYTES <= NAME_CAPACITY);

Look old_look(Archive *old) {
    Look look = {.x = old_double(old)};
    look.y = old_double(old);
    look.radius = old_double(old);
    return look;
}

static void read_terrain(Archive *old, Terrain *terrain) {
    for (int left = old_count(old, MOST_FEATURES); left > 0; left--) {
        Feature feature = {.kind = (FeatureKind)OLD_ROW(old, OLD_FEATURES, FEATURE_KEYS)};
        feature.disc = old_disc(old);
        feature.rate = old_float(old);
        feature.meals = old_float(old);
        feature.taken = old_float(old);
        terrain_add(terrain, feature);
    }
}

static void read_names(Archive *old, Names *names) {
    names->count = old_count(old, MOST_NAMES);
    names->given = MEMORY_NEW(GivenName, names->count);
    for (int i = 0; i < names->count; i++) {
        names->given[i].id = old_u64(old);
        archive_text(old, names->given[i].text, MOST_NAME_BYTES);
    }
}

static void read_draft(Archive *old, Universe *universe) {
    universe->key = old_u64(old);
    universe_settle(universe, HABITATS[OLD_ROW(old, OLD_HABITATS, HABITAT_KEYS)]);
    universe->worth = old_double(old);
    universe->ticks = old_u32(old);
    universe->next_id = old_u32(old);
    universe->random.state = old_u64(old);
    universe->look = old_look(old);
    universe->hand.position = old_vec2(old);
    universe->hand.velocity = old_vec2(old);
    universe->hand.reach = old_float(old);
    read_terrain(old, &universe->terrain);
    old_factory(old, universe);
    old_cells(old, universe);
    read_names(old, &universe->names);
    old_habitat(old, universe);
}

// Frees the draft before its twin is made, since either may hold a million cells.
static Universe *pass_through_todays_format(Archive *old, Universe *draft) {
    size_t bytes = old->fault ? 0 : (size_t)cost_of(draft).of[COST_BYTES];
    Archive writer = {.capacity = archive_expect(old, 0, bytes) ? bytes : 0};
    writer.fault = old->fault;
    MEMORY_RESIZE(writer.bytes, writer.capacity);
    if (!writer.fault) universe_archive(&draft, &writer);
    universe_free(draft);
    Archive reader = archive_reader(writer.bytes, writer.size);
    reader.limit = old->limit;
    Universe *universe = nullptr;
    if (!writer.fault) universe_archive(&universe, &reader);
    const Archive *judge = writer.fault ? &writer : &reader;
    if (!old->fault) old->section = judge->section;
    old->fault = judge->fault;
    archive_free(&writer);
    if (!old->fault) return universe;
    universe_free(universe);
    return nullptr;
}

Universe *old_universe(Archive *old) {
    Universe *draft = MEMORY_NEW(Universe, 1);
    read_draft(old, draft);
    return pass_through_todays_format(old, draft);
}
