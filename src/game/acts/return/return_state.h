// The Return's own state: where the heartbeat has been, and how far the finale has come.
#pragma once

#include "game/game.h"

constexpr int HEARTBEAT_LEGS = ACT_BODY + 1; // one for each scale
constexpr int HEARTBEAT_MOST_AHEAD = 96;     // points
constexpr int HEARTBEAT_MOST_CARRIERS = 5;

// What is told of each factory, in this order. One that its Way does not have is passed over.
typedef enum : u8 { STOP_NUCLEUS, STOP_CURRENT, STOP_ORGANISM, STOP_FOUNDER, STOP_COUNT } Stop;

// Its way through one factory.
typedef struct {
    float span;               // the factory's radius when it arrived; 0 until then
    Vec2 position, velocity;  // units, and units a second
    Path line;                // where it has been
    Stop stop;                // the next; STOP_COUNT once it is in the founder
    Stop told;                // the last that it really made, or STOP_COUNT if it has only just arrived
    bool touched[STOP_COUNT]; // a stop may be touched before its turn
    u32 stop_ticks;           // since the last stop
    // Its Way uses these as it likes.
    float feat; // toward touching a stop, which takes 1 or -1
    Vec2 mark;
    u32 carriers[HEARTBEAT_MOST_CARRIERS]; // serials of organisms
    int carrier_count;
    bool is_thrown; // to the last of those, or to the founder
} Leg;

typedef struct {
    Leg legs[HEARTBEAT_LEGS];         // by scale
    Vec2 ahead[HEARTBEAT_MOST_AHEAD]; // where the player has led, and it has yet to go
    int ahead_count;
} Heartbeat;

// The animal's, once it is awake. The camera and the water go with it, so it never gets far from the middle.
typedef struct {
    Vec2 offset;   // from the middle
    float angle;   // by which it has turned
    float turning; // radians a second
    float roll;    // in radians, about its length
    float effort;  // from 0 to 1
    Vec2 aim;      // where the player last led it
    bool has_aim, was_steered;
    int idle_ticks; // since then
    bool is_over;
} Swim;

typedef struct {
    Swim swim;
    bool touched;
    Vec2 cradle; // where the first cell lay then
    int ticks;   // since
} Finale;

typedef struct {
    Heartbeat heartbeat;
    Finale finale;
} Homecoming;

static inline Heartbeat *heartbeat_of(const Game *game) {
    return &((Homecoming *)story_state_of(game, ACT_RETURN))->heartbeat;
}

static inline Finale *finale_of(const Game *game) {
    return &((Homecoming *)story_state_of(game, ACT_RETURN))->finale;
}
