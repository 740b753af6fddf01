#include "game/progress/guide.h"

#include "base/text.h"

constexpr int FIRST_STRUCTURE = SPECIES_COUNT;
constexpr int FIRST_PLACE = FIRST_STRUCTURE + STRUCTURE_COUNT;

// Food comes and goes, so its row is free for rock.
constexpr int PLACE_ROCK = FEATURE_FOOD;

static const GuideEntry PLACES[GUIDE_PLACE_COUNT] = {
    [FEATURE_SPRING] = {"spring", "Spring",
                        "Food wells up here, a meal at a time, for any hungry Stem above it.", GUIDE_PLACE},
    [FEATURE_NUCLEUS] = {"nucleus", "Nucleus",
                         "Cells that arrive here become biomass, and part of something larger.", GUIDE_PLACE},
    [FEATURE_LIGHT] = {"light", "Sunlight", "A shaft from the surface. It is where Leaves come from.",
                       GUIDE_PLACE},
    [FEATURE_VENT] = {"vent", "Hot vent", "The water shimmers with heat. It is where Muscles come from.",
                      GUIDE_PLACE},
    [FEATURE_MINERALS] = {"minerals", "Minerals", "Chalk and glass, dissolved. It is where Shells come from.",
                          GUIDE_PLACE},
    [PLACE_ROCK] = {"rock", "Rock", "A grain of sand, to you. To a cell, the end of the road.", GUIDE_PLACE},
};

static const char *const GROUP_KEYS[] = {
    [GUIDE_SPECIES] = "species", [GUIDE_STRUCTURE] = "structure", [GUIDE_PLACE] = "place"};

GuideEntry guide_entry(int index) {
    if (index >= FIRST_PLACE) return PLACES[index - FIRST_PLACE];
    if (index >= FIRST_STRUCTURE) {
        const Structure *structure = &STRUCTURES[index - FIRST_STRUCTURE];
        return (GuideEntry){structure->key, structure->name, structure->note, GUIDE_STRUCTURE};
    }
    return (GuideEntry){SPECIES[index].key, SPECIES[index].name, SPECIES[index].note, GUIDE_SPECIES};
}

int guide_index_of(const Universe *universe, const Specimen *specimen) {
    if (specimen->kind == SPECIMEN_MICROBE) return specimen->microbe.species;
    if (specimen->kind == SPECIMEN_FEATURE) return FIRST_PLACE + specimen->feature;
    if (specimen->kind == SPECIMEN_ROCK) return FIRST_PLACE + PLACE_ROCK;
    if (specimen->kind == SPECIMEN_SIGHT || universe->habitat != HABITAT_WILD) return -1;
    return FIRST_STRUCTURE + ((const Wild *)universe->state)->structure;
}

void guide_free(Guide *guide) {
    while (guide->body_count > 0) plan_release(guide->bodies[--guide->body_count]);
}

void guide_enter_body(Arena *scratch, Guide *guide, Plan *plan, Events *events) {
    for (int i = 0; i < guide->body_count; i++) {
        if (text_equals(guide->bodies[i]->name, plan->name)) return;
    }
    if (guide->body_count == 0)
        events_announce(events, EVENT_DISCOVER, text_format(scratch, "A wild body: %s", plan->name),
                        "You can copy any into your book. Deeper ones are stranger, and some beat your own.");
    if (guide->body_count == GUIDE_MOST_BODIES) {
        plan_release(guide->bodies[0]);
        guide->body_count--;
        for (int i = 0; i < guide->body_count; i++) guide->bodies[i] = guide->bodies[i + 1];
    }
    guide->bodies[guide->body_count++] = plan_share(plan);
}

void guide_enter(Arena *scratch, Guide *guide, const Universe *universe, const Specimen *specimen,
                 Events *events) {
    int index = guide_index_of(universe, specimen);
    if (index < 0 || guide->found[index]) return;
    GuideEntry entry = guide_entry(index);
    guide->found[index] = true;
    guide->first_seen[index] =
        entry.group == GUIDE_STRUCTURE ? universe->key : hash_pair(universe->key, specimen->id);
    // The inspector's card shows the note of anything but a structure already.
    const char *tally = text_format(scratch, "%d of %d found.", guide_count_all(guide), GUIDE_ENTRY_COUNT);
    events_announce(events, EVENT_DISCOVER, text_format(scratch, "New in the field guide: %s", entry.name),
                    entry.group == GUIDE_STRUCTURE ? entry.note : tally);
}

int guide_count_found(const Guide *guide, GuideGroup group) {
    int count = 0;
    for (int i = 0; i < GUIDE_ENTRY_COUNT; i++) count += guide->found[i] && guide_entry(i).group == group;
    return count;
}

int guide_count_all(const Guide *guide) {
    int count = 0;
    for (int i = 0; i < GUIDE_ENTRY_COUNT; i++) count += guide->found[i];
    return count;
}

static void describe_bodies(const Guide *guide, Json *json) {
    json_open_array(json, "bodies");
    for (int i = 0; i < guide->body_count; i++) {
        Drawing drawing;
        plan_drawing(guide->bodies[i], &drawing);
        json_open_object(json, nullptr);
        json_text(json, "name", guide->bodies[i]->name);
        drawing_describe(&drawing, json, "drawing");
        json_close_object(json);
    }
    json_close_array(json);
}

void guide_describe(Arena *scratch, const Guide *guide, Json *json) {
    describe_bodies(guide, json);
    json_open_array(json, "entries");
    for (int i = 0; i < GUIDE_ENTRY_COUNT; i++) {
        GuideEntry entry = guide_entry(i);
        json_open_object(json, nullptr);
        json_text(json, "key", entry.key);
        json_text(json, "group", GROUP_KEYS[entry.group]);
        json_text(json, "name", entry.name);
        json_text(json, "note", entry.note);
        json_bool(json, "found", guide->found[i]);
        if (entry.group == GUIDE_SPECIES) {
            json_int(json, "tile", i);
        } else {
            json_text(json, "tile", nullptr);
        }
        json_text(json, "foundAs", guide->found[i] ? names_seeded(scratch, guide->first_seen[i]) : nullptr);
        json_close_object(json);
    }
    json_close_array(json);
}

static const char *entry_key(int index) { return guide_entry(index).key; }

const KeyTable GUIDE_KEYS = {entry_key, GUIDE_ENTRY_COUNT};

static void archive_bodies(Guide *guide, Archive *archive) {
    archive_int(archive, &guide->body_count, 0, GUIDE_MOST_BODIES);
    for (int i = 0; i < guide->body_count; i++) plan_archive(&guide->bodies[i], archive);
}

void guide_archive(Guide *guide, Archive *archive) {
    int order[GUIDE_ENTRY_COUNT];
    int count = archive_marks(archive, GUIDE_KEYS, guide->found, order);
    for (int i = 0; i < count; i++) archive_u64(archive, &guide->first_seen[order[i]]);
    ARCHIVE_SECTION_IF (archive, "bodies", guide->body_count > 0) archive_bodies(guide, archive);
}
