// Unpacks a CellDot, and looks up its colour as tint_four does in cell_looks.c.
#ifdef VERTEX
const int TABLE_COHORTS = 0, TABLE_QUIRKS = 1, TABLE_SPEEDS = 2, TABLE_DYES = 3, TABLE_PULSES = 4,
          TABLE_DOZES = 5, TABLE_YOUTHS = 6, TABLE_GROWTHS = 7, TABLE_AGES = 8;
const int DOT_FED = 1, DOT_UNDER = 16, DOT_VEILED = 128;
const int TINT_COHORTS = 256, TINT_QUIRKS = 64, TINT_YOUTHS = 12, TINT_CHARGED = 13;
const float TINT_UNDER_OPACITY = 100.0, DOT_RADIUS_STEPS = 200.0, PLACE_STEPS = 65535.0;

uniform sampler2D u_tints;
uniform int u_tables[9];
uniform vec4 u_dot_box;
uniform float u_dot_veil;

layout(location = 0) in vec2 a_id;     // its low half, and its high
layout(location = 1) in vec4 a_nature; // kind and speed, flags, growth and radius
layout(location = 2) in vec4 a_state;  // age, doze, dye and delay
layout(location = 3) in vec2 a_place;

vec3 tint_row(int table, int row) {
    int index = u_tables[table] + row;
    return texelFetch(u_tints, ivec2(index & 255, index >> 8), 0).rgb;
}

vec3 wash(vec3 colour, int table, int row) {
    return colour * tint_row(table, 2 * row) + tint_row(table, 2 * row + 1);
}

vec2 dot_position() { return mix(u_dot_box.xy, u_dot_box.zw, a_place / PLACE_STEPS); }

// 0 if it is not drawn.
float dot_radius() {
    vec2 room = min(a_place, PLACE_STEPS - a_place);
    return min(room.x, room.y) > 0.0 ? a_nature.w / DOT_RADIUS_STEPS : 0.0;
}

vec3 colour_from_birth(int kind) {
    uint id = uint(a_id.x) | uint(a_id.y) << 16, bits = (id - 1u) * 0x9e3779b1u;
    int cohort = int(sqrt(abs(float(int(id)))) + 0.5) & (TINT_COHORTS - 1);
    return tint_row(TABLE_COHORTS, kind * TINT_COHORTS + cohort) +
           tint_row(TABLE_QUIRKS, kind * TINT_QUIRKS + int(bits * bits >> 26));
}

// With straight alpha.
vec4 dot_colour() {
    ivec4 nature = ivec4(a_nature), state = ivec4(a_state);
    int kind = nature.x & 7, speed = nature.x >> 3, flags = nature.y;
    bool has_dyes = u_tables[TABLE_DYES] >= 0, is_dyed = has_dyes && state.z > 0;
    int youth = has_dyes || kind > 0 ? 0 : min(state.z, TINT_YOUTHS - 1);
    int growth = kind == 0 ? nature.z : (flags & DOT_FED) * TINT_CHARGED;

    vec3 colour = colour_from_birth(kind);
    if (speed > 0) colour = wash(colour, TABLE_SPEEDS, speed);
    if (is_dyed) colour = tint_row(TABLE_DYES, state.z) + 0.1 * colour;
    if (has_dyes) colour *= tint_row(TABLE_PULSES, state.w);
    if (state.y > 0) colour = wash(colour, TABLE_DOZES, state.y);
    if (!is_dyed && (youth + growth > 0 || state.x < 255))
        colour = wash(wash(wash(colour, TABLE_YOUTHS, youth), TABLE_GROWTHS, growth), TABLE_AGES, state.x);
    float opacity = (flags & DOT_UNDER) != 0 && !is_dyed ? TINT_UNDER_OPACITY : 255.0;
    return clamp(vec4(colour, (flags & DOT_VEILED) != 0 ? opacity * u_dot_veil : opacity) / 255.0, 0.0, 1.0);
}
#endif
