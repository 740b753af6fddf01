// What the story has come to. story.h has its rules.
#pragma once

#include "game/progress/act.h"
#include "game/progress/lineage.h"

constexpr int STORY_MAX_EVOLUTIONS = 64;
constexpr int FIRST_WINDFALL_TICKS = 12 * TICKS_PER_SECOND; // after the goal that starts them

typedef struct {
    int ticks_until; // the next one sets out
    int ticks_left;  // for the one that is adrift; 0 if there is none
    Vec2 position, velocity;
    u32 released, caught;
    double last_prize;
} Windfall;

typedef struct {
    ActKind act;
    int goal;            // a row of the act's goals; their count once all are met
    u32 goal_ticks;      // since it was set
    float goal_baseline; // the founder's best rate when the goal was set, for goals that ask to beat it
    u32 act_ticks[ACT_COUNT];
    double biomass;
    bool evolved[STORY_MAX_EVOLUTIONS]; // by row, through all the acts' tables
    bool has_dived;
    Lineage lineage[ACT_COUNT];
    Windfall windfall;
    void *act_states[ACT_COUNT]; // see Act.state_size
} Story;
