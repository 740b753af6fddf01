// Unpacks a CellDot, and looks up its colour as tint_four does in cell_looks.c.
#ifdef VERTEX
const int TABLE_COHORTS = 0, TABLE_QUIRKS = 1, TABLE_SPEEDS = 2, TABLE_DYES = 3, TABLE_PULSES = 4,
          TABLE_DOZES = 5, TABLE_YOUTHS = 6, TABLE_GROWTHS = 7, TABLE_AGES = 8;
const float DOT_RADIUS_STEPS = 200.0;

uniform sampler2D u_tints;
uniform int u_tables[9];
uniform vec4 u_dot_box;

layout(location = 0) in vec2 a_place;
layout(location = 1) in vec4 a_nature; // cohort, kind, quirk and youth
layout(location = 2) in vec4 a_state;  // age, doze, growth and speed
layout(location = 3) in vec4 a_finish; // dye, delay, radius and opacity

vec3 tint_row(int table, float row) {
    int index = u_tables[table] + int(row);
    return texelFetch(u_tints, ivec2(index & 255, index >> 8), 0).rgb;
}

vec3 wash(vec3 colour, int table, float row) {
    return colour * tint_row(table, 2.0 * row) + tint_row(table, 2.0 * row + 1.0);
}

vec2 dot_position() { return mix(u_dot_box.xy, u_dot_box.zw, a_place); }
float dot_radius() { return a_finish.z / DOT_RADIUS_STEPS; }

// With straight alpha.
vec4 dot_colour() {
    vec3 colour = tint_row(TABLE_COHORTS, 256.0 * a_nature.y + a_nature.x) +
                  tint_row(TABLE_QUIRKS, 64.0 * a_nature.y + a_nature.z);
    if (a_state.w > 0.0) colour = wash(colour, TABLE_SPEEDS, a_state.w);
    if (a_finish.x > 0.0) colour = tint_row(TABLE_DYES, a_finish.x) + 0.1 * colour;
    colour = wash(colour * tint_row(TABLE_PULSES, a_finish.y), TABLE_DOZES, a_state.y);
    if (a_nature.w + a_state.z > 0.0 || (a_state.x < 255.0 && a_finish.x == 0.0)) {
        colour = wash(wash(colour, TABLE_YOUTHS, a_nature.w), TABLE_GROWTHS, a_state.z);
        colour = wash(colour, TABLE_AGES, a_state.x);
    }
    return clamp(vec4(colour, a_finish.w) / 255.0, 0.0, 1.0);
}
#endif
