// What the story has come to. story.h has its rules.
#pragma once

#include "game/progress/act.h"
#include "game/progress/lineage.h"

constexpr int STORY_MAX_EVOLUTIONS = 96;
constexpr int STORY_MAX_GOALS = 24;                         // in an act
constexpr int FIRST_WINDFALL_TICKS = 12 * TICKS_PER_SECOND; // after the goal that starts them

typedef struct {
    int ticks_until; // the next one sets out
    int ticks_left;  // for the one that is adrift; 0 if there is none
    Vec2 position, velocity;
    u32 released, caught;
    double last_prize;
} Windfall;

// A goal is taught when the player first follows it.
typedef enum : u8 { GOAL_SHUT, GOAL_OPEN, GOAL_TAUGHT, GOAL_MET } GoalState;

// How the player is getting on with the goal that they follow.
typedef struct {
    float best;      // the furthest share of it that they have reached
    u32 stall_ticks; // since then
    bool is_hinted;
} Headway;

typedef struct {
    ActKind act;
    int old_maps; // how many acts, from the first on, began in a format 1 game, and so keep its maps and
                  // gates
    GoalState goals[STORY_MAX_GOALS]; // by row of the act's goals
    int goal;                         // the row that the player follows; their count once all are met
    u32 goal_ticks;                   // since they began to
    Headway headway;
    float goal_baseline; // the founder's best rate when the goal that asks to beat it opened
    u32 act_ticks[ACT_COUNT];
    double biomass;
    bool evolved[STORY_MAX_EVOLUTIONS]; // by row, through all the acts' tables
    int repeated[STORY_MAX_EVOLUTIONS]; // likewise: purchases after the first
    bool has_dived;
    Lineage lineage[ACT_COUNT];
    Windfall windfall;
    void *act_states[ACT_COUNT]; // see Act.state_size
} Story;
