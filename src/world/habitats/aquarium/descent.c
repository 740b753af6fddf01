#include "world/habitats/aquarium/descent.h"

#include "world/core/names.h"

constexpr u64 FIRST_GAP_TICKS = TICKS_PER_SECOND;
constexpr int MOST_HALVINGS = 30;

static const char *const ORIGIN_KEYS[ORIGIN_COUNT] = {"none", "founder", "branch", "spore", "release"};

int descent_count_living(const Descent *descent) {
    int living = 0;
    for (int row = 0; row < DESCENT_ROWS; row++) living += descent->taxa[row].count > 0;
    return living;
}

static bool is_taken(const Descent *descent, const char *name) {
    for (int row = 0; row < DESCENT_ROWS; row++) {
        if (descent->taxa[row].origin && text_equals(descent->taxa[row].name, name)) return true;
    }
    return false;
}

static const char *unused_name(const Descent *descent, Arena *scratch, Random *random, const char *wanted) {
    char stem[PLAN_NAME_CHARACTERS - 4]; // leaves room for any number, in any script
    text_copy(stem, sizeof stem, wanted);
    const char *name = wanted;
    for (int number = 2; !*name || is_taken(descent, name); number++)
        name =
            *wanted ? text_format(scratch, "%s %d", stem, number) : names_seeded(scratch, random_u64(random));
    return name;
}

// A free row, or else the extinct species that was smallest for the shortest time, and is no parent if
// possible.
static int least_notable(const Descent *descent, int spared) {
    bool is_parent[DESCENT_ROWS] = {};
    for (int row = 0; row < DESCENT_ROWS; row++) {
        const Taxon *taxon = &descent->taxa[row];
        if (taxon->origin && taxon->parent != NO_SPECIES) is_parent[taxon->parent] = true;
    }
    int found = NO_SPECIES;
    float least = INFINITY;
    for (int row = 0; row < DESCENT_ROWS; row++) {
        const Taxon *taxon = &descent->taxa[row];
        if (taxon->count > 0 || row == spared) continue;
        if (!taxon->origin) return row;
        float note =
            (float)taxon->peak * (float)(taxon->seen_tick - taxon->born_tick) * (is_parent[row] ? 30 : 1);
        if (note >= least) continue;
        least = note;
        found = row;
    }
    return found;
}

int descent_found(Descent *descent, Arena scratch, Random *random, Taxon taxon) {
    int row = least_notable(descent, taxon.parent);
    assert(row != NO_SPECIES);
    for (Taxon *child = descent->taxa; child < descent->taxa + DESCENT_ROWS; child++) {
        if (descent->taxa[row].origin && child->parent == row) child->parent = descent->taxa[row].parent;
    }
    const char *name = unused_name(descent, &scratch, random, taxon.name);
    Taxon *entered = &descent->taxa[row];
    *entered = taxon;
    text_copy(entered->name, sizeof entered->name, name);
    entered->count = entered->peak = 1;
    entered->seen_tick = entered->branched_tick = taxon.born_tick;
    return row;
}

static u64 gap_ticks(const Descent *descent) { return FIRST_GAP_TICKS << descent->halvings; }

static void thin_out(u16 *samples) {
    for (int i = 0; i < DESCENT_SAMPLES; i++)
        samples[i] = 2 * i < DESCENT_SAMPLES ? samples[2 * (ptrdiff_t)i] : 0;
}

void descent_take_census(Descent *descent, const Fauna *fauna, u32 ticks) {
    for (int row = 0; row < DESCENT_ROWS; row++) descent->taxa[row].count = 0;
    EACH_ORGANISM(organism, fauna) descent->taxa[organism->vitals.species].count++;
    bool is_due = ticks >= (u64)descent->sample_count * gap_ticks(descent);
    bool is_full = is_due && descent->sample_count == DESCENT_SAMPLES;
    if (is_full) {
        thin_out(descent->totals);
        descent->sample_count /= 2;
        descent->halvings = min_int(descent->halvings + 1, MOST_HALVINGS);
    }
    for (Taxon *taxon = descent->taxa; taxon < descent->taxa + DESCENT_ROWS; taxon++) {
        if (!taxon->origin) continue;
        taxon->peak = max_int(taxon->peak, taxon->count);
        if (taxon->count > 0) taxon->seen_tick = ticks;
        if (is_full) thin_out(taxon->counts);
        if (is_due) taxon->counts[descent->sample_count] = (u16)taxon->count;
    }
    if (is_due) descent->totals[descent->sample_count++] = (u16)fauna->count;
}

static void describe_samples(const Descent *descent, const char *key, const u16 *samples, Json *json) {
    json_open_array(json, key);
    for (int i = 0; i < descent->sample_count; i++) json_int(json, nullptr, samples[i]);
    json_close_array(json);
}

static double seconds_of(u64 ticks) { return (double)ticks / TICKS_PER_SECOND; }

void descent_describe(const Descent *descent, u32 ticks, Json *json) {
    json_double(json, "seconds", seconds_of(ticks));
    json_double(json, "gap", seconds_of(gap_ticks(descent)));
    describe_samples(descent, "totals", descent->totals, json);
    json_open_array(json, "species");
    for (const Taxon *taxon = descent->taxa; taxon < descent->taxa + DESCENT_ROWS; taxon++) {
        if (!taxon->origin) continue;
        json_open_object(json, nullptr);
        json_text(json, "name", taxon->name);
        json_text(json, "parent", taxon->parent == NO_SPECIES ? nullptr : descent->taxa[taxon->parent].name);
        json_text(json, "origin", ORIGIN_KEYS[taxon->origin]);
        json_float(json, "hue", taxon->hue);
        json_int(json, "count", taxon->count);
        json_int(json, "peak", taxon->peak);
        json_double(json, "born", seconds_of(taxon->born_tick));
        json_double(json, "seen", seconds_of(taxon->seen_tick));
        describe_samples(descent, "counts", taxon->counts, json);
        json_close_object(json);
    }
    json_close_array(json);
}

static void archive_taxon(Taxon *taxon, int samples, Archive *archive) {
    archive_u8(archive, &taxon->origin, ORIGIN_COUNT);
    if (!taxon->origin) return;
    archive_text(archive, taxon->name, sizeof taxon->name);
    archive_float(archive, &taxon->hue, 0, 1);
    archive_int(archive, &taxon->parent, NO_SPECIES, DESCENT_ROWS - 1);
    archive_int(archive, &taxon->count, 0, FAUNA_MOST);
    archive_int(archive, &taxon->peak, 0, FAUNA_MOST);
    archive_u32(archive, &taxon->born_tick);
    archive_u32(archive, &taxon->seen_tick);
    archive_u32(archive, &taxon->branched_tick);
    archive_column(archive, taxon->counts, samples, sizeof(u16), sizeof(u16));
}

void descent_archive(Descent *descent, Archive *archive) {
    archive_int(archive, &descent->halvings, 0, MOST_HALVINGS);
    archive_int(archive, &descent->sample_count, 0, DESCENT_SAMPLES);
    archive_column(archive, descent->totals, descent->sample_count, sizeof(u16), sizeof(u16));
    for (int row = 0; row < DESCENT_ROWS; row++)
        archive_taxon(&descent->taxa[row], descent->sample_count, archive);
}
