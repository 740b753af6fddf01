// The last act. The body is whole, and asleep: where is the first cell?
#include "game/acts/return/finale.h"
#include "game/acts/return/return_commands.h"
#include "game/acts/return/run_card.h"
#include "game/progress/goals.h"
#include "world/habitats/body/animal/animal.h"

constexpr u32 PARTING_TICKS = 4 * TICKS_PER_SECOND; // in a founder, before the goal moves on inside it
constexpr float FIRST_CELL_SHOT_RADIUS = 5;

static Progress carry(const Game *game, const Universe *) {
    int scale = heartbeat_scale(game);
    const Leg *leg = &heartbeat_of(game)->legs[scale];
    Stop next = heartbeat_next_stop(game, scale);
    Progress progress = {.done = (float)next + 0.99f * fabsf(leg->feat),
                         .wanted = STOP_COUNT,
                         .target = heartbeat_aim(game, scale),
                         .frame = scale == ACT_BODY ? ANIMAL_FRAME : (Disc){},
                         .scales_down = cosmos_scale(&game->cosmos) - scale};
    if (leg->stop == STOP_COUNT) {
        progress.hint = scale == ACT_DROP ? "It is home." : "It has gone inside.";
        progress.done = progress.wanted - (scale > ACT_DROP && leg->stop_ticks < PARTING_TICKS ? 0.01f : 0);
    } else if (heartbeat_is_here(game)) {
        progress.hint = next < STOP_FOUNDER ? WAYS[scale].hint : WAYS[scale].last_hint;
    }
    return progress;
}

static Progress touch(const Game *game, const Universe *) {
    Disc cell = goals_founder(cosmos_founder(&game->cosmos, ACT_DROP));
    return (Progress){.done = finale_of(game)->touched,
                      .wanted = 1,
                      .target = cell,
                      .frame = {cell.centre, FIRST_CELL_SHOT_RADIUS},
                      .scales_down = cosmos_scale(&game->cosmos)};
}

// It is never met: the finale ends the act itself.
static Progress watch(const Game *game, const Universe *) {
    return (Progress){.done = (float)finale_of(game)->ticks,
                      .wanted = (float)finale_ticks_before(PASSAGE_COUNT) + 1,
                      .scales_down = game->cosmos.depth - game->cosmos.here->levels};
}

// The first four rows are the heartbeat's legs, from the outside in: heartbeat_scale counts on it.
static const Goal GOALS[] = {
    {.key = "carry_body",
     .text = "Race the heartbeat through the Body",
     .hint = "It is waiting in the Body.",
     .news = "The first heartbeat",
     .progress = carry},
    {.key = "carry_pond",
     .text = "Ride the Pond's flock",
     .hint = "It is waiting in the Pond.",
     .news = "The Pond, as you left it",
     .progress = carry},
    {.key = "carry_dish",
     .text = "Hand it across the Dish",
     .hint = "It is waiting in the Dish.",
     .news = "The Dish, as you left it",
     .progress = carry},
    {.key = "carry_drop",
     .text = "Circle your first loop",
     .hint = "It is waiting in the Drop.",
     .news = "The Drop, as you left it",
     .progress = carry},
    {.key = "touch", .text = "Touch the first cell", .hint = "Take your time.", .progress = touch},
    {.key = "finale", .text = "Watch", .hint = "", .progress = watch},
};

static void step(Game *game) {
    heartbeat_step(game);
    bool fading = finale_cue(game, 0).passage == PASSAGE_REST;
    if (game->story.act_ticks[ACT_RETURN] % HEARTBEAT_TICKS == 0 && !fading)
        events_add(&game->events, EVENT_HEARTBEAT, heartbeat_of(game)->legs[heartbeat_scale(game)].position);
    finale_step(game);
}

static void survey(const Game *game, Json *json) {
    if (finale_is_swimming(game)) {
        const Swim *swim = &finale_of(game)->swim;
        json_open_disc(json, "swimmer", (Disc){swim->offset, ANIMAL_FRAME.radius});
        json_float(json, "angle", swim->angle);
        json_close_object(json);
    }
    if (finale_is_playing(game) || heartbeat_check_lead(game)) return;
    const Leg *leg = &heartbeat_of(game)->legs[heartbeat_scale(game)];
    json_open_disc(json, "heartbeat", (Disc){leg->position, heartbeat_reach(leg)});
    json_close_object(json);
}

static void archive_return(Game *game, Archive *archive) {
    ARCHIVE_SECTION (archive, "heartbeat") heartbeat_archive(heartbeat_of(game), archive);
    ARCHIVE_SECTION (archive, "finale") finale_archive(finale_of(game), archive);
    bool may_have_enclosed = finale_cue(game, 0).passage >= PASSAGE_ENCLOSURE;
    archive_require(archive, game->story.act > ACT_RETURN ||
                                 cosmos_scale(&game->cosmos) <= ACT_BODY + may_have_enclosed);
}

static const Question QUESTIONS[] = {{"runCard", run_card_describe}, {}};

const Act RETURN_ACT = {
    .key = "return",
    .name = "The Return",
    .place = "the Return",
    .motto = "The body is whole, and asleep. Only the cell that began it all can wake it.",
    ACT_GOALS(GOALS),
    .commands = RETURN_COMMANDS,
    .questions = QUESTIONS,
    .is_hushed = true,
    .state_size = sizeof(Homecoming),
    .archive = archive_return,
    .step = step,
    .survey = survey,
    .is_scripted = finale_is_playing,
    .holds_still = finale_holds_still,
    .while_scripted = "The creature is waking.",
};
