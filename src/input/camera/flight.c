#include "input/camera/flight.h"

#include "base/text.h"
#include "game/commands/commands.h"
#include "input/camera/crossing.h"
#include "input/card.h"
#include "view/camera/navigation.h"

constexpr int MOST_LEVELS_FLOWN = 6;
constexpr float LEVEL_LENGTH = 4.5f; // e-folds, roughly
constexpr float LEAST_PACE = 4.5f;
constexpr float USUAL_SECONDS = 3;   // a long flight speeds up to last about this long
constexpr float LONGEST_SECONDS = 7; // and one that has not caught its goal by now fades to it
constexpr float RUN_UP_SECONDS = 0.55f;
constexpr float FADE_SECONDS = 0.25f;
constexpr double LONGEST_STEP = 0.08;
constexpr double ARRIVAL_LENGTH = 1.5; // what is left to fly after a fade
constexpr double BESIDE_RADII = 8;     // of the shot around a cell
constexpr double FIRST_CELL_RADII = 4;
constexpr double SEALING_RADII = 1.2;
constexpr float PULL_BACK_PACE = 1;
constexpr float SEALED_ENOUGH = 0.3f; // the `unsealed` at which the camera pulls back

// What the camera is heading for, in the open universe's coordinates.
typedef struct {
    Shot shot;
    Door door;    // to swim along with
    bool dives;   // whether to go through that door on the way
    float beyond; // how much farther the flight goes after `shot`
    bool lost;    // the cell has gone
} Aim;

static Aim aim_beside(Door door, double radii, double widest) {
    Shot shot = {door.disc.x, door.disc.y, fmin(radii * door.disc.radius, widest)};
    return (Aim){.shot = shot, .door = door, .lost = !door.id};
}

// Looking one membrane ahead leaves no kink in the path where it is crossed.
static Aim aim_at_first_cell(const View *view, const Game *game) {
    Door door = navigation_door(view, game, FOUNDER_CELL);
    const Place *inner = game->cosmos.here->inner_founder;
    if (!inner) return aim_beside(door, FIRST_CELL_RADII, (double)INFINITY);
    Door next = door_find(inner->stored, FOUNDER_CELL, navigation_moment(view, game, inner));
    Shot shot = aim_beside(next, FIRST_CELL_RADII, (double)INFINITY).shot;
    return (Aim){.shot = shot_leave(shot, door.disc, inner->extent),
                 .door = door,
                 .dives = true,
                 .beyond = LEVEL_LENGTH * (float)inner->recipe.scale};
}

static Aim take_aim(const Flight *flight, const View *view, const Game *game) {
    const Navigation *navigation = &view->navigation;
    int levels = game->cosmos.depth - flight->depth;
    if (levels > 0) {
        Shot out = camera_shot(&view->camera);
        out.radius *= exp((double)LEVEL_LENGTH);
        return (Aim){.shot = out, .beyond = LEVEL_LENGTH * (float)levels};
    }
    if (flight->to_first_cell) return aim_at_first_cell(view, game);
    if (flight->into) {
        Aim aim = aim_beside(navigation_door(view, game, flight->into), (double)(INSIDE_SHARE * HOME_MARGIN),
                             (double)INFINITY);
        aim.dives = true;
        aim.beyond = LEVEL_LENGTH * (float)flight->founders_beyond;
        return aim;
    }
    if (flight->beside) {
        bool sealing = navigation->unsealed > SEALED_ENOUGH;
        Door door = navigation_door(view, game, flight->beside);
        double widest = id_is_microbe(door.id) && game->cosmos.depth == 0 ? (double)INFINITY
                                                                          : navigation_home(game).radius;
        return aim_beside(door, sealing ? SEALING_RADII : BESIDE_RADII, widest);
    }
    return (Aim){.shot = flight->shot.radius > 0 ? navigation_confine(game, flight->shot)
                                                 : navigation_home(game)};
}

static void send(Game *game, Message *command) {
    Refusal refusal = command_apply(game, command);
    if (refusal) events_announce(&game->events, EVENT_REFUSE, "The flight ended early", refusal);
}

static void send_number(Game *game, const char *type, const char *key, double value) {
    Message *command = command_new(type);
    message_add_number(command, key, value);
    send(game, command);
}

static void send_visit(Game *game, u64 key) {
    Message *command = command_new("visit");
    message_add_text(command, "universe", text_format(game->scratch, "%016llx", (unsigned long long)key));
    send(game, command);
}

// Opens the goal's universe, and returns the goal.
static Aim jump(Flight *flight, View *view, Game *game) {
    card_settle(view, game);
    if (flight->via)
        send_visit(game, flight->via);
    else if (flight->to_first_cell && cosmos_open_founder(&game->cosmos) != 0)
        send_number(game, "visit", "scale", 0);
    else if (game->cosmos.depth > flight->depth)
        send_number(game, "rise", "depth", flight->depth);
    if (flight->into) send_number(game, "dive", "cell", (double)flight->into);
    for (; flight->into && flight->founders_beyond > 0; flight->founders_beyond--)
        send_number(game, "dive", "cell", FOUNDER_CELL);
    if (navigation_is_behind(view, game)) navigation_arrive(view, game);
    flight->depth = game->cosmos.depth;
    flight->into = flight->via = 0;
    flight->fading = false;
    view->navigation.unsealed = 0;
    Aim aim = take_aim(flight, view, game);
    if (aim.lost) aim.shot = navigation_home(game);
    navigation_lock(view, aim.door);
    return aim;
}

static void skip_to_goal(Flight *flight, View *view, Game *game) {
    navigation_place(view, jump(flight, view, game).shot);
    *flight = (Flight){};
}

// Behind the veil, goes to just short of the goal, so that the picture returns in motion.
static void skip_ahead(Flight *flight, View *view, Game *game) {
    bool inward = flight->to_first_cell || flight->into || flight->via;
    Shot shot = jump(flight, view, game).shot;
    shot.radius = fmin(shot.radius * exp(inward ? ARRIVAL_LENGTH : -ARRIVAL_LENGTH), navigation_widest(game));
    navigation_place(view, shot);
    flight->seconds = 0;
}

// Whether the way there would pull back farther than the camera can.
static bool is_out_of_sight(const View *view, const Game *game, Shot goal) {
    Shot shot = camera_shot(&view->camera);
    return hypot(goal.x - shot.x, goal.y - shot.y) > 3 * (navigation_widest(game) + shot.radius);
}

static void cross_if_due(Flight *flight, View *view, Game *game, Aim aim) {
    Shot shot = camera_shot(&view->camera);
    if (game->cosmos.depth > flight->depth) {
        if (shot.radius > navigation_widest(game)) crossing_rise(view, game);
    } else if (aim.dives && door_size(aim.door.disc, shot) >= DIVE_SIZE &&
               door_margin(aim.door.disc, shot) > 0) {
        flight->active = crossing_dive(view, game, aim.door);
        flight->depth = game->cosmos.depth;
        flight->into = flight->founders_beyond-- > 0 ? FOUNDER_CELL : 0;
    }
}

// It gathers speed evenly, and brakes along a curve that arrives in finite time with none left.
static void fly(Flight *flight, View *view, Game *game, float seconds) {
    Navigation *navigation = &view->navigation;
    Aim aim = take_aim(flight, view, game);
    float left = (float)shot_distance(camera_shot(&view->camera), aim.shot) + aim.beyond;
    flight->fading |= !aim.lost && is_out_of_sight(view, game, aim.shot);
    bool pulling_back = flight->encloses && navigation->unsealed <= SEALED_ENOUGH && left < LEVEL_LENGTH;
    float pace = pulling_back ? PULL_BACK_PACE : flight->pace;
    flight->speed = min_float(flight->speed + pace * seconds / RUN_UP_SECONDS, pace);
    flight->speed = min_float(flight->speed, 3.6f * powf(left, 0.72f) + 0.004f);

    for (double budget = (double)(flight->speed * seconds); budget > 0 && flight->active;
         budget -= LONGEST_STEP) {
        if (aim.lost) {
            flight->into = flight->beside = 0;
            return;
        }
        navigation_lock(view, aim.door);
        Shot shot = camera_shot(&view->camera);
        double step = fmin(budget, LONGEST_STEP);
        bool arrives = shot_distance(shot, aim.shot) <= step + 1e-3;
        camera_show(&view->camera, arrives ? aim.shot : shot_toward(shot, aim.shot, step));
        int depth = game->cosmos.depth;
        cross_if_due(flight, view, game, aim);
        if (depth != game->cosmos.depth) {
            aim = take_aim(flight, view, game);
        } else if (arrives && navigation->unsealed <= SEALED_ENOUGH) {
            flight->active = false;
        }
    }
}

void flight_advance(Flight *flight, View *view, Game *game, float seconds) {
    Navigation *navigation = &view->navigation;
    navigation->veil = clamp(navigation->veil + (flight->fading ? seconds : -seconds) / FADE_SECONDS, 0, 1);
    if (!flight->active) return;
    flight->seconds += seconds;
    if (flight->fading && navigation->veil == 1) {
        if (view->reduced_motion)
            skip_to_goal(flight, view, game);
        else
            skip_ahead(flight, view, game);
        return;
    }
    flight->fading |= view->reduced_motion || flight->seconds > LONGEST_SECONDS;
    if (!view->reduced_motion && !flight->via) fly(flight, view, game, seconds);
    if (!flight->active) *flight = (Flight){};
}

void flight_start(Flight *flight, View *view, const Game *game, Flight next) {
    const Cosmos *cosmos = &game->cosmos;
    int levels = cosmos->depth - next.depth + (next.to_first_cell ? cosmos->scale - next.depth : 0);
    next.active = true;
    next.encloses = view->navigation.unsealed == 1;
    next.binding |= flight->binding;
    next.speed = flight->speed;
    *flight = next;
    view->navigation.suggestion = (Shot){};
    if (flight->pace > 0) {
        flight->seconds = -INFINITY; // so it is never cut short
        return;
    }
    float length = LEVEL_LENGTH * (float)min_int(levels, MOST_LEVELS_FLOWN);
    flight->pace = max_float(LEAST_PACE, length / USUAL_SECONDS);
    flight->fading = levels > MOST_LEVELS_FLOWN || flight->via;
}

Flight flight_to_first_cell(const Game *game) {
    return (Flight){.depth = game->cosmos.depth - game->cosmos.here->levels, .to_first_cell = true};
}

Flight flight_to_cell(const Game *game, const Place *place, u64 cell) {
    int depth = game->cosmos.depth;
    for (const Place *around = game->cosmos.here; around; around = around->parent, depth--) {
        if (around == place) return (Flight){.depth = depth, .beside = cell, .stays = true};
    }
    return (Flight){.depth = game->cosmos.depth, .via = place->recipe.key, .beside = cell, .stays = true};
}
