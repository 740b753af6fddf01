#include "game/commands/organism_commands.h"

#include "base/text.h"
#include "game/commands/life_commands.h"
#include "game/designs/design_commands.h"
#include "world/core/kinds.h"
#include "world/lanes/edits.h"
#include "world/organisms/design/starters.h"
#include "world/organisms/members.h"
#include "world/organisms/organisms.h"
#include "world/organisms/wildlife.h"

static const char OUTSIDE[] = "That is outside the water.";

Refusal build_check_water(const Game *game) {
    bool is_tank = game->mode == MODE_TANK && game->cosmos.depth == 0;
    return game_universe(game)->rules->takes_building && !is_tank ? REFUSAL_NONE
                                                                  : "Nothing can be built in this water.";
}

Refusal build_check_job(const Game *game, JobKind job) {
    const Universe *universe = game_universe(game);
    int allowed = (int)game->traits.of[TRAIT_ALLOWS(job)];
    if (wildlife_can_be_stocked(universe)) return REFUSAL_NONE;
    Refusal refusal = build_check_water(game);
    if (refusal) return refusal;
    if (allowed == 0)
        return text_format(game->scratch, "You have not evolved the %s yet.", STARTERS[job].title);
    if (!organisms_craft(universe, job))
        return text_format(game->scratch, "A %s would have no work in this water.", JOBS[job].worker);
    if (fauna_allows_another(&universe->fauna, job, &game->traits)) return REFUSAL_NONE;
    return text_format(game->scratch, "This water can keep only %d organism%s to %s.", allowed,
                       allowed == 1 ? "" : "s", JOBS[job].key);
}

static bool is_in_water(const Universe *universe, Vec2 place) {
    float wall = universe->physics.water.dish_radius;
    return vec2_within(place, (Vec2){}, (wall > 0 ? wall : PHYSICS_REACH - 100) - 4);
}

Refusal build_check_plant(const Game *game, Page page, Vec2 place) {
    if (wildlife_can_be_stocked(game_universe(game))) return life_check_release(game, page.plan, place);
    Refusal refusal = build_check_job(game, page.job);
    if (!refusal) refusal = design_check_budget(game, book_find(&game->book, page.plan->name));
    if (refusal) return refusal;
    const Universe *universe = game_universe(game);
    const Physics *physics = &universe->physics;
    if (universe->fauna.count >= FAUNA_MOST_PLANTED)
        return "There is no room for another organism. Erase one first.";
    if (!is_in_water(universe, place)) return OUTSIDE;
    if (physics->water.dish_radius > 0 && page.plan->radius > physics->water.dish_radius / 2)
        return "That body is too large for this water.";
    for (int i = 0; i < physics->obstacle_count; i++) {
        if (disc_holds(physics->obstacles[i], place)) return "Rock is in the way.";
    }
    if (terrain_near(&universe->terrain, FEATURE_NUCLEUS, place, 0))
        return "Plant it beside the nucleus, not in it.";
    EACH_ORGANISM(other, &universe->fauna) {
        if (!other->awake && vec2_within(other->posture.position, place, page.plan->radius))
            return "Another mould is there.";
    }
    return REFUSAL_NONE;
}

Refusal command_plant(Game *game, Message *message) {
    Page page = game->book.pages[design_take_page(game, message, "kind")];
    Vec2 place = message_vec2(message, "x", "y", ANY_DISTANCE);
    if (message_has(message, "job")) page.job = design_take_job(message, JOBS_FOR_DESIGNS);
    if (message->refusal) return message->refusal;
    if (wildlife_can_be_stocked(game_universe(game))) return life_release(game, page.plan, place);
    Refusal refusal = build_check_plant(game, page, place);
    int index = book_find(&game->book, page.plan->name);
    if (!refusal && !design_is_known(game, index))
        refusal = build_check_job(game, game->book.pages[index].job);
    if (!refusal) refusal = cosmos_touch(game->scratch, &game->cosmos);
    if (refusal) return refusal;
    edits_plant(game_universe(game), page.plan, page.job, place);
    events_add(&game->events, EVENT_PLANT, place);
    return REFUSAL_NONE;
}

static int take_organism(const Game *game, Message *message) {
    int index = fauna_at(&game_universe(game)->fauna, message_vec2(message, "x", "y", ANY_DISTANCE));
    if (index < 0)
        message_refuse(message, "There is no organism here.");
    else if (game_universe(game)->fauna.organisms[index].vitals.is_wild)
        message_refuse(message, "A wild organism takes no orders. Copy it into your book, and plant one.");
    return index;
}

// With no places, it keeps those that it has.
static Refusal take_places(const Game *game, Message *message, Orders *orders) {
    Vec2 places[16];
    int count = message_has(message, "to")
                    ? message_points(message, "to", places, COUNT_OF(places), ANY_DISTANCE)
                    : 0;
    const Job *job = &JOBS[orders->job];
    if (message->refusal || count == 0) return message->refusal;
    if (count != job->places)
        return text_format(game->scratch, "To %s takes %s in `to`.", job->key,
                           job->places == 2 ? "two places, where to load and where to unload," : "one place");
    for (int i = 0; i < count; i++) {
        if (!is_in_water(game_universe(game), places[i])) return OUTSIDE;
    }
    orders->home = orders->route[0] = places[0];
    orders->route[1] = places[count - 1];
    orders->has_route = count == 2;
    return REFUSAL_NONE;
}

Refusal command_order(Game *game, Message *message) {
    int index = take_organism(game, message);
    if (message->refusal) return message->refusal;
    Orders old = game_universe(game)->fauna.organisms[index].orders, orders = old;
    if (message_has(message, "job")) orders.job = design_take_job(message, JOBS_FOR_DESIGNS);
    if (orders.job != old.job)
        orders = (Orders){orders.job, .home = game_universe(game)->fauna.organisms[index].posture.position};
    Refusal refusal = take_places(game, message, &orders);
    if (!refusal)
        refusal = orders.job == old.job ? build_check_water(game) : build_check_job(game, orders.job);
    if (!refusal) refusal = cosmos_touch(game->scratch, &game->cosmos);
    if (refusal) return refusal;
    Universe *universe = game_universe(game);
    edits_note_orders(universe, index);
    if (orders.job != old.job) members_unload(universe, index);
    Organism *organism = &universe->fauna.organisms[index];
    organism->orders = orders;
    organism->labour = (Labour){.target = orders.home, .errand = orders.home};
    organism->pathing = (Pathing){};
    events_add(&game->events, EVENT_FILL, organism->posture.position);
    return REFUSAL_NONE;
}

Refusal command_sort(Game *game, Message *message) {
    Kind kind = kinds_named(message_text(message, "kind"));
    Vec2 place = message_vec2(message, "x", "y", ANY_DISTANCE);
    if (message->refusal) return message->refusal;
    int index = fauna_at(&game_universe(game)->fauna, place);
    JobKind job = index < 0 ? JOB_COUNT : game_universe(game)->fauna.organisms[index].orders.job;
    if (kind == KIND_COUNT || (kind == KIND_STEM && job != JOB_FERRY))
        return "A sorter picks out `leaf`, `muscle`, `shell` or `nerve`.";
    if (job != JOB_SORT && job != JOB_FERRY) return "There is no sorter or ferry here.";
    Refusal refusal = cosmos_touch(game->scratch, &game->cosmos);
    if (refusal) return refusal;
    game_universe(game)->fauna.organisms[index].orders.picks = kind;
    events_add(&game->events, EVENT_FILL, place);
    return REFUSAL_NONE;
}
