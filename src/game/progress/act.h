// An act of the story: its map, its goals and its gate. Each is one row of EACH_ACT and one
// folder of acts/. An act's number is also the scale at which it is played.
#pragma once

#include "game/acts/act_list.h"
#include "game/commands/command.h"
#include "world/core/map.h"

typedef struct Report Report;

// How far a goal has come, and where the player should look.
typedef struct {
    float done, wanted; // it is met once done reaches wanted
    const char *unit;   // if set, the HUD shows "done / wanted unit"
    const char *hint;   // if set, in place of the goal's own
    const char *tool;   // the key of the tool to reach for
    Disc target;        // radius 0 for none
    Disc frame;         // what the camera should show; radius 0 for the whole universe
    int scales_down;    // 0 if that is all in the outermost universe, 1 for inside its founder, and so on
    float gate;         // if it asks to hold a rate: what share of that universe's gate
    u64 dive_into;      // the id of the target, if it is a cell or a microbe to dive into
} Progress;

typedef struct {
    const char *key, *text, *hint;
    // The tool, kind, organism, rule or place that the player meets with this goal, if any. With a text, it
    // is announced.
    const char *news, *news_text;
    // `universe` is the outermost. It is asked several times a second, so it must be quick.
    Progress (*progress)(const Game *game, const Universe *universe);
    // Optional: a line for the player to trace. Returns whether there is one.
    bool (*guide)(const Universe *universe, Path *path);
    // The goals, from earlier rows, that open it once they are met. With none, it waits for every earlier
    // row.
    const char *after[2];
    // Optional: whether this map can pose it. If not, it is granted.
    bool (*is_posed)(const Universe *universe);
    bool needs_new_map; // likewise, on the map of a format 1 game
    bool is_optional;   // a lesson or a feat on the side, which nothing waits for
    bool holds;         // whether it asks to hold a rate. No two that do may be open at once
    bool is_puzzle;     // its hint and its guide wait until the player asks, or stalls
} Goal;

constexpr int GATE_MOST_QUOTAS = 3;

// One of the rates that a gate asks for.
typedef struct {
    Kind kind; // KIND_COUNT for cells of any kind
    float rate;
} Quota;

// What biomass buys. Saves name one by `key`: rows may move, keys may not.
typedef struct {
    const char *key, *name, *text;
    int cost;           // in cells of its act's scale
    const char *needs;  // the goal that reveals it
    const char *parent; // an evolution that comes first, or nullptr
    const char *rival;  // the other side of its fork, or nullptr. One price buys either, and swapping is free
    int repeats;        // how many more times it can be bought, each at twice the price
    Trait trait;
    float plus, times; // one of the two
} Evolution;

typedef struct {
    const Evolution *rows; // as the panel lists them
    int count;
} Evolutions;

// Something that `ask` can be asked.
typedef struct {
    const char *type;
    void (*answer)(const Game *game, Json *json);
} Question;

typedef struct {
    const char *key, *name, *motto;
    const char *place;          // its name within a sentence
    Universe *(*make)(u64 key); // its founder must be cell 1; nullptr for an act with no universe of its own
    const Goal *goals;
    int goal_count;
    int body_budget;                  // the most cells that a design may have, from this act on
    Quota gate[GATE_MOST_QUOTAS];     // ends at a rate of 0
    Quota old_gate[GATE_MOST_QUOTAS]; // on a format 1 map, if that differs
    // What its best rate multiplies in every later act.
    Trait bequest;
    const char *bequest_name, *bequest_text;

    // The rest are optional.
    const Evolutions *evolutions;
    const Command *commands;    // of its own; ends with a zeroed row
    const Question *questions;  // likewise
    const Habitat *habitat;     // of its universe
    const Report *report;       // on any universe of that habitat
    const char *windfalls_from; // the goal before which none drifts by
    bool is_hushed;             // better rates go unannounced
    // story_state_of is this many bytes of plain data, zeroed at first, saved by `archive` once the act has
    // begun.
    size_t state_size;
    void (*archive)(Game *game, Archive *archive);
    // While it is the act in hand: on each tick before the open universe steps, on each `stir`, and for the
    // survey.
    void (*step)(Game *game);
    void (*note_hand)(Game *game, Vec2 position);
    void (*survey)(const Game *game, Json *json);
    // See story_is_scripted and story_holds_still.
    bool (*is_scripted)(const Game *game), (*holds_still)(const Game *game);
    Refusal while_scripted;
} Act;

extern const Act *const ACTS[ACT_COUNT];
extern const KeyTable ACT_KEYS;

// How many acts, from the first on, each add a scale of their own.
[[nodiscard]] int act_count_scales(void);

// Of any act, or nullptr.
[[nodiscard]] const Question *act_find_question(const char *type);

// The row of the goal with that key; `goal_count` if the act has none.
[[nodiscard]] int act_find_goal(const Act *act, const char *key);

#define ACT_GOALS(table) .goals = (table), .goal_count = COUNT_OF(table)
#define MAP_SITES(table) .sites = (table), .site_count = COUNT_OF(table)
#define MAP_RIDGES(table) .ridges = (table), .ridge_count = COUNT_OF(table)
