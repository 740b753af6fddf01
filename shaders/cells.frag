// A cell under a dark-field lamp, which lights whatever bends light and leaves the rest clear.
const vec2 LAMP = vec2(-0.55, -0.83);

// From close by, the stroke resolves into two leaflets with a row of beads between them.
float membrane(float away, vec2 way, float px) {
    float whole = line(away + 0.012, 0.012 + 0.12 * px, px);
    float close = resolved(0.005, px);
    if (close == 0.0) return whole;
    vec2 local = unturn(way, FACING);
    float around = atan(local.y, local.x) / TAU;
    float bead = length(vec2((fract(around * 260.0) - 0.5) * TAU / 260.0, away + 0.018)) - 0.0062;
    float leaflets = line(away + 0.003, 0.003, px) + 0.6 * line(away + 0.034, 0.002, px);
    return mix(whole, leaflets + 0.5 * fill(bead, px + 0.002) * IDENTITY + 0.22 * whole, close);
}

void main() {
    vec2 p = v_point.zw;
    vec2 pressed = pressed_distance(free_distance(p));
    float away = pressed.x / RADIUS, px = 1.0 / (u_px_per_unit * RADIUS);
    // A lobe leaves the far side of the waist to its sister, until the wall between them has closed.
    float share = PINCH > 0.0 && dot(p, AXIS) > OFFSET ? smoothstep(0.9, 1.0, PINCH) : 1.0;
    if (share == 0.0 || pressed.x > GLOW_REACH + 1.0 / u_px_per_unit) discard;

    vec3 colour = v_colour.rgb;
    vec2 from_centre = p - OFFSET * AXIS * IDENTITY;
    vec2 way = from_centre / (length(from_centre) + 1e-4);
    float lamp = dot(way, LAMP), depth = max(-away, 0.0), inside = fill(away, px);
    // The rim splits the light a little, as a soap film does.
    vec3 rim = shift_hue(colour, -0.34 * lamp) * (1.0 + 0.16 * lamp);

    vec3 body = deepen(colour) * (0.08 + 0.9 * min(px, 0.1) + 0.18 * WARMTH * (0.5 + depth));
    body += (rim * 0.48 * exp(-depth * 9.5) + deepen(rim) * 0.34 * exp(-depth * 3.6)) * effect(EFFECT_GLOW);
    body += colour * (1.0 - effect(EFFECT_GLOW)) * 0.2;
    if (inside > 0.0 && effect(EFFECT_INTERIOR) > 0.0) body += interior(p / RADIUS, depth, colour, px);
    float glint = bell((depth - 0.13) / (0.035 + px)) * smoothstep(0.8, 1.0, lamp) * resolved(0.1, px);
    body += mix(rim, vec3(1), 0.6) * 0.3 * glint * AWAKE * effect(EFFECT_LENS);

    float halo = square(fade(-GLOW_REACH, GLOW_REACH + 1e-4, pressed.x) * 2.0) * exp(-max(away, 0.0) * 3.2);
    vec3 light = body * inside + deepen(rim) * (0.38 + 0.14 * WARMTH) * halo * pressed.y * (1.0 - inside) *
                                     effect(EFFECT_GLOW);
    light += mix(rim, vec3(1), 0.35 * AWAKE) * membrane(away, way, px) * 0.52 * (0.5 + 0.5 * AWAKE) *
             effect(EFFECT_STROKE);

    vec4 cell = mix(plain_cell(colour, pressed.x, RADIUS), vec4(light, 0.86 * inside), u_detail);
    o_colour = cell * v_colour.a * share * layer_mask();
}
