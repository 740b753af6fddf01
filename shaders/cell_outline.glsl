// The inputs of a cell's fragment shader, and the distance to its membrane.
uniform float u_detail, u_has_organelles;

in vec4 v_point, v_walls_a, v_walls_b, v_colour, v_body, v_facing, v_self, v_extent;

#define RADIUS v_body.x
#define SWOLLEN v_body.y
#define OFFSET v_body.z
#define PINCH v_body.w
#define FACING v_facing.xy
#define AXIS v_facing.zw
#define SEED v_self.x
#define IDENTITY v_self.y
#define FORM int(v_self.z + 0.5)
#define WARMTH v_self.w
#define HEADING v_extent.xy
#define GLOW_REACH v_extent.z
#define AWAKE v_extent.w
#define SLIDE v_walls_b.zw

float soft_min(float a, float b, float blend) {
    return min(a, b) - square(max(blend - abs(a - b), 0.0)) / (4.0 * blend + 1e-6);
}

// A sum of sines around the rim. Turning a unit vector by itself doubles its angle, with no trigonometry.
float wobble(vec2 way) {
    vec2 two = turn(way, way), three = turn(two, way), five = turn(three, two);
    float phase = SEED * TAU;
    return 0.026 * dot(two, direction(u_seconds * 0.9 + phase)) +
           0.02 * dot(three, direction(phase * 3.0 - u_seconds * 1.3)) +
           0.009 * dot(five, direction(u_seconds * 2.1 + phase * 7.0));
}

// The overlap of two discs, pointed along x.
float almond(vec2 p, float half_length, float half_width) {
    float radius = (square(half_length) + square(half_width)) / (2.0 * half_width);
    return length(vec2(p.x, sqrt(p.y * p.y + 0.006) + radius - half_width)) - radius;
}

// From the edge of a form of radius about 1 that points along x.
float form_distance(vec2 p) {
    if (FORM == FORM_LEAF) return almond(p + vec2(0, 0.1 * p.x * p.x - 0.04), 1.3, 0.88);
    if (FORM == FORM_SPINDLE) return almond(p, 1.42, 0.66 + 0.04 * sin(u_seconds * 5.0 + SEED * TAU) * AWAKE);
    if (FORM == FORM_PLATED) {
        vec2 q = abs(p);
        return -soft_min(-q.y, -dot(q, vec2(0.866, 0.5)), 0.08) - 0.9;
    }
    float arm = 0.5 + 0.5 * cos(5.0 * atan(p.y, p.x) + 0.7 * length(p) * sin(u_seconds * 0.8 + SEED * TAU));
    return (length(p) - 0.62 - 0.68 * arm * arm) * mix(1.0, 0.62, smoothstep(0.3, 0.8, length(p)));
}

// From the membrane of the cell as it would be alone, in units: negative inside.
float free_distance(vec2 p) {
    float away = length(p) - SWOLLEN;
    if (FORM != FORM_ROUND) away = mix(away, form_distance(unturn(p, HEADING) / SWOLLEN) * SWOLLEN, u_detail);
    if (PINCH > 0.0) {
        float neck = 0.5 * sin(PI * PINCH) * (1.0 - PINCH);
        away = soft_min(away, length(p - 2.0 * OFFSET * AXIS) - SWOLLEN, neck) + 0.1 * neck;
    }
    if (u_quality == 0 || FORM == FORM_PLATED) return away;
    vec2 from_centre = p - OFFSET * AXIS;
    float sway = IDENTITY * u_detail * effect(EFFECT_WOBBLE) * (0.4 + 0.6 * AWAKE);
    return away - sway * wobble(from_centre / (length(from_centre) + 0.05)) * SWOLLEN * 1.2;
}

// x: from the membrane, pressed flat by the walls. y: how far the point is from being a neighbour's, 1 to 0.
// The soft maximum rounds the corners, and does not depend on the order of the walls.
vec2 pressed_distance(float free) {
    const float SHARPNESS = 13.0;
    float walls = dot(exp(v_walls_a * SHARPNESS), vec4(1)) + dot(exp(v_walls_b.xy * SHARPNESS), vec2(1));
    return vec2(log(exp(free * SHARPNESS) + walls) / SHARPNESS, 1.0 / (1.0 + 0.3 * walls));
}
