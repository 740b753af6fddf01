#include "view/hud/inspect.h"

#include "base/text.h"
#include "view/habitats/habitat_views.h"
#include "view/universe/microbe_marks.h"
#include "world/core/kinds.h"
#include "world/cosmos/specimen.h"
#include "world/generate/generate.h"
#include "world/generate/sectors.h"
#include "world/organisms/design/starters.h"
#include "world/organisms/organisms.h"
#include "world/organisms/wildlife.h"

constexpr float RING_GAP_PX = 4;
constexpr int MOST_LISTED = 256;

static const char *const KIND_NOTES[KIND_COUNT] = {
    [KIND_STEM] = "The only kind that divides. All it asks is a meal and some room.",
    [KIND_LEAF] = "It charges in light, and feeds the Stems that it touches.",
    [KIND_MUSCLE] = "It swims, and hurries along whatever current it rides.",
    [KIND_SHELL] = "Heavy and patient. Walls are made of these.",
    [KIND_NERVE] = "It passes signals on, and the others listen.",
};

static const char *const CHALLENGE_FACTS[CHALLENGE_KIND_COUNT] = {
    [CHALLENGE_HERD] = "A herding challenge",
    [CHALLENGE_UNJAM] = "An unjamming challenge",
    [CHALLENGE_SORT] = "A sorting challenge",
};

static Specimen selected(const View *view, const Game *game) {
    const Universe *universe = game_universe(game);
    if (!view->inspection.id || view->inspection.universe != universe->key) return (Specimen){};
    return specimen_find(universe, view->inspection.id, view->share);
}

void inspect_compose(const View *view, const Game *game, Scene *scene) {
    Specimen specimen = selected(view, game);
    if (!specimen.kind) return;
    float radius = 1.2f * specimen.radius + RING_GAP_PX / view->camera.px_per_unit;
    float turn = view->reduced_motion ? 0 : (float)fmod(scene->seconds * 0.4, (double)TAU);
    scene_set_offset(scene, specimen.x, specimen.y);
    for (int i = 0; i < 4; i++) {
        scene_add_mark(scene, (Shape){.kind = SHAPE_RING,
                                      .radius = radius,
                                      .angle = turn + TAU * (float)i / 4,
                                      .amount = 0.19f,
                                      .colour = COLOUR(0xffffff)});
    }
    scene_set_offset(scene, 0, 0);
}

static void fact(Json *json, const char *name, const char *value) {
    json_open_object(json, nullptr);
    json_text(json, "name", name);
    json_text(json, "value", value);
    json_close_object(json);
}

static const char *mood_of(const Cell *cell) {
    if (cell->mould) return "Part of an organism";
    if (cell->flags & CELL_CROWDED) return "Fed, but too crowded to divide";
    if (cell->kind == KIND_STEM && (cell->flags & CELL_FED)) return "Fed, and about to divide";
    if (cell->lane) return "Riding a current";
    return cell->kind == KIND_STEM ? "Hungry" : "Resting";
}

static void describe_wild_body(Arena *scratch, const Universe *universe, const Organism *organism,
                               Json *json) {
    fact(json, "Now", universe->rules->organisms.wildlife->doing(organism));
    fact(json, "Body", text_format(scratch, "%d cells", organism->plan->count));
    if (organism->vitals.generation > 0)
        fact(json, "Generation", text_count(scratch, organism->vitals.generation));
}

static void describe_cell(Arena *scratch, const Universe *universe, const Cell *cell, Json *json) {
    const Organism *wild = wildlife_owner(universe, cell);
    if (wild) {
        describe_wild_body(scratch, universe, wild, json);
        return;
    }
    fact(json, "Born", text_format(scratch, "No. %u here", cell->id));
    fact(json, "Now", mood_of(cell));
    if (universe->worth > 1)
        fact(json, "Made of", text_format(scratch, "%s cells", text_count(scratch, universe->worth)));
    const HabitatView *look = habitat_view_of(universe);
    if (look->whole_name) fact(json, "Part of", look->whole_name(scratch, universe));
}

static void describe_facts(const Game *game, const Specimen *specimen, Json *json) {
    const Universe *universe = game_universe(game);
    json_open_array(json, "facts");
    if (specimen->kind == SPECIMEN_CELL) {
        describe_cell(game->scratch, universe, &universe_cells(universe)[specimen->body], json);
    } else if (specimen->kind == SPECIMEN_SIGHT) {
        Dossier dossier = habitat_view_of(universe)->dossier(game, specimen->sight);
        for (int i = 0; i < COUNT_OF(dossier.facts) && dossier.facts[i].name; i++)
            fact(json, dossier.facts[i].name, dossier.facts[i].value);
    } else {
        fact(json, "Size", text_format(game->scratch, "%.0f cells across", (double)specimen->radius));
    }
    if (specimen->kind == SPECIMEN_MICROBE) {
        ChallengeKind challenge = specimen->microbe.challenge;
        const Structure *inside = generate_structure(hash_pair(universe->key, specimen->id));
        fact(json, "Inside", challenge ? CHALLENGE_FACTS[challenge] : inside->name);
        if (microbe_is_solved(game->cosmos.here, specimen->id)) fact(json, "Challenge", "Solved");
    }
    Kind made = kinds_made_by(specimen->feature);
    if (specimen->rate > 0) {
        double most =
            (double)kinds_yield(&(Feature){specimen->feature, .rate = specimen->rate}, &game->traits);
        if (made == KIND_STEM)
            fact(json, "Gives", text_format(game->scratch, "%.3g meals a second", most));
        else
            fact(json, "Makes",
                 text_format(game->scratch, "Up to %.3g %s a second", most, KINDS[made].plural));
    }
    SectorPlace sector = sectors_around(specimen->x, specimen->y, 0, 0, 1).low;
    if (specimen->kind != SPECIMEN_CELL && specimen->kind != SPECIMEN_SIGHT && sectors_surround(universe) &&
        (sector.x || sector.y)) {
        fact(json, "Sector",
             text_format(game->scratch, "%lld, %lld", (long long)sector.x, (long long)sector.y));
    }
    json_close_array(json);
}

typedef struct {
    const char *what, *note;
} Nature;

// Such as "12 mouths, 4 tails, 1 eye."
static const char *list_organs(Arena *scratch, const Plan *plan) {
    const char *list = "";
    for (OrganKind kind = 0; kind < ORGAN_COUNT; kind++) {
        int count = plan->organ_counts[kind];
        if (count == 0) continue;
        const char *many = kind == ORGAN_TOOTH ? "teeth" : text_format(scratch, "%ss", ORGANS[kind].key);
        list = text_format(scratch, "%s%s%d %s", list, *list ? ", " : "", count,
                           count == 1 ? ORGANS[kind].key : many);
    }
    return text_format(scratch, "%s.", list);
}

static Nature nature_of_cell(Arena *scratch, const Universe *universe, const Cell *cell) {
    if (cell->flags & CELL_FOUNDER)
        return (Nature){"Founder", "The others all descend from this one. It can never be spent."};
    if (!cell->mould)
        return (Nature){text_format(scratch, "%s cell", KINDS[cell->kind].name), KIND_NOTES[cell->kind]};
    const Organism *organism = &universe->fauna.organisms[cell->mould - 1];
    if (organism->vitals.is_wild)
        return (Nature){text_format(scratch, "Part of a wild %s", organism->plan->name),
                        list_organs(scratch, organism->plan)};
    const char *title = starters_title(organism->plan->name), *job = JOBS[organism->orders.job].text;
    if (cell->slot >= organism->plan->count)
        return (Nature){text_format(scratch, "%s cell, being carried", KINDS[cell->kind].name), job};
    const OrganInfo *organ = &ORGANS[organism->plan->organs[cell->slot].kind];
    return (Nature){text_format(scratch, "%s: one %s", *title ? title : "Body", organ->key),
                    text_format(scratch, "%s %s", organ->text,
                                organism->awake ? organisms_limit(universe, organism) : job)};
}

static Nature nature_of(const Game *game, const Specimen *specimen) {
    const Universe *universe = game_universe(game);
    if (specimen->kind == SPECIMEN_SIGHT) {
        Dossier dossier = habitat_view_of(universe)->dossier(game, specimen->sight);
        return (Nature){dossier.what, dossier.note};
    }
    if (specimen->kind == SPECIMEN_CELL)
        return nature_of_cell(game->scratch, universe, &universe_cells(universe)[specimen->body]);
    Vec2 place = {(float)specimen->x, (float)specimen->y};
    const Feature *spring = terrain_near(&universe->terrain, FEATURE_SPRING, place, specimen->radius);
    if (!specimen_is_alive(specimen) && spring && map_is_buried(universe, spring))
        return (Nature){"Buried spring",
                        "A rich spring glows under this rock. A digger could grind it open."};
    GuideEntry entry = guide_entry(guide_index_of(universe, specimen));
    return (Nature){entry.name, entry.note};
}

static void describe_nature(const Game *game, const Specimen *specimen, Json *json) {
    Nature nature = nature_of(game, specimen);
    json_text(json, "what", nature.what);
    json_text(json, "note", nature.note);
}

static bool is_kept(const Game *game, const Specimen *specimen) {
    if (specimen->kind == SPECIMEN_MICROBE) return microbe_is_kept(game->cosmos.here, specimen->id);
    return specimen->kind == SPECIMEN_CELL &&
           (universe_cells(game_universe(game))[specimen->body].flags & CELL_KEPT);
}

void inspect_describe(const View *view, const Game *game, Json *json) {
    Specimen specimen = selected(view, game);
    if (!specimen.kind) {
        json_text(json, "inspected", nullptr);
        return;
    }
    const Camera *camera = &view->camera;
    json_open_object(json, "inspected");
    if (specimen_is_alive(&specimen)) {
        json_int(json, "cell", (i64)specimen.id);
    } else {
        json_text(json, "cell", nullptr);
    }
    json_text(json, "universe",
              text_format(game->scratch, "%016llx", (unsigned long long)view->inspection.universe));
    json_text(json, "name", universe_name_of(game->scratch, game_universe(game), specimen.id));
    describe_nature(game, &specimen, json);
    json_bool(json, "kept", is_kept(game, &specimen));
    describe_facts(game, &specimen, json);
    json_double(json, "x",
                (specimen.x - camera->x) * (double)camera->px_per_unit + (double)camera->size_px.x / 2);
    json_double(json, "y",
                (specimen.y - camera->y) * (double)camera->px_per_unit + (double)camera->size_px.y / 2);
    json_float(json, "radius", specimen.radius * camera->px_per_unit);
    json_bool(json, "canDive", specimen_is_alive(&specimen));
    json_close_object(json);
}

void inspect_describe_wild(const View *view, const Game *game, Json *json) {
    Microbe *microbes = ARENA_NEW(game->scratch, Microbe, MOST_LISTED);
    const Universe *universe = game_universe(game);
    // Until the first `look`, the view is the colony and its neighbours.
    Look look =
        universe->look.radius > 0 ? universe->look : (Look){.radius = (double)universe_extent(universe) + 60};
    int count = microbes_near(universe, look, microbes_time(universe, view->share), microbes, MOST_LISTED);
    json_open_array(json, "wild");
    for (const Microbe *microbe = microbes; microbe < microbes + count; microbe++) {
        json_open_object(json, nullptr);
        json_int(json, "id", (i64)microbe->id);
        json_text(json, "species", SPECIES[microbe->species].key);
        json_text(json, "name", universe_name_of(game->scratch, universe, microbe->id));
        json_double(json, "x", microbe->x);
        json_double(json, "y", microbe->y);
        json_float(json, "r", microbe->radius);
        json_text(json, "challenge", CHALLENGE_KEYS[microbe->challenge]);
        json_bool(json, "solved", microbe_is_solved(game->cosmos.here, microbe->id));
        json_close_object(json);
    }
    json_close_array(json);
}
