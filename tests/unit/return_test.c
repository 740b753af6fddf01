// The Return of a player who built nothing at all: four factories, with one cell in each.
#include "base/memory.h"
#include "game/acts/return/captions.h"
#include "game/commands/commands.h"
#include "game/progress/agenda.h"
#include "game/save/game_archive.h"
#include "input/play.h"
#include "test.h"
#include "view/picture.h"
#include "world/habitats/body/body.h"

#include <string.h>

static Game *barren_return(void) {
    Game *game = story_new(3);
    while (game->story.act < ACT_BODY) {
        agenda_skip_to(&game->story, ACTS[game->story.act]->goal_count);
        CHECK(!command_apply(game, command_new("enclose")));
    }
    story_begin_next_act(game);
    return game;
}

static void run(Game *game, int ticks) {
    for (int i = 0; i < ticks; i++) game_step(game);
}

static Refusal lead(Game *game, Vec2 place) {
    Message *command = command_new("lead");
    message_add_number(command, "x", (double)place.x);
    message_add_number(command, "y", (double)place.y);
    return command_apply(game, command);
}

// Once a second, it goes to where the heartbeat is and clicks on the goal's pointer.
static void carry_home(Game *game) {
    for (int second = 0; second < 200 && !heartbeat_is_home(game); second++) {
        Message *visit = command_new("visit");
        message_add_number(visit, "scale", heartbeat_scale(game));
        CHECK(heartbeat_is_here(game) || !command_apply(game, visit));
        CHECK(!lead(game, story_goal(game)->progress(game, game->cosmos.outermost).target.centre));
        run(game, TICKS_PER_SECOND);
    }
    CHECK(heartbeat_is_home(game));
}

static void finish(Game *game) {
    CHECK(!command_apply(game, command_new("touch")));
    run(game, finale_ticks_before(PASSAGE_COUNT));
    CHECK(game->story.act == ACT_RETURN);
    run(game, 31 * TICKS_PER_SECOND); // for which the animal swims, if nobody steers it
    CHECK(game->story.act == ACT_FREE);
}

static Game *swimming_return(const char *design) {
    Game *game = barren_return();
    int page = book_find(&game->book, design);
    body_become(game_universe(game), page < 0 ? nullptr : game->book.pages[page].plan);
    carry_home(game);
    CHECK(!command_apply(game, command_new("touch")));
    run(game, 1);
    CHECK(lead(game, (Vec2){}) && command_apply(game, command_new("goOn")));
    run(game, finale_ticks_before(PASSAGE_ENCLOSURE));
    return game;
}

static Play *play_of(Game *game, bool reduced_motion) {
    Play *play = MEMORY_NEW(Play, 1);
    play->view.camera = (Camera){.px_per_unit = 1, .size_px = {960, 540}};
    play->view.scene.width_px = 960;
    play->view.scene.height_px = 540;
    play->view.reduced_motion = reduced_motion;
    play_reset(play, game);
    return play;
}

TEST(the_return_can_be_finished_with_nothing_built) {
    Game *game = barren_return();
    carry_home(game);
    Universe *drop = game_universe(game);
    int cells = universe_count(drop);
    finish(game);
    CHECK(universe_count(drop) > cells);
    CHECK(cosmos_scale(&game->cosmos) == ACT_BODY + 1);
    CHECK(universe_count(game_universe(game)) == 1);
    game_free(game);
}

TEST(the_animal_follows_the_hand_for_as_long_as_it_is_steered) {
    Game *game = swimming_return("axolotl");
    const Swim *swim = &finale_of(game)->swim;
    for (int turn = 0; turn < 8; turn++) {
        Vec2 way = vec2_polar(2.4f * (float)turn, 1);
        for (int second = 0; second < 8; second++) {
            CHECK(!lead(game, vec2_scale(way, 1500)));
            run(game, TICKS_PER_SECOND);
        }
        CHECK(vec2_dot(vec2_unit(swim->offset), way) > 0.95f && vec2_length(swim->offset) < 600);
        CHECK(cosf(swim->angle) * cosf(swim->roll) > -0.3f); // never on its back
    }
    CHECK(finale_waits(game) && command_apply(game, command_new("undo")));
    CHECK(!command_apply(game, command_new("goOn")));
    run(game, 12 * TICKS_PER_SECOND);
    CHECK(game->story.act == ACT_FREE);
    game_free(game);
}

static float cruising_offset(const char *design) {
    Game *game = swimming_return(design);
    run(game, 5 * TICKS_PER_SECOND);
    float offset = finale_of(game)->swim.offset.x;
    game_free(game);
    return offset;
}

TEST(an_animal_with_tails_outswims_one_with_only_cilia) {
    float slow = cruising_offset("nurse");
    CHECK(slow > 0 && cruising_offset("hydra") > 1.2f * slow);
}

TEST(no_scribble_loses_the_heartbeat) {
    Game *game = barren_return();
    Random random = {5};
    for (int i = 0; i < 1500 && heartbeat_is_here(game); i++) {
        CHECK(!lead(game, random_in_disc(&random, (Disc){.radius = i % 2 ? 1e9f : 900})));
        run(game, 1);
    }
    const Leg *leg = &heartbeat_of(game)->legs[ACT_BODY];
    CHECK(vec2_length(leg->position) < 1.5f * leg->span);
    carry_home(game);
    CHECK(game_hash(game) != 0); // which asserts that all of it could be saved
    game_free(game);
}

TEST(the_first_cell_divides_even_in_a_full_drop) {
    Game *game = barren_return();
    carry_home(game);
    Universe *drop = game_universe(game);
    int cells = universe_count(drop);
    universe_set_limit(drop, cells);
    CHECK(!command_apply(game, command_new("touch")));
    run(game, PASSAGES[PASSAGE_DIVISION].turn_ticks - 1);
    CHECK(universe_count(drop) == cells);
    run(game, 1);
    CHECK(universe_count(drop) == cells + 1);
    game_free(game);
}

TEST(the_story_ends_even_with_no_room_to_enclose) {
    Game *game = barren_return();
    carry_home(game);
    int stored = game->cosmos.stored;
    game->cosmos.stored = COSMOS_MAX_STORED;
    finish(game);
    CHECK(cosmos_scale(&game->cosmos) == ACT_BODY);
    game->cosmos.stored = stored;
    game_free(game);
}

TEST(the_first_cell_is_shown_by_the_name_it_was_given) {
    Game *game = barren_return();
    names_give(&cosmos_founder(&game->cosmos, ACT_DROP)->names, FOUNDER_CELL, "100% <b>%s</b>");
    carry_home(game);
    CHECK(strcmp(captions_write(game).title, "100% <b>%s</b>") == 0);
    game_free(game);
}

TEST(with_reduced_motion_the_finale_moves_the_camera_only_in_the_dark) {
    Game *game = barren_return();
    carry_home(game);
    Play *play = play_of(game, true);
    View *view = &play->view;
    CHECK(!command_apply(game, command_new("touch")));
    int cuts = 0;
    while (game->story.act == ACT_RETURN) {
        Shot before = camera_shot(&view->camera);
        game_step(game);
        play_advance(play, 0, TICK_SECONDS);
        if (shot_distance(before, camera_shot(&view->camera)) < 1e-6) continue;
        CHECK(view->navigation.veil > 0.95f);
        cuts++;
    }
    CHECK(cuts == 6); // to the first cell, to each factory, and to the new drop
    picture_free(view);
    memory_free(play);
    game_free(game);
}

// The loader checks each field's range, and not that they agree with one another.
TEST(a_save_whose_return_makes_no_sense_still_plays) {
    Random random = {11};
    static Json json;
    for (int round = 0; round < 60; round++) {
        Game *game = barren_return();
        Story *story = &game->story;
        run(game, random_below(&random, 2));
        agenda_skip_to(story, random_below(&random, ACTS[ACT_RETURN]->goal_count + 1));
        finale_of(game)->touched = round % 3 > 0;
        finale_of(game)->ticks =
            finale_of(game)->touched * random_below(&random, finale_ticks_before(PASSAGE_COUNT));
        for (int scale = 0; scale < HEARTBEAT_LEGS; scale++) {
            if (round % 5 == scale) continue;
            heartbeat_of(game)->legs[scale] = (Leg){.span = 100,
                                                    .line.count = 1,
                                                    .stop = (Stop)random_below(&random, STOP_COUNT + 1),
                                                    .told = (Stop)random_below(&random, STOP_COUNT + 1)};
        }
        cosmos_visit(&game->cosmos, random_below(&random, HEARTBEAT_LEGS));
        if (round % 4 == 0) cosmos_dive(&game->cosmos, FOUNDER_CELL);
        Play *play = play_of(game, round % 2);
        View *view = &play->view;
        for (int frame = 0; frame < 3; frame++) {
            play_advance(play, 0, TICK_SECONDS);
            play_compose(play);
            json_clear(&json);
            play_describe(play, &json);
            CHECK(isfinite(view->camera.x) && view->camera.px_per_unit > 0);
            run(game, 5);
        }
        CHECK(game_hash(game) != 0);
        picture_free(view);
        memory_free(play);
        game_free(game);
    }
}
