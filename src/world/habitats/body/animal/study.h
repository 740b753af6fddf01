// An animal before it is painted: brushstrokes from back to front, and where its organs lie. The axolotl is a
// table of these, and any drawing can be modelled into one.
#pragma once

#include "world/core/cell.h"
#include "world/habitats/body/animal/clay.h"

constexpr int STUDY_MOST_STROKES = 600;
constexpr int STUDY_MINERALS = 3, STUDY_MOST_CHAMBERS = 4;
constexpr Part PART_BY_PLACE = PART_COUNT; // head, trunk or tail, as study_part_at says

typedef enum : u8 {
    TRIM_NONE,
    TRIM_TOES,   // a fan at its end
    TRIM_FRILLS, // along both sides
    TRIM_RAYS,   // stripes across it
    TRIM_FAN,    // rays that spread from its `pivot`
    TRIM_SPOTS,  // it is not painted itself, but sprinkled with spots
    TRIM_FLESH,  // it stands for the study's `flesh`
    TRIM_GUT,    // and this, for its `gut`
} Trim;

// One curved, tapering stroke of a round brush.
typedef struct {
    Disc from, via, to; // with `from` alone, a dot
    Vec2 pivot;
    Part part;
    Pigment pigment;
    Trim trim;
    bool joins;    // it belongs to the piece before it, with no line between them
    bool stains;   // it only colours what is there already
    bool far_side; // in shadow
    bool paired;   // it is painted again, mirrored in `mirror_x`
} Brushstroke;

typedef struct {
    Vec2 spring, nucleus, founder, face;
    Vec2 minerals[STUDY_MINERALS];
    Vec2 chambers[STUDY_MOST_CHAMBERS]; // where a Heart beats harder
    int chamber_count;
    Vec2 spine[2]; // a line that lies in its flesh
} Landmarks;

// How it swims. 1 is as the axolotl does.
typedef struct {
    float tailward; // 1 if its tail lies toward +x, and otherwise -1
    float speed, agility;
    float undulation; // of its whole length, by its tails
    float throb;      // from 0 to 1, by its pumps
} Manner;

typedef struct {
    Brushstroke strokes[STUDY_MOST_STROKES];
    int count;
    Vec2 shift; // from the strokes to the universe
    float mirror_x;
    Landmarks landmarks;
    Manner manner;

    // Only of one that was modelled.
    Clay flesh, gut;
    Clay kinds[KIND_COUNT]; // how much of the flesh around each place is of that kind
    Disc head;              // that its face takes
    bool has_saddles;       // across its back
    float tail_x;           // behind which it is all tail
} Study;

// One that is full takes no more.
static inline void study_add(Study *study, Brushstroke stroke) {
    if (study->count < STUDY_MOST_STROKES) study->strokes[study->count++] = stroke;
}

static inline Part study_part_at(const Study *study, Vec2 place) {
    if (vec2_within(study->head.centre, place, 1.3f * study->head.radius)) return PART_HEAD;
    return place.x < study->tail_x ? PART_TAIL : PART_TRUNK;
}
