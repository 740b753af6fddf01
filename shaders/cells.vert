// Works out all that is the same across a cell. The fields are those of CellSprite in scene.h.
uniform float u_detail;

layout(location = 0) in vec4 a_body; // position, radius, lobe offset
layout(location = 1) in vec4 a_colour;
layout(location = 2) in vec4 a_life;   // angle, axis, pinch, identity
layout(location = 3) in vec4 a_motion; // motion, jiggle, crowding
layout(location = 4) in vec3 a_state;  // form, warmth, doze
layout(location = 5) in vec4 a_walls_a;
layout(location = 6) in vec4 a_walls_b;
layout(location = 7) in vec4 a_walls_c;

out vec4 v_point;              // from its centre: as it is, then with squash and stretch undone
out vec4 v_walls_a, v_walls_b; // how far beyond each wall; the last two are the slide of its inside
out vec4 v_colour;
out vec4 v_body;   // radius, swollen radius, lobe offset, pinch
out vec4 v_facing; // the directions of its inside and of its axis
out vec4 v_self;   // seed, identity, form, warmth
out vec4 v_extent; // its heading, the reach of its glow, and how awake it is

const float WALL_RANGE = 4.0;

float beyond(vec2 point, vec2 wall) {
    float reach = length(wall);
    return reach > 0.0 ? dot(point, wall) / reach - reach * WALL_RANGE : -9.0;
}

// Undoes a stretch along the unit vector `way` that keeps the area.
vec2 unstretch(vec2 point, vec2 way, float by) {
    vec2 local = unturn(point, way);
    return turn(vec2(local.x / by, local.y * by), way);
}

void main() {
    float radius = a_body.z, offset = a_body.w, identity = a_life.w, crowding = a_motion.w;
    int form = int(a_state.x);
    vec2 facing = direction(TAU * a_life.x), axis = direction(TAU * a_life.y);
    float speed = length(a_motion.xy);
    vec2 heading = normalize(a_motion.xy + 0.06 * facing + 1e-6);
    float stretch =
        1.0 + 0.42 * speed * speed * identity * u_detail * effect(EFFECT_STRETCH) * (1.0 - 0.6 * crowding);
    float jiggle = 1.0 - 0.2 * a_motion.z * u_detail * effect(EFFECT_MITOSIS);

    // Hemmed in, a cell swells until it meets its walls, and its glow has nowhere to go.
    float swollen = radius * (SWELL + 0.17 * crowding * crowding);
    float glow_reach = radius * mix(0.8, 0.12, crowding) * u_detail * (u_quality > 0 ? 1.0 : 0.4);
    float longest = swollen * (form == FORM_ROUND ? 1.06 : 1.4) * max(stretch, max(jiggle, 1.0 / jiggle));
    float reach = mix(plain_reach(radius), longest + glow_reach + 1.0 / u_px_per_unit, u_detail);
    vec2 position = quad_around(a_body.xy, reach), point = position - a_body.xy;

    // Both lobes stretch about their common centre, so that they still meet.
    vec2 to_centre = axis * offset;
    vec2 warped = unstretch(unstretch(point - to_centre, heading, stretch) + to_centre, axis, jiggle);

    v_point = vec4(point, warped);
    v_walls_a = vec4(beyond(point, a_walls_a.xy), beyond(point, a_walls_a.zw), beyond(point, a_walls_b.xy),
                     beyond(point, a_walls_b.zw));
    v_walls_b = vec4(beyond(point, a_walls_c.xy), beyond(point, a_walls_c.zw),
                     a_motion.xy * 0.3 * identity * effect(EFFECT_OOZE));
    v_colour = vec4(dappled(a_colour.rgb, a_body.xy), a_colour.a);
    v_body = vec4(radius, swollen, offset, a_life.z);
    v_facing = vec4(facing, axis);
    v_self = vec4(fract(a_life.x * 61.0), identity, form, a_state.y / 255.0);
    v_extent = vec4(form == FORM_SPINDLE ? heading : facing, glow_reach, 1.0 - a_state.z / 255.0);
    gl_Position = to_clip(position);
}
