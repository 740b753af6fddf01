// A challenge is a small generated universe with a task in it, played under the usual rules.
// Each kind is a habitat, and all three keep this state. Evolutions and genes do not reach inside, so a
// challenge is the same for every player.
#pragma once

#include "world/generate/layout.h"

constexpr int CHALLENGE_MAX_TARGETS = 3;
constexpr int CHALLENGE_MAX_GUESTS = 128;

// A place that wants `quota` cells of one kind: to settle there, or to be born there.
typedef struct {
    Disc disc;
    Kind kind;
    int count, quota;
    int strangers; // cells of other kinds in it, where that matters. Counted anew on each tick, so not saved
} Target;

typedef struct {
    bool solved;
    bool claimed;     // its gene has been chosen, which no reset undoes
    u32 ticks_played; // from the first touch until it is solved
    int target_count;
    Target targets[CHALLENGE_MAX_TARGETS];
    u8 seats[CHALLENGE_MAX_GUESTS]; // for the cell whose id is one more than the index: 1 + its seat, or 0
} Challenge;

typedef struct {
    const char *title, *text;
    const Habitat *habitat;
    float radius;
    bool seated; // whether its targets have seats
    void (*build)(Layout *layout, Challenge *challenge);
} ChallengeRules;

extern const ChallengeRules HERD_RULES, UNJAM_RULES, SORT_RULES;
extern const Habitat HERD_HABITAT, UNJAM_HABITAT, SORT_HABITAT;

// An open universe, which is a pure function of the key and the kind.
[[nodiscard]] Universe *challenge_new(u64 key, ChallengeKind kind);

// Both are nullptr for a universe that is not a challenge.
[[nodiscard]] const ChallengeRules *challenge_rules(const Universe *universe);
[[nodiscard]] Challenge *challenge_of(const Universe *universe);

// From 0 to 1.
[[nodiscard]] float challenge_progress(const Challenge *challenge);

// Puts every cell back where it began. Those born since are taken away, unless they are kept.
void challenge_reset(Universe *universe);

// Where the seat with this number is.
[[nodiscard]] Vec2 challenge_seat(const Target *target, int seat);

// The rest is for the three habitats.

// Gives a cell the target's next seat. It keeps it for good, and swims back there if it is dragged away.
void challenge_settle(Universe *universe, int body, Target *target, Tick tick);

// If the cell has a seat, steers it there and returns true.
bool challenge_keep_seated(Universe *universe, int body);

// Ends each step: keeps the time, and notices the win.
void challenge_judge(Universe *universe, Tick tick);

void challenge_archive(Universe *universe, Archive *archive);
