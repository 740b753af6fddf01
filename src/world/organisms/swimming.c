#include "world/organisms/swimming.h"

#include "world/organisms/flesh.h"
#include "world/organisms/wayfinding.h"

constexpr u32 STROKE_TICKS = 4;   // between two changes of what its organs do
constexpr float CLOSING_RATE = 3; // a second: of the distance that is left
constexpr float TURNING_RATE = 5; // a second: of the angle that is left
constexpr float MOST_SPEED = 90;
constexpr int LOOK_TICKS = 20, DETOUR_TICKS = 70;
constexpr u32 PROGRESS_TICKS = 80;
constexpr float LEAST_PROGRESS = 0.1f; // of what it could have made
constexpr int WRIGGLE_TICKS = 50;
constexpr float WRIGGLE_SPEED = 6;
constexpr int MOST_CAUTION = 6;

void swimming_slip(Shift *shift, Vec2 shove, int ticks) {
    Exertion *motion = &shift->self->motion;
    bool was_solid = motion->slip_ticks == 0;
    motion->slip_ticks = max_int(motion->slip_ticks, ticks);
    motion->shove = shove;
    if (was_solid) flesh_update_rim(shift);
}

static void look_ahead(Shift *shift, Vec2 goal) {
    Pathing *pathing = &shift->self->pathing;
    bool is_there =
        pathing->detours && vec2_within(shift_position(shift), pathing->next, 2 + shift->plan->girth / 2);
    // A waypoint that it is at already is worth another look, but not in every tick.
    pathing->ticks_left -= shift->stride;
    if (pathing->ticks_left > (is_there ? DETOUR_TICKS - LOOK_TICKS : 0)) return;
    const Physics *physics = &shift->universe->physics;
    Journey journey = {shift_position(shift), goal, shift->plan->girth + 1.5f * (float)pathing->caution};
    pathing->detours = !wayfinding_is_clear(physics, journey);
    pathing->ticks_left = pathing->detours ? DETOUR_TICKS : LOOK_TICKS;
    Waypoint way = pathing->detours ? wayfinding_find(shift->scratch, physics, journey) : (Waypoint){};
    pathing->next = way.next;
    pathing->closed = way.closed && pathing->caution == 0;
    if (way.closed) pathing->caution = 0;
}

// The roomiest of a few ways, so that it seldom tries the same one twice.
static Vec2 way_out(const Shift *shift) {
    Vec2 best = {};
    float most = -INFINITY;
    for (int i = 0; i < 4; i++) {
        Vec2 way = random_direction(&shift->universe->random);
        Vec2 probe = vec2_along(shift_position(shift), way, shift->plan->radius);
        float room = wayfinding_clearance(&shift->universe->physics, probe);
        if (room <= most) continue;
        most = room;
        best = way;
    }
    return best;
}

// Its head is what it goes by, so that turning on the spot counts as progress.
static void watch_progress(Shift *shift, const Course *course) {
    Organism *self = shift->self;
    Pathing *pathing = &self->pathing;
    Vec2 head = posture_place(&self->posture, (Vec2){shift->plan->radius / 2, 0});
    float could = shift->plan->gait.speed * (1 - course->ease) * PROGRESS_TICKS * TICK_SECONDS;
    bool on_its_way =
        !vec2_within(self->posture.position, course->place, shift->plan->radius + 4) && !pathing->closed;
    bool stuck = on_its_way && vec2_within(head, pathing->milestone, LEAST_PROGRESS * could);
    pathing->milestone = head;
    if (!on_its_way) pathing->caution = 0;
    if (!stuck) return;
    pathing->caution = min_int(pathing->caution + 1, MOST_CAUTION);
    pathing->wriggle_ticks = WRIGGLE_TICKS;
    pathing->ticks_left = 0;
    swimming_slip(shift, vec2_scale(way_out(shift), WRIGGLE_SPEED), WRIGGLE_TICKS);
}

// Also gives the rate of turn that it is after.
static Twist wish_for(const Shift *shift, const Course *course, Vec2 toward, float *yaw) {
    const Gait *gait = &shift->plan->gait;
    const Posture *posture = &shift->self->posture;
    Vec2 way = vec2_unit(posture_inward(posture, vec2_sub(toward, posture->position)));
    float distance =
        course->presses || course->hurries ? INFINITY : vec2_distance(course->place, posture->position);
    float throttle = min_float(distance * CLOSING_RATE / (gait->speed * shift->pace), 1 - course->ease);

    // It travels prow first, and turns to face its work as it arrives.
    float travelling = smoothstep(2, 5 + shift->plan->radius / 3, distance);
    Vec2 prow = course->presses ? (Vec2){1, 0} : gait->prow;
    float bearing = travelling * atan2f(vec2_cross(prow, way), vec2_dot(prow, way));
    if (travelling < 1 && vec2_length2(course->facing) > 0)
        bearing += (1 - travelling) * vec2_angle(posture_inward(posture, course->facing));
    float hardest = (1 - course->ease) / sqrtf(gait->spread2);
    *yaw = bearing * TURNING_RATE * (1 - course->ease) / shift->pace;
    float turn = clamp(*yaw / max_float(gait->turning, 1e-3f), -hardest, hardest);
    way = vec2_scale(way, throttle < 1 ? throttle : GAIT_FULL_WISH);
    return (Twist){way.x, way.y, turn};
}

// Cilia paddle any way, so they can turn as they go. Tails that are going ahead barely steer, so they give
// as many of their beats to coming about as the turn needs.
static Twist come_about(const Shift *shift, Twist stroke, float yaw, float load) {
    const Gait *gait = &shift->plan->gait;
    bool leftward = yaw < stroke.z;
    Twist about = gait_about_stroke(gait, leftward, load);
    if ((about.z - stroke.z) * (yaw - stroke.z) <= 0) return stroke;
    float share = min_float((yaw - stroke.z) / (about.z - stroke.z), 1) * min_float(2 * gait->tail_share, 1);
    Twist *wish = &shift->self->motion.wish;
    *wish = glms_vec3_lerp(*wish, gait_about_wish(gait, leftward), share);
    return glms_vec3_lerp(stroke, about, share);
}

// A body that would swim round and round its goal bends, and so brakes, until its circle leads there.
static Twist braked(const Shift *shift, Twist stroke, Vec2 toward) {
    constexpr float NEARLY_AHEAD = 0.85f, HARDEST_BRAKE = 0.15f;
    Vec2 ahead = {stroke.x, stroke.y};
    Vec2 way = posture_inward(&shift->self->posture, vec2_sub(toward, shift_position(shift)));
    float cosine = vec2_dot(vec2_unit(ahead), vec2_unit(way));
    if (cosine > NEARLY_AHEAD) return stroke;
    float circle = vec2_length(way) / (3 * sqrtf(1 - square(max_float(cosine, 0))));
    float share = clamp(fabsf(stroke.z) * circle / max_float(vec2_length(ahead), 1e-3f), HARDEST_BRAKE, 1);
    return (Twist){share * stroke.x, share * stroke.y, stroke.z};
}

static void make_stroke(const Shift *shift, const Course *course, Vec2 toward) {
    Organism *self = shift->self;
    Exertion *motion = &self->motion;
    float yaw, load = (float)self->cargo + course->load;
    motion->wish = wish_for(shift, course, toward, &yaw);
    Twist stroke = gait_stroke(&shift->plan->gait, motion->wish, load);
    stroke = braked(shift, come_about(shift, stroke, yaw, load), toward);
    float speed = vec2_length((Vec2){stroke.x, stroke.y}) + fabsf(stroke.z) * shift->plan->radius / 2;
    motion->stroke = glms_vec3_scale(stroke, min_float(shift->pace, MOST_SPEED / max_float(speed, 1)));
    motion->effort = lerp(motion->effort, min_float(speed / shift->plan->gait.speed, 1), 0.25f);
}

static void tick_slip(const Shift *shift) {
    Exertion *motion = &shift->self->motion;
    if (motion->slip_ticks == 0) return;
    motion->slip_ticks = max_int(motion->slip_ticks - shift->stride, 0);
    if (motion->slip_ticks > 0) return;
    motion->shove = (Vec2){};
    flesh_update_rim(shift);
}

void swimming_steer(Shift *shift, const Course *course) {
    Organism *self = shift->self;
    Pathing *pathing = &self->pathing;
    tick_slip(shift);
    if (shift->plan->gait.speed < SWIMMING_LEAST_SPEED) {
        self->motion.wish = self->motion.stroke = (Twist){};
        self->motion.effort = 0;
        if (course->draught)
            self->motion.stroke.z = vec2_angle(posture_inward(&self->posture, course->facing));
        return;
    }
    Vec2 toward = course->place;
    if (pathing->wriggle_ticks > 0) {
        pathing->wriggle_ticks = max_int(pathing->wriggle_ticks - shift->stride, 0);
        toward = vec2_along(self->posture.position, self->motion.shove, 10);
    } else if (!course->presses && !self->lifted && self->grip == GRIP_NONE) {
        look_ahead(shift, course->place);
        if (shift_every(shift, PROGRESS_TICKS)) watch_progress(shift, course);
        if (pathing->detours) toward = pathing->next;
    }
    if (shift_every(shift, STROKE_TICKS)) make_stroke(shift, course, toward);
}
