#include "game/progress/evolution.h"

#include "base/text.h"
#include "game/progress/agenda.h"
#include "game/progress/story.h"

static int count_of(ActKind act) { return ACTS[act]->evolutions ? ACTS[act]->evolutions->count : 0; }

static int count_all(void) {
    int count = 0;
    for (ActKind act = 0; act < ACT_COUNT; act++) count += count_of(act);
    assert(count <= STORY_MAX_EVOLUTIONS);
    return count;
}

static ActKind act_of(int row) {
    ActKind act = 0;
    while (row >= count_of(act)) row -= count_of(act++);
    return act;
}

static const Evolution *evolution_at(int row) {
    ActKind act = 0;
    while (row >= count_of(act)) row -= count_of(act++);
    return &ACTS[act]->evolutions->rows[row];
}

static const char *key_of(int row) { return evolution_at(row)->key; }

KeyTable evolution_keys(void) { return (KeyTable){key_of, count_all()}; }

static bool is_in_view(const Game *game, int row) {
    return game->mode == MODE_STORY && act_of(row) <= game->story.act;
}

static int known_row(const char *key) {
    int row = keys_find(evolution_keys(), key);
    assert(row >= 0);
    return row;
}

bool evolution_is_owned(const Game *game, const char *key) { return game->story.evolved[known_row(key)]; }

const char *evolution_name(const char *key) { return evolution_at(known_row(key))->name; }

int evolution_count_owned(const Game *game) {
    int owned = 0;
    for (int row = 0; row < STORY_MAX_EVOLUTIONS; row++) owned += game->story.evolved[row];
    return owned;
}

static bool is_revealed(const Game *game, int row) {
    const Evolution *evolution = evolution_at(row);
    return is_in_view(game, row) && story_has_reached(game, evolution->needs) &&
           (!evolution->parent || evolution_is_owned(game, evolution->parent));
}

// Whether the player owns the other side of its fork.
static bool is_forgone(const Game *game, int row) {
    return evolution_at(row)->rival && evolution_is_owned(game, evolution_at(row)->rival);
}

static int level_of(const Story *story, int row) { return story->evolved[row] + story->repeated[row]; }

static bool is_offered(const Game *game, int row) {
    return level_of(&game->story, row) <= evolution_at(row)->repeats && is_revealed(game, row) &&
           !is_forgone(game, row);
}

// A price is so many of its act's cells, whatever those turned out to be worth. What can be bought again
// belongs to every act, so that it stays worth saving for.
static double price_of(const Game *game, int row) {
    const Evolution *evolution = evolution_at(row);
    int act = evolution->repeats > 0 ? game->story.act : act_of(row);
    const Universe *universe = cosmos_founder(&game->cosmos, min_int(act, cosmos_scale(&game->cosmos)));
    int doublings = evolution->repeats > 0 ? level_of(&game->story, row) : 0;
    return fmin(ldexp(evolution->cost * universe->worth, doublings), WORTH_LIMIT);
}

static bool is_affordable(const Game *game, int row) {
    return is_offered(game, row) && price_of(game, row) <= game->story.biomass;
}

static Refusal pay_for(Game *game, int row) {
    Story *story = &game->story;
    if (!is_offered(game, row))
        return story->evolved[row] ? "You have that already." : "That evolution is not on offer yet.";
    if (!is_affordable(game, row)) return "Not enough biomass. Cells that reach the nucleus earn it.";
    story->biomass -= price_of(game, row);
    story->repeated[row] += story->evolved[row];
    return REFUSAL_NONE;
}

Refusal command_buy(Game *game, Message *message) {
    const char *key = message_text(message, "key");
    if (message->refusal) return message->refusal;
    int row = keys_find(evolution_keys(), key);
    if (row < 0) return text_format(game->scratch, "There is no evolution called `%.60s`.", key);
    Refusal refusal = is_forgone(game, row) ? REFUSAL_NONE : pay_for(game, row);
    if (refusal) return refusal;
    if (evolution_at(row)->rival) game->story.evolved[known_row(evolution_at(row)->rival)] = false;
    game->story.evolved[row] = true;
    const Feature *nucleus = terrain_first(&game_universe(game)->terrain, FEATURE_NUCLEUS);
    events_add(&game->events, EVENT_BUY, nucleus ? nucleus->disc.centre : (Vec2){});
    return REFUSAL_NONE;
}

void evolution_apply_all(const Game *game, Traits *traits) {
    for (int row = 0, count = count_all(); row < count; row++) {
        if (!game->story.evolved[row] || !is_in_view(game, row)) continue;
        const Evolution *evolution = evolution_at(row);
        float *trait = &traits->of[evolution->trait];
        for (int level = level_of(&game->story, row); level > 0; level--)
            *trait = evolution->times > 0 ? *trait * evolution->times : *trait + evolution->plus;
    }
}

// What the player has yet to do before it is offered.
static const char *hindrance_of(const Game *game, int row) {
    const Evolution *evolution = evolution_at(row);
    if (game->story.evolved[row] || is_revealed(game, row)) return nullptr;
    if (story_has_reached(game, evolution->needs))
        return text_format(game->scratch, "After %s", evolution_name(evolution->parent));
    int goals = agenda_count_before(&game->story, act_find_goal(ACTS[act_of(row)], evolution->needs));
    return goals <= 1 ? "After one more goal" : text_format(game->scratch, "In %d goals", goals);
}

static const char *state_of(const Game *game, int row) {
    if (is_offered(game, row)) return "offered";
    if (game->story.evolved[row]) return "owned";
    return is_forgone(game, row) ? "forgone" : "locked";
}

static void describe(const Game *game, int row, Json *json) {
    const Evolution *evolution = evolution_at(row);
    json_open_object(json, nullptr);
    json_text(json, "key", evolution->key);
    json_text(json, "name", evolution->name);
    json_text(json, "text", evolution->text);
    json_text(json, "act", ACTS[act_of(row)]->key);
    json_text(json, "parent", evolution->parent);
    json_text(json, "state", state_of(game, row));
    json_text(json, "rival", evolution->rival);
    if (evolution->repeats > 0) json_int(json, "level", level_of(&game->story, row));
    json_text(json, "hindrance", hindrance_of(game, row));
    json_double(json, "cost", price_of(game, row));
    json_bool(json, "affordable", is_affordable(game, row));
    json_close_object(json);
}

void evolution_describe_offers(const Game *game, Json *json) {
    json_open_array(json, "offers");
    for (int row = 0, count = count_all(); row < count; row++) {
        if (is_offered(game, row)) describe(game, row, json);
    }
    json_close_array(json);
}

void evolution_describe_count(const Game *game, Json *json) {
    int total = 0;
    int affordable = 0;
    for (int row = 0, count = count_all(); row < count; row++) {
        total += is_offered(game, row);
        affordable += is_affordable(game, row);
    }
    json_open_object(json, "offers");
    json_int(json, "total", total);
    json_int(json, "affordable", affordable);
    json_close_object(json);
}

void evolution_describe_tree(const Game *game, Json *json) {
    json_open_array(json, "evolutions");
    for (int row = 0, count = count_all(); row < count; row++) {
        if (is_in_view(game, row)) describe(game, row, json);
    }
    json_close_array(json);
}

void evolution_archive(Story *story, Archive *archive) {
    int order[STORY_MAX_EVOLUTIONS];
    int count = archive_marks(archive, evolution_keys(), story->evolved, order);
    for (int i = 0; i < count; i++) {
        const Evolution *evolution = evolution_at(order[i]);
        archive_int(archive, &story->repeated[order[i]], 0, evolution->repeats);
        archive_require(archive, !evolution->rival || !story->evolved[known_row(evolution->rival)]);
    }
}
