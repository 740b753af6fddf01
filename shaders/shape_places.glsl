// The first part of the shapes' fragment shader: places in the water. Each function takes a point in radii
// and a pixel's width in radii, and returns a premultiplied colour.
in vec4 v_place, v_colour;
in vec2 v_kind;

#define RADIUS v_place.z
#define AMOUNT v_place.w
#define COLOUR v_colour.rgb
#define VARIANT floor(v_kind.y + 0.5)

vec3 pale(float share) { return mix(COLOUR, vec3(1), share); }

vec4 noise_at(vec2 uv, float uv_per_px) {
    return textureLod(u_noise, uv + VARIANT * vec2(0.37, 0.61), log2(uv_per_px * 512.0));
}

// Clockwise from the top, 0 to 1.
float turns_of(vec2 p) { return fract(atan(p.x, -p.y) / TAU); }

// From the first `share` of a circle.
float arc_distance(vec2 p, float radius, float share) {
    if (turns_of(p) <= share) return abs(length(p) - radius);
    return min(distance(p, vec2(0, -radius)), distance(p, radius * direction(TAU * (share - 0.25))));
}

// A scatter of twinkling points, one to a tile, of which `share` are lit.
float specks(vec2 p, float tiles, float share, float size, float px) {
    vec3 random = hash3(vec3(floor(p * tiles), VARIANT));
    vec2 centre = 0.17 + 0.66 * random.xy + 0.05 * direction(u_seconds * 0.9 + random.x * 40.0);
    float away = length(fract(p * tiles) - centre), radius = size * (0.3 + fract(random.y * 19.0)),
          blur = px * tiles;
    float speck = fill(away - 0.7 * radius, blur + 0.8 * radius) * min(radius / blur, 1.0) +
                  0.25 * fade(0.0, 0.13, away);
    return speck * saturate((share - random.z) * 8.0) *
           (0.75 + 0.25 * sin(u_seconds * 3.0 + random.y * 50.0));
}

// Motes that stream out from the middle along rays, or in toward it if `speed` is negative.
float motes(vec2 p, float rays, float speed, float share, float px) {
    float around = turns_of(p) * rays, r = length(p);
    vec3 random = hash3(vec3(floor(around), VARIANT, rays));
    float life = fract(u_cycle * floor(speed * (1.0 + random.x)) + random.y), at = 0.25 + life;
    float away = length(vec2((fract(around) - 0.5) * TAU * r / rays, r - at)),
          size = 0.008 + 0.012 * random.x;
    float mote = fill(away - size, px) * min(square(size / px), 1.0) + 0.3 * bell(away / (2.5 * size));
    return mote * sin(PI * life) * saturate((share - random.z) * 6.0);
}

// The meniscus of a drop: bright glass, with faint fringes inside it and darkness beyond.
vec4 wall(vec2 p, float px) {
    float r = length(p), scale = min(1.0, 60.0 / RADIUS + 0.25), away = (r - 1.0) / scale;
    px /= scale;
    float lamp = 0.7 + 0.3 * cos(2.0 * (atan(p.y, p.x) - 0.95)), outside = 1.0 - fill(away, px);
    vec3 fringe = shift_hue(COLOUR, 0.7 * sin(away * 70.0));
    vec3 light = pale(0.5) * (line(away - 0.002, 0.002, px) * 0.8 + line(away - 0.03, 0.001, px) * 0.3);
    light += (1.0 - outside) *
             (COLOUR * 0.13 * exp(min(away, 0.0) * 9.0) + fringe * 0.2 * exp(min(away, 0.0) * 45.0));
    light += outside * fringe * (0.3 * exp(-max(away, 0.0) * 50.0) + 0.07 * exp(-max(away, 0.0) * 9.0));
    return vec4(light * lamp, outside * 0.3 * fade(0.0, 3.0, away));
}

vec4 membrane(vec2 p, float px) {
    float around = atan(p.y, p.x), r = length(p);
    p /= 1.0 + 0.006 * sin(5.0 * around + u_seconds * 1.1) + 0.004 * sin(9.0 * around - u_seconds * 1.7);
    float away = arc_distance(p, 1.0, AMOUNT), closed = smoothstep(0.85, 1.0, AMOUNT);
    float tip = distance(p, direction(TAU * (AMOUNT - 0.25)));
    vec3 light = pale(0.5) * line(away, 0.006, px) * 0.8 +
                 COLOUR * (0.5 * exp(-away * 30.0) + 0.16 * exp(-away * 9.0));
    light += COLOUR * closed * fill(length(p) - 1.0, px) * 0.3 * exp(min(r - 1.0, 0.0) * 6.0);
    light += pale(0.7) * exp(-tip * 28.0) * 1.4 * (1.0 - closed);
    return vec4(light * smoothstep(0.0, 0.01, AMOUNT), 0);
}

// A welling of light, with ripples that spread and meals that drift out of it.
vec4 spring(vec2 p, float px) {
    float r = length(p), plenty = 0.65 + 0.35 * AMOUNT;
    float bent = r + 0.14 * (noise_at(p * 0.09 + u_cycle * vec2(5, 3), px * 0.09).r - 0.5) * r;
    float behind = (fract(bent * 3.0 - u_cycle * 190.0) - 0.8) / 3.0;
    float ripple = 0.3 * bell(behind * (behind < 0.0 ? 12.0 : 32.0));
    float rays = smoothstep(0.35, 0.75, noise_at(p / (r + 0.01) * 0.3 + u_cycle * 9.0, 0.006).g);
    vec3 light =
        deepen(COLOUR) * (0.4 * bell(r * 1.7) + 0.2 * rays * smoothstep(0.0, 0.4, r) * bell(r * 1.15));
    light += COLOUR * (ripple * smoothstep(0.1, 0.4, r) * fade(0.35, 1.05, r) + 0.25 * bell(r * 3.0));
    light += pale(0.55) * (0.4 * bell(r * 6.0) + 0.9 * (motes(p, 19.0, 70.0, 0.25 + AMOUNT, px) +
                                                        motes(p, 29.0, 50.0, AMOUNT, px)));
    float dots = length(vec2((fract(turns_of(p) * 48.0 - u_cycle * 100.0) - 0.5) * TAU / 48.0, r - 1.0));
    return vec4(light * plenty + pale(0.25) * 0.55 * line(dots, 0.011, px), 0.6 * bell(r));
}

// A whirlpool of filaments around a bright core, in a pored envelope. The gate's arc runs outside it.
vec4 nucleus(vec2 p, float px) {
    float r = length(p), around = turns_of(p), inside = fill(r - 1.0, px);
    vec2 wound = turn(p, direction(2.6 * r + u_seconds * 0.2));
    vec4 strands = noise_at(wound * 0.16, px * 0.3);
    float breath = 1.0 + 0.08 * sin(u_seconds * 1.4);
    vec3 light = inside * shift_hue(COLOUR, 0.6 * (r - 0.5)) *
                 (0.04 + 0.22 * smoothstep(0.35, 0.8, strands.r) + 0.3 * exp(-strands.b * 9.0) * r +
                  0.45 * exp(min(r - 1.0, 0.0) * 9.0));
    light += COLOUR * 0.55 * bell(r * 2.6 / breath) + pale(0.7) * 0.8 * bell(r * 6.0 / breath);
    float pores = smoothstep(0.06, 0.1 + 3.0 * px, abs(fract(around * 14.0 + u_cycle * 20.0) - 0.5));
    light += pale(0.5) * (line(r - 1.0, 0.01, px) * 0.5 + line(r - 0.94, 0.005, px) * 0.25) *
             mix(0.25, 1.0, pores);
    light += COLOUR * (1.0 - inside) * 0.3 * exp(-max(r - 1.0, 0.0) * 4.5) +
             pale(0.5) * 0.7 * motes(p * 0.8, 23.0, -80.0, 1.0, px * 0.8);
    float gate = arc_distance(p, 1.2, AMOUNT), begun = smoothstep(0.0, 0.01, AMOUNT);
    light += pale(0.6) * (line(r - 1.2, 0.004, px) * 0.22 +
                          begun * (0.8 * line(gate, 0.02, px) + 0.25 * exp(-gate * 14.0)));
    return vec4(light, inside * 0.55);
}

// A pool of sun, with the net of caustics that a rippled surface throws.
vec4 sunlight(vec2 p, float px) {
    float r = length(p), scale = 0.006 * RADIUS + 0.08;
    vec2 bend = (noise_at(p * scale * 1.3 + u_cycle * vec2(9, 5), px * scale * 1.3).rg - 0.5) * 0.09;
    float first = exp(-noise_at(p * scale * 1.6 + bend, px * scale * 1.6).b * 6.0);
    float second = exp(
        -noise_at(turn(p, direction(1.0)) * scale * 2.3 - bend + u_cycle * 6.0, px * scale * 2.3).b * 5.0);
    float caustics = square(0.55 * first + 0.5 * second) * fade(0.55, 1.05, r);
    float beams =
        smoothstep(0.3, 0.8, noise_at(vec2(dot(p, vec2(0.83, -0.55)) * 0.3, u_cycle * 8.0), 0.008).r);
    vec3 light = deepen(COLOUR) * (0.14 + 0.1 * beams) * fade(0.1, 1.4, r) + COLOUR * 0.14 * bell(r * 1.5);
    light += pale(0.3) * (0.5 * caustics + 0.3 * line(r - 1.0, 0.6 * px, px));
    // Once it fills the screen it is only the ground, and steps back.
    return vec4(light, 0.3 * fade(0.5, 1.2, r)) *
           mix(1.0, 0.5, smoothstep(0.1, 0.6, 1.0 / (px * u_canvas_px.y)));
}

// Dark crust, split by glowing cracks around a hot throat.
vec4 vent(vec2 p, float px) {
    float r = length(p);
    vec4 crust = noise_at(p * 0.22, px * 0.22);
    float throb = 0.8 + 0.2 * sin(u_seconds * 1.7 - r * 5.0), ragged = r + 0.5 * (crust.r - 0.5);
    float cracks = exp(-crust.b * (9.0 + 22.0 * r)) * fade(0.3, 1.0, ragged);
    vec3 hot = shift_hue(COLOUR, 0.45) + 0.2;
    vec3 light = mix(COLOUR, hot, fade(0.1, 0.6, r)) * cracks * throb + hot * bell(ragged * 4.5) * throb;
    light += COLOUR * (0.2 * bell(r * 1.1) + 0.2 * line(r - 1.0, 0.7 * px, px)) +
             hot * motes(p, 17.0, 130.0, 1.0, px) * 0.8;
    return vec4(light, 0.6 * fade(0.5, 0.95, ragged));
}

// A bed of crystals, whose facets catch the light in turn.
vec4 minerals(vec2 p, float px) {
    float r = length(p);
    vec3 light = COLOUR * (0.12 * fade(0.3, 1.3, r) + 0.25 * line(r - 1.0, 0.6 * px, px));
    for (int bed = 0; bed < 2; bed++) {
        float tiles = bed == 0 ? 3.1 : 5.7;
        vec2 q = turn(p, direction(float(bed) + 0.4)) * tiles;
        vec3 random = hash3(vec3(floor(q), VARIANT + float(bed) * 300.0));
        float size = (0.24 + 0.2 * random.z) * fade(0.6, 1.0, length(floor(q) + 0.5) / tiles);
        vec2 local = turn(fract(q) - 0.5 - (random.yz - 0.5) * (0.9 - 2.0 * size), direction(random.x * TAU));
        float away = max(abs(local.y) - 0.42 * size, (abs(local.x) + abs(local.y) - size) * 0.707);
        float gleam = square(0.5 + 0.5 * sin(u_seconds * 0.8 + random.y * 40.0 + 2.0 * step(0.0, local.y)));
        light += smoothstep(0.03, 0.1, size) *
                 (shift_hue(COLOUR, random.y - 0.5) * fill(away, px * tiles) * (0.1 + 0.32 * gleam) +
                  pale(0.4) * 0.45 * line(away, 0.008, px * tiles));
    }
    return vec4(light, 0);
}

vec4 food(vec2 p, float px) {
    float r = length(p), share = sqrt(saturate(AMOUNT)) * fade(0.3, 1.1, r),
          tiles = clamp(RADIUS * 0.9, 3.0, 16.0);
    vec2 stirred = turn(p, direction(u_seconds * 0.05));
    float crumbs =
        specks(stirred, tiles, share * 0.8, 0.085, px) +
        0.6 * specks(turn(p, direction(0.5 - u_seconds * 0.03)), tiles * 1.7, share * 0.8, 0.085, px);
    return vec4(pale(0.12) * crumbs * 1.1 + deepen(COLOUR) * 0.14 * sqrt(saturate(AMOUNT)) * bell(r * 1.5),
                0);
}

// A bloom: a billowing cloud, marbled by its own slow swirl, and thick with specks.
vec4 algae(vec2 p, float px) {
    float r = length(p);
    vec2 wound = turn(p, direction(1.1 * r - u_seconds * 0.12));
    vec4 cloud = noise_at(wound * 0.13 + u_cycle * vec2(3, 2), px * 0.2);
    float body = fade(0.45, 1.3, r + 0.5 * (cloud.r - 0.5));
    float crumbs = specks(wound, 9.0, AMOUNT * body, 0.09, px) + 0.6 * specks(wound.yx, 17.0, body, 0.09, px);
    vec3 light = shift_hue(COLOUR, 0.9 * (cloud.g - 0.5)) * body *
                 (0.12 + 0.3 * smoothstep(0.3, 0.8, cloud.g) + 0.16 * exp(-cloud.b * 7.0));
    return vec4(light + pale(0.3) * 0.7 * crumbs, 0.4 * body);
}
