#include "game/reports/census.h"

#include "world/organisms/members.h"
#include "world/organisms/wildlife.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *species;
    const Organism *organism;
} Head;

// By species, then by drawing, and the youngest first.
static int in_order(const void *a, const void *b) {
    const Head *first = a, *second = b;
    int by_name = strcmp(first->species, second->species);
    u64 one = first->organism->plan->digest, other = second->organism->plan->digest;
    if (by_name || one != other) return by_name ? by_name : one < other ? -1 : 1;
    return (first->organism->serial < second->organism->serial) -
           (first->organism->serial > second->organism->serial);
}

static const Organism *commonest(const Head *heads, int count) {
    int best = 0, most = 0;
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && heads[end].organism->plan->digest == heads[first].organism->plan->digest) end++;
        if (end - first <= most) continue;
        most = end - first;
        best = first;
    }
    return heads[best].organism;
}

static void describe_species(const Universe *universe, const Muster *muster, const Head *heads, int count,
                             Json *json) {
    const Organism *example = commonest(heads, count);
    Drawing drawing;
    plan_drawing(example->plan, &drawing);
    json_open_object(json, nullptr);
    json_text(json, "name", heads->species);
    drawing_describe(&drawing, json, "drawing");
    json_int(json, "count", count);
    json_int(json, "cell", members_heart(universe, muster, (int)(example - universe->fauna.organisms)));
    json_close_object(json);
}

void census_describe(const Game *game, Json *json) {
    const Universe *universe = game_universe(game);
    Arena scratch = *game->scratch;
    Head *heads = ARENA_NEW(&scratch, Head, universe->fauna.count);
    int count = 0;
    double generations = 0;
    EACH_ORGANISM(organism, &universe->fauna) {
        if (!organism->awake) continue;
        heads[count++] = (Head){organism->plan->name, organism};
        generations += organism->vitals.generation;
    }
    qsort(heads, (size_t)count, sizeof *heads, in_order);

    json_int(json, "organisms", count);
    const Wildlife *wildlife = universe->rules->organisms.wildlife;
    Turnover turnover = wildlife ? wildlife->turnover(universe) : (Turnover){};
    json_int(json, "births", turnover.births);
    json_int(json, "deaths", turnover.deaths);
    json_double(json, "generation", generations / max_int(count, 1));
    Muster muster = members_muster(&scratch, universe);
    json_open_array(json, "species");
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && text_equals(heads[end].species, heads[first].species)) end++;
        describe_species(universe, &muster, heads + first, end - first, json);
    }
    json_close_array(json);
}

void census_describe_descent(const Game *game, Json *json) {
    const Universe *universe = game_universe(game);
    if (wildlife_can_be_stocked(universe))
        universe->rules->organisms.wildlife->describe_descent(universe, json);
    else
        json_text(json, "refusal", "Species descend from one another only in the aquarium.");
}
