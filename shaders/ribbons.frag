// `away` is a point's distance from the ribbon's middle line and `px` a pixel's width, both in units.
in vec4 v_rung, v_colour;
in vec3 v_ends;

#define ACROSS v_rung.x
#define HALF_WIDTH v_rung.y
#define ALONG v_rung.z
#define COLOUR v_colour.rgb

const float PATTERN_UNITS = 36.0;

vec3 pale(float share) { return mix(COLOUR, vec3(1), share); }

// From the nearest of `count` marks spread evenly along the pattern.
float from_mark(float along, float count) {
    return (fract(along * count / PATTERN_UNITS) - 0.5) * PATTERN_UNITS / count;
}

float chevrons(float count, float px) {
    float size = min(HALF_WIDTH * 0.36, 1.5) + px;
    float away = from_mark(ALONG + abs(ACROSS) * 0.9, count);
    float wake =
        away < 0.0 ? 0.2 * exp(away * 1.4 / size) * fade(0.3, 0.5, -away * count / PATTERN_UNITS) : 0.0;
    return (line(away * 0.74, 0.05 + 0.35 * px, px) + wake) * fade(0.6 * size, size, abs(ACROSS));
}

// Threads of light with bright heads, each in its own track across the lane.
float streaks(float px) {
    const float TRACK = 0.55;
    vec3 random = hash3(vec3(floor(ACROSS / TRACK), 3, 1));
    float life = fract(ALONG * (2.0 + floor(random.x * 2.0)) / PATTERN_UNITS + random.y);
    float thread = line((fract(ACROSS / TRACK) - 0.5) * TRACK, 0.02 + 0.035 * life, px);
    return mix(thread, 0.12, smoothstep(0.15, 0.4, px)) * pow(life, 4.0) * fade(0.96, 1.0, life) *
           (0.4 + random.z);
}

vec4 current(float away, float px) {
    float edge = away - HALF_WIDTH, inside = fill(edge, px), bank = exp(min(edge, 0.0) * 3.2 / HALF_WIDTH);
    float silk =
        textureLod(u_noise, vec2(ALONG / PATTERN_UNITS, ACROSS * 0.16), 1.0 + max(log2(px * 40.0), 0.0)).r;
    vec3 light = inside * COLOUR * (0.04 + 0.14 * bank * bank + 0.16 * smoothstep(0.35, 0.8, silk));
    light += inside * pale(0.3) *
             (0.55 * streaks(px) * fade(0.7, 1.0, away / HALF_WIDTH) + 0.6 * chevrons(4.0, px));
    light += pale(0.2) * line(edge, 0.02 + 0.35 * px, px) * 0.36 + COLOUR * (1.0 - inside) * 0.09;
    return vec4(light, 0.15 * inside);
}

// Smoke that curls along the lane and frays toward its edges, with motes down the middle.
vec4 trail(float away, float px) {
    float body = fade(0.25, 1.25, away / HALF_WIDTH), lod = 1.0 + max(log2(px * 9.0), 0.0);
    float curl = sin(ALONG * TAU / PATTERN_UNITS) * 0.25 * HALF_WIDTH;
    float smoke = textureLod(u_noise, vec2(ALONG / (4.0 * PATTERN_UNITS), (ACROSS + curl) * 0.02), lod).r;
    float strands =
        line(ACROSS + 2.4 * curl, 0.02 + 0.2 * px, px) + line(ACROSS - 2.4 * curl, 0.02 + 0.2 * px, px);
    vec3 light = COLOUR * (body * (0.1 + 0.2 * smoothstep(0.3, 0.8, smoke)) + 0.22 * strands);
    return vec4(light + pale(0.3) * 0.5 * chevrons(1.0, px), 0.3 * body);
}

vec4 preview(float away, float px) {
    float edge = away - HALF_WIDTH, inside = fill(edge, px);
    float dashes = fill(abs(from_mark(ALONG, px > 0.3 ? 6.0 : 18.0)) - (px > 0.3 ? 1.8 : 0.6), px);
    return vec4(pale(0.3) * line(edge, 0.04 + 0.55 * px, px) * dashes * 0.8 +
                    COLOUR * inside * (0.08 + 0.6 * chevrons(4.0, px)),
                0);
}

// A round tube, which bulges as each pulse passes.
vec4 vessel(float away, float px) {
    float behind = from_mark(ALONG, 1.0), pulse = bell(behind / (behind < 0.0 ? 7.0 : 2.5));
    float radius = HALF_WIDTH * (0.94 + 0.1 * pulse), edge = away - radius, inside = fill(edge, px);
    float height = sqrt(saturate(1.0 - square(away / radius)));
    vec4 blood =
        textureLod(u_noise, vec2(ALONG, ACROSS * 1.3) / PATTERN_UNITS, log2(px * 512.0 / PATTERN_UNITS));
    vec3 light = COLOUR * (0.16 + 0.5 * square(1.0 - height) + 0.5 * pulse * height + 0.2 * blood.r);
    light += pale(0.4) * smoothstep(0.48, 0.6, blood.a) * height * (0.3 + 0.5 * pulse);
    light += COLOUR * 0.55 * smoothstep(0.15, 0.8, px); // from afar, so that it does not read as a crack
    light = light * inside + COLOUR * (1.0 - inside) * (0.2 + 0.2 * pulse);
    light +=
        pale(0.35) * (0.6 * line(edge, 0.05 + 0.3 * px, px) + 0.25 * line(away - 0.8 * radius, 0.04, px));
    return vec4(light, 0.7 * inside);
}

vec4 plain_line(float away, float px) {
    float core = line(away, HALF_WIDTH, px);
    return vec4(COLOUR * (core * 0.8 + 0.25 * min(HALF_WIDTH / px, 1.0)), 0.3 * core);
}

void main() {
    float beyond_ends = max(-min(v_ends.x, v_ends.y), 0.0);
    float away = length(vec2(ACROSS, beyond_ends)), px = 1.0 / u_px_per_unit;
    int style = int(v_ends.z + 0.5);
    vec4 ribbon = style == RIBBON_CURRENT   ? current(away, px)
                  : style == RIBBON_PREVIEW ? preview(away, px)
                  : style == RIBBON_TRAIL   ? trail(away, px)
                  : style == RIBBON_VESSEL  ? vessel(away, px)
                                            : plain_line(away, px);
    // A current's ends dissolve, so that one which joins another flows into it.
    if (style == RIBBON_CURRENT || style == RIBBON_TRAIL)
        ribbon *= smoothstep(-HALF_WIDTH, HALF_WIDTH * 0.8, min(v_ends.x, v_ends.y));
    float glow = square(fade(HALF_WIDTH, v_rung.w, away));
    o_colour = ribbon * glow * v_colour.a * layer_mask();
}
