#include "world/core/events.h"

#include "base/text.h"

#include <string.h>

const char *const EVENT_NAMES[EVENT_COUNT] = {
    [EVENT_DIVIDE] = "divide",
    [EVENT_FEED] = "feed",
    [EVENT_DELIVER] = "deliver",
    [EVENT_CONVERT] = "convert",
    [EVENT_DRAW] = "draw",
    [EVENT_ERASE] = "erase",
    [EVENT_PLANT] = "plant",
    [EVENT_FILL] = "fill",
    [EVENT_WAKE] = "wake",
    [EVENT_BUY] = "buy",
    [EVENT_GOAL] = "goal",
    [EVENT_REFUSE] = "refuse",
    [EVENT_WINDFALL] = "windfall",
    [EVENT_SCATTER] = "scatter",
    [EVENT_DIVE] = "dive",
    [EVENT_RISE] = "rise",
    [EVENT_ENCLOSE] = "enclose",
    [EVENT_DISCOVER] = "discover",
    [EVENT_ACHIEVEMENT] = "achievement",
    [EVENT_HEARTBEAT] = "heartbeat",
    [EVENT_MILESTONE] = "milestone",
    [EVENT_FINALE] = "finale",
    [EVENT_SWALLOW] = "swallow",
    [EVENT_GRIND] = "grind",
};

void events_announce(Events *events, EventKind kind, const char *title, const char *text) {
    events_add(events, kind, (Vec2){});
    if (events->notice_count == EVENTS_MAX_NOTICES) {
        events->notice_count--;
        memmove(events->notices, events->notices + 1, (size_t)events->notice_count * sizeof(Notice));
    }
    Notice *notice = &events->notices[events->notice_count++];
    notice->kind = kind;
    text_copy(notice->title, sizeof notice->title, title);
    text_copy(notice->text, sizeof notice->text, text);
}
