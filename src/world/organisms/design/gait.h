// How organs move a body. Water is thick at this size, so nothing coasts: a body's velocity is its organs'
// push against the drag of its open faces. All of it is in the body's own frame, with x toward its head.
#pragma once

#include "world/organisms/design/anatomy.h"

#include <cglm/struct/mat3.h>

// Along x and y, and a turn: as a velocity, as a force with its torque, or as what a body wishes for.
typedef vec3s Twist;

constexpr float GAIT_FULL_WISH = 1.5f; // at which every organ that can help pushes with all that it has

// A mouth's cilia, or a tail.
typedef struct {
    Vec2 place;
    Vec2 axis; // along which a tail pushes; zero for cilia
    float force;
} Mover;

typedef struct {
    Mover *movers;
    int mover_count;
    mat3s drag;       // unladen: the force that each unit of a Twist's velocity takes
    mat3s mobility;   // its inverse
    float spread2;    // the mean square of its cells' distance from the middle
    Vec2 prow;        // the way that it swims best: its head, unless its tails say otherwise
    float speed;      // that way, in units a second
    float thrust;     // toward its head
    float tail_share; // of all its force
    float turning;    // radians a second, for each unit of a wish to turn
    Twist about[2];   // its hardest turn to the right, and to the left
} Gait;

// `movers` has room for one for each organ. The water in `belly_sites` is carried along too.
[[nodiscard]] Gait gait_measure(const Organ *organs, int count, int belly_sites, Mover *movers);

// The mover that an organ is; one of no force if it moves nothing.
[[nodiscard]] Mover gait_mover(const Organ *organ);

// Each mover pushes the way that helps a wish most, or rests.
[[nodiscard]] Vec2 gait_push(const Mover *mover, Twist wish);

// The velocity that comes of it, with `load` cells to carry.
[[nodiscard]] Twist gait_stroke(const Gait *gait, Twist wish, float load);

// Its hardest turn: what that asks of its organs, and the velocity that it gives.
Twist gait_about_wish(const Gait *gait, bool leftward);
Twist gait_about_stroke(const Gait *gait, bool leftward, float load);
