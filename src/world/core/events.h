// What just happened, for sound and visual effects. The rules only write here, and none of it is saved.
#pragma once

#include "base/maths.h"

typedef enum : u8 {
    EVENT_DIVIDE,
    EVENT_FEED,
    EVENT_DELIVER,
    EVENT_CONVERT,
    EVENT_DRAW,
    EVENT_ERASE,
    EVENT_PLANT,
    EVENT_FILL,
    EVENT_WAKE,
    EVENT_BUY,
    EVENT_GOAL,
    EVENT_REFUSE,
    EVENT_WINDFALL,
    EVENT_SCATTER,
    EVENT_DIVE,
    EVENT_RISE,
    EVENT_ENCLOSE,
    EVENT_DISCOVER,
    EVENT_ACHIEVEMENT,
    EVENT_HEARTBEAT,
    EVENT_MILESTONE,
    EVENT_FINALE,
    EVENT_SWALLOW,
    EVENT_GRIND,
    EVENT_COUNT
} EventKind;

extern const char *const EVENT_NAMES[EVENT_COUNT];

constexpr int EVENTS_MAX_PLACES = 12;
constexpr int EVENTS_MAX_NOTICES = 8;

// A few words for the player.
typedef struct {
    EventKind kind;
    char title[96], text[256];
} Notice;

typedef struct {
    int count[EVENT_COUNT];
    Vec2 places[EVENT_COUNT][EVENTS_MAX_PLACES]; // of the first few of each kind, in the open universe
    Notice notices[EVENTS_MAX_NOTICES];
    int notice_count;
} Events;

static inline void events_add(Events *events, EventKind kind, Vec2 place) {
    if (events->count[kind] < EVENTS_MAX_PLACES) events->places[kind][events->count[kind]] = place;
    if (events->count[kind] < INT32_MAX) events->count[kind]++;
}

// Adds an event with a notice. If nobody has been reading, the oldest notice gives way.
void events_announce(Events *events, EventKind kind, const char *title, const char *text);
