// An act of the story: its map, its goals and its gate. Each is one row of ACTS and one
// file in acts/. An act's number is also the scale at which it is played.
#pragma once

#include "world/core/map.h"

typedef struct Game Game;

// Saves store these values.
typedef enum : u8 { ACT_DROP, ACT_DISH, ACT_POND, ACT_BODY, ACT_RETURN, ACT_FREE, ACT_COUNT } ActKind;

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
    bool dive;          // the target is a cell to dive into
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
    bool holds; // whether it asks to hold a rate
} Goal;

// One of the rates that a gate asks for.
typedef struct {
    Kind kind; // KIND_COUNT for cells of any kind
    float rate;
} Quota;

typedef struct {
    const char *key, *name, *motto;
    const char *place;          // its name within a sentence
    Universe *(*make)(u64 key); // its founder must be cell 1; nullptr for an act with no universe of its own
    const Goal *goals;
    int goal_count;
    Quota gate[3]; // ends at a rate of 0
    // What its best rate multiplies in every later act.
    Trait bequest;
    const char *bequest_name, *bequest_text;
    // Optional: rules of its own, run on each tick of the act, before the open universe steps.
    void (*step)(Game *game);
    // Optional: see story_is_scripted and story_holds_still.
    bool (*is_scripted)(const Game *game), (*holds_still)(const Game *game);
} Act;

extern const Act *const ACTS[ACT_COUNT];

// The row of the goal with that key; `goal_count` if the act has none.
[[nodiscard]] int act_find_goal(const Act *act, const char *key);

#define ACT_GOALS(table) .goals = (table), .goal_count = COUNT_OF(table)
#define MAP_SITES(table) .sites = (table), .site_count = COUNT_OF(table)
#define MAP_RIDGES(table) .ridges = (table), .ridge_count = COUNT_OF(table)
