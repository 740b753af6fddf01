// The second part: the marks that point things out, and the choice between all the kinds.

float form_radius(int form, float angle) {
    if (form == FORM_LEAF) return 0.78 + 0.4 * square(1.0 - abs(sin(angle)));
    if (form == FORM_SPINDLE) return 0.58 + 0.7 * square(1.0 - abs(sin(angle)));
    if (form == FORM_PLATED) return 0.88 / cos(mod(angle, PI / 3.0) - PI / 6.0);
    if (form == FORM_STAR) return 0.6 + 0.55 * square(0.5 + 0.5 * cos(5.0 * angle));
    return 0.92;
}

vec4 slot(vec2 p, float px) {
    float angle = atan(p.y, p.x), away = length(p) - form_radius(int(VARIANT), angle);
    float dashes = mix(smoothstep(-0.5, 0.1, cos(angle * 10.0)), 0.6, smoothstep(0.12, 0.3, px));
    return vec4(COLOUR * (line(away, 0.035 + 0.2 * px, px) * dashes * 0.8 + 0.09 * fill(away, px)), 0);
}

vec4 ring(vec2 p, float px) {
    float away = arc_distance(p, 1.0, AMOUNT);
    return vec4(
        COLOUR * (line(away, 0.8 * px + 0.004, px) + 0.22 * exp(-away / (4.0 * px))) * step(1e-4, AMOUNT), 0);
}

vec4 soft_glow(vec2 p) { return vec4(COLOUR * square(fade(-0.35, 1.0, length(p))) * 1.3, 0); }

vec4 ripple(vec2 p, float px) {
    float left = 1.0 - saturate(AMOUNT), away = length(p) - (1.0 - left * left * left);
    float wake = fill(away, px) * exp(min(away, 0.0) * 9.0) * 0.4;
    return vec4((pale(0.3) * line(away, 0.012 * left + 0.5 * px, px) + COLOUR * wake) * left * left, 0);
}

float star_rays(vec2 p, float length_in_radii, float px) {
    vec2 q = abs(p);
    float along = max(q.x, q.y), across = min(q.x, q.y);
    return exp(-across / (0.035 + 0.5 * px)) * square(fade(0.0, length_in_radii, along));
}

vec4 sparkle(vec2 p, float px) {
    float r = length(p), twinkle = 0.85 + 0.15 * sin(u_seconds * 5.0 + VARIANT);
    vec2 spun = turn(p, direction(u_seconds * 0.4));
    float rays =
        star_rays(spun, 2.5 * twinkle, px) + 0.6 * star_rays(turn(spun, direction(PI / 4.0)), 1.6, px);
    vec3 light = pale(0.85) * 1.6 * bell(r * 3.2) +
                 pale(0.4) * (1.2 * rays + motes(p * 0.6, 11.0, 200.0, 1.0, px * 0.6));
    light += COLOUR * 0.7 * exp(-r * 1.7) * twinkle +
             shift_hue(COLOUR, (r - 0.9) * 7.0) * 0.22 * bell((r - 0.9) * 8.0);
    return vec4(light, 0);
}

// A founder wears a thin ring with three beads in orbit; a kept cell, a broken ring.
vec4 halo(vec2 p, float px) {
    float around = turns_of(p) - u_cycle * 30.0, away = length(p) - 1.0;
    float circle = line(away, 0.003 + 0.5 * px, px);
    if (VARIANT == 0.0)
        return vec4(COLOUR * 0.8 * circle * smoothstep(-0.6, -0.3, cos(around * TAU * 6.0)), 0);
    float along = (fract(around * 3.0) - 0.5) * TAU / 3.0, bead = length(vec2(along, away));
    float trail = along < 0.0 ? exp(along * 1.8) : 0.15;
    return vec4(COLOUR * (circle * (0.3 + 0.7 * trail + 9.0 * min(px, 0.06)) +
                          fill(bead - 0.014 - 1.1 * px, px) + 0.4 * exp(-bead * 22.0)),
                0.5 * bell(away / (3.0 * px)));
}

vec4 shape(int kind, vec2 p, float px) {
    switch (kind) {
    case SHAPE_WALL: return wall(p, px);
    case SHAPE_MEMBRANE: return membrane(p, px);
    case SHAPE_SPRING: return spring(p, px);
    case SHAPE_NUCLEUS: return nucleus(p, px);
    case SHAPE_LIGHT: return sunlight(p, px);
    case SHAPE_VENT: return vent(p, px);
    case SHAPE_MINERALS: return minerals(p, px);
    case SHAPE_FOOD: return food(p, px);
    case SHAPE_BLOOM: return algae(p, px);
    case SHAPE_SLOT: return slot(p, px);
    case SHAPE_RING: return ring(p, px);
    case SHAPE_GLOW: return soft_glow(p);
    case SHAPE_RIPPLE: return ripple(p, px);
    case SHAPE_SPARKLE: return sparkle(p, px);
    default: return halo(p, px);
    }
}

void main() {
    int kind = int(v_kind.x + 0.5);
    vec2 p = v_place.xy;
    float px = 1.0 / (u_px_per_unit * RADIUS), reach = shape_reach(kind) + 2.0 * px;
    float within = kind == SHAPE_WALL ? 1.0 : fade(0.8 * reach, reach, length(p));
    if (within == 0.0) discard;
    o_colour = shape(kind, p, px) * within * v_colour.a * layer_mask();
}
