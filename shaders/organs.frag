// Each organ has a shape of its own, so that the kinds stay apart in greyscale: Stems are round, Leaves are
// blades and grains, Muscles are striped, Shells are straight, and Nerves are stars and eyes.
uniform float u_lively; // 0 while motion is reduced

in vec4 v_point, v_colour, v_self;

#define AIM v_point.zw
#define SEED v_self.y
#define QUIRK v_self.z
#define PX v_self.w
#define COLOUR v_colour.rgb
#define CLOCK (u_seconds * u_lively)

vec3 pale(float share) { return mix(COLOUR, vec3(1), share); }
float vigour() { return 0.3 + 0.7 * min(STRENGTH, 1.0) + 0.2 * max(STRENGTH - 1.0, 0.0); }

// 1 where a pattern of that period can be seen, and 0 where it is too fine.
float resolved(float period) { return fade(0.2 * period, 0.5 * period, PX); }

// A clear drop, which is brightest edge on.
float droplet(float away, float radius) {
    return fill(away, PX) * (0.18 + 0.55 * exp(min(away, 0.0) * 4.0 / radius)) + 0.4 * line(away, 0.015, PX);
}

vec4 mouth(vec2 p) {
    float radius = (0.13 + 0.2 * SEED) * (1.0 + 0.2 * ACTIVITY * sin(PHASE));
    return vec4(pale(0.3) * droplet(length(p + vec2(0.15, 0)) - radius, radius) * 0.7 * vigour(), 0);
}

// An egg, whose yolk swells, warms and pinches in two as its turn to bud comes.
vec4 womb(vec2 p) {
    float ripe = AIM.x * AIM.x, radius = (0.26 + 0.22 * SEED + 0.36 * min(STRENGTH, 1.2)) + 0.42 * ripe;
    vec2 q = turn(p, direction(TAU * QUIRK + 0.2 * CLOCK));
    float egg = length(q * vec2(0.92, 1.08)) - radius;
    float yolk =
        length(vec2(abs(q.x + 0.1 * (1.0 - ripe)) - 0.42 * radius * smoothstep(0.4, 1.0, ripe), q.y)) -
        0.36 * radius;
    vec3 warm = mix(pale(0.3), vec3(1.25, 0.8, 0.65), max(ripe, 0.35 * min(STRENGTH, 1.0)));
    vec3 light = pale(0.2) * droplet(egg, radius) * 0.62 +
                 warm * (0.6 * fill(yolk, PX + 0.06) + 0.3 * ripe * bell(length(p) / radius));
    return vec4(light * max(vigour(), ripe), 0.3 * fill(egg, PX));
}

// Chloroplasts, which circle slowly.
vec4 vein(vec2 p) {
    vec2 q = turn(p, direction(TAU * SEED + CLOCK * (QUIRK < 0.5 ? 0.2 : -0.3)));
    float third = floor(atan(q.y, q.x) * 3.0 / TAU + 0.5);
    vec3 own = hash3(vec3(third, SEED * 1024.0, 1));
    q = turn(unturn(q, direction(third * TAU / 3.0)) - vec2(0.48 + 0.25 * own.x, 0), direction(3.0 * own.y));
    float grain = length(q * vec2(0.72, 1.15)) - 0.17 - 0.1 * own.z;
    float lit = min(STRENGTH, 1.0), pulse = 0.8 + 0.2 * sin(PHASE);
    vec3 light = shift_hue(COLOUR, 0.6 * own.x - 0.5) * (0.3 * fill(grain, PX) + 0.4 * droplet(grain, 0.2));
    return vec4(light * mix(0.35, 1.0, lit) + COLOUR * 0.26 * lit * pulse * bell(length(p) * 1.4),
                0.3 * fill(grain, PX));
}

vec4 frond(vec2 p) {
    float extent = (2.4 + 2.7 * min(STRENGTH, 1.0)) * (0.85 + 0.3 * SEED),
          along = saturate((p.x - 0.2) / extent);
    float sway =
        0.55 * sin(CLOCK * 1.3 + 5.0 * QUIRK - 2.0 * along) + 0.3 * ACTIVITY * sin(PHASE - 3.0 * along);
    float aside = abs(p.y - (sway + 0.6 * (QUIRK - 0.5)) * along * along);
    float half_width = (0.35 + 0.4 * min(STRENGTH, 1.0)) * sin(PI * along) * (1.15 - 0.4 * along);
    float away = max(aside - half_width, abs(p.x - 0.2 - 0.5 * extent) - 0.5 * extent),
          blade = fill(away, PX);
    float ribs = smoothstep(0.5, 1.0, cos((p.x - 1.3 * aside) * 13.0)) * resolved(0.48);
    vec3 colour = shift_hue(COLOUR, -0.5 * along);
    vec3 light = deepen(colour) * blade * (0.3 + 0.25 * ribs + 0.25 * exp(min(away, 0.0) * 7.0)) +
                 pale(0.35) * (0.55 * line(away, 0.02 + 0.15 * PX, PX) +
                               0.5 * blade * line(aside, 0.045 * (1.0 - along), PX));
    return vec4(light * vigour(), 0.55 * blade) +
           0.6 * vein(p * 1.15) * (1.0 - blade) * fade(0.8, 1.0, length(p));
}

// A bundle of striped fibres, which shortens and thickens as it pulls.
vec4 muscle(vec2 p, float half_length, float pull) {
    p *= vec2(1.0 + 0.22 * pull, 1.0 - 0.25 * pull);
    float girth = max(1.0 - square(p.x / half_length), 0.0), across = p.y / (0.66 * girth + 1e-3);
    float bundle = fill(abs(p.y) - 0.66 * girth, PX + 0.1) * smoothstep(0.0, 0.35, girth);
    float fibres = mix(0.5, 0.5 + 0.5 * cos(across * 7.5), resolved(0.5));
    float bands = mix(0.5, 0.5 + 0.5 * cos(p.x * 19.0 + 2.0 * across * across), resolved(0.33));
    vec3 light =
        mix(deepen(COLOUR), pale(0.35), fibres * bands) * (0.12 + 0.42 * fibres) * (1.0 + 0.7 * pull);
    return vec4(light * (0.15 + 0.85 * vigour()), 0.2) * bundle;
}

vec4 tail(vec2 p) {
    float root = fill(length(p - vec2(0.85, 0)) - 0.14, PX + 0.05);
    return muscle(p + vec2(0.4, 0), 1.5, 0.25 * sin(PHASE)) + vec4(pale(0.6) * 0.6 * root * vigour(), 0);
}

vec4 pump(vec2 p) { return muscle(p, 1.9, min(STRENGTH, 1.0) * ACTIVITY * square(0.5 + 0.5 * sin(PHASE))); }

// Sparks fly from a tooth's point, and dust billows after them.
vec3 grindings(vec2 p) {
    vec3 light =
        vec3(1, 0.75, 0.4) * 0.9 * bell(length(p) * 1.3) * (0.75 + 0.25 * sin(CLOCK * 31.0 + 9.0 * SEED));
    for (int i = 0; i < 6; i++) {
        float time = u_cycle * u_lively * 1500.0 + SEED + float(i) / 6.0, age = fract(time);
        vec3 own = hash3(vec3(floor(time), i, SEED * 1024.0));
        vec2 q = unturn(p, direction((1.0 + 1.3 * own.x) * (i % 2 == 0 ? 1.0 : -1.0)));
        float flown = (2.0 + 2.4 * own.y) * sqrt(age);
        float streak = saturate(1.0 - (flown - q.x) / (1.5 - age));
        float spark = length(vec2(max(q.x - flown, 0.0), q.y));
        light += mix(vec3(1.8, 1.6, 1.1), vec3(1.4, 0.5, 0.1), age) * line(spark, 0.03 + 0.25 * PX, PX) *
                 streak * streak * (1.0 - age * age);
        light += vec3(0.3, 0.26, 0.24) * bell(distance(q, vec2(0.6 * flown, 0.4)) / (0.4 + 0.8 * age)) * age *
                 (1.0 - age) * 3.0;
    }
    return light;
}

// A glassy thorn with two facets.
vec4 tooth(vec2 p) {
    float extent = (2.1 + 1.7 * sqrt(STRENGTH)) * (0.9 + 0.2 * SEED);
    vec2 q = p - vec2(0.3 * smoothstep(0.2, 1.0, ACTIVITY) * sin(2.0 * PHASE + TAU * QUIRK), 0);
    float left = saturate(1.0 - q.x / extent),
          half_width = 0.62 * left * (0.45 + 0.55 * left) * min(vigour() + 0.2, 1.0);
    float away = max(abs(q.y) - half_width, max(q.x - extent, abs(q.y) * 0.8 - 0.5 - q.x)),
          thorn = fill(away, PX);
    vec3 light = COLOUR * thorn * (0.2 + 0.3 * fill(q.y, PX) + 0.45 * square(1.0 - left)) +
                 pale(0.5) * 0.6 * line(away, 0.02 + 0.1 * PX, PX);
    light *= vigour();
    if (ACTIVITY > 0.9) light += grindings(p - vec2(min(extent, 2.6), 0));
    return vec4(light, 0.6 * thorn);
}

vec4 bone(vec2 p) {
    vec2 q = abs(p);
    float away = max(q.y, dot(q, vec2(0.866, 0.5))) - 0.33;
    return vec4(pale(0.3) * (0.3 * fill(away, PX) + 0.6 * line(away, 0.035, PX)), 0.7 * fill(away, PX));
}

vec4 eye(vec2 p) {
    float radius = 0.62 + 0.3 * min(STRENGTH, 1.4), away = length(p -= vec2(0.2, 0)) - radius,
          ball = fill(away, PX);
    vec2 glance = 0.3 * vec2(sin(CLOCK * 0.7), sin(CLOCK * 0.43 + 1.0)) * (1.0 - length(AIM));
    vec2 q = p - (AIM + glance) * 0.36 * radius;
    float from_pupil = length(q) / radius, pupil = fill((from_pupil - 0.36) * radius, PX);
    float fibres = 0.12 * sin(atan(q.y, q.x) * 17.0) * resolved(0.25);
    vec3 iris = mix(deepen(COLOUR) * vec3(1, 0.55, 0.3), pale(0.15), smoothstep(0.35, 0.8, from_pupil)) *
                (0.9 + fibres);
    vec3 light =
        iris * ball * (1.0 - pupil) * (1.0 - 0.55 * exp(min(away, 0.0) * 7.0)) * min(vigour() + 0.15, 1.0);
    light += pale(0.6) * 0.6 * line(away, 0.025, PX) +
             fill(length(q - 0.17 * radius) - 0.1 * radius, PX) * resolved(0.5);
    return vec4(light + COLOUR * 0.2 * fade(0.0, 0.35, away) * (1.0 - ball), 0.95 * ball);
}

// A star, from which rings spread while it calls.
vec4 voice(vec2 p) {
    float r = length(p), arm = square(square(0.5 + 0.5 * cos(5.0 * atan(p.y, p.x) + TAU * SEED + 1.5 * r)));
    float age = fract(u_cycle * u_lively * 500.0 + SEED), flash = ACTIVITY * square(1.0 - age);
    float star = fill((r - 0.26 - 0.6 * arm * arm) * 0.6, PX);
    vec3 light =
        COLOUR * (0.42 * star + (0.16 + 0.5 * flash) * bell(r * 1.6)) + pale(0.7) * 0.6 * bell(r * 6.0);
    if (ACTIVITY > 0.9) light += COLOUR * 0.8 * flash * line(r - 0.4 - 2.7 * age, 0.04, PX);
    return vec4(light * vigour(), 0.3 * star);
}

vec4 strut(vec2 p) {
    float extent = AIM.x / SIZE, middle = 2.0 * p.x / extent - 1.0;
    float away = max(abs(p.y) - 0.06 - 0.14 * middle * middle, (abs(middle) - 0.75) * extent / 2.0);
    return vec4(pale(0.2) * (0.3 * fill(away, PX) + 0.3 * line(away, 0.018, PX)), 0.3 * fill(away, PX));
}

// A winding thread, along which beads of light run.
vec4 duct(vec2 p) {
    float along = saturate(p.x * SIZE / AIM.x);
    float away = length(vec2(p.x - along * AIM.x / SIZE,
                             p.y - 0.5 * (SEED - 0.5) * sin(PI * along) - 0.1 * sin(TAU * along)));
    float bead = bell((along - fract(u_cycle * u_lively * 400.0 + QUIRK)) * 5.0) * min(STRENGTH, 1.0);
    return vec4((pale(0.35) * line(away, 0.04, PX) * (0.45 + 0.7 * bead) +
                 COLOUR * (0.08 + 0.3 * bead) * bell(away * 6.0)) *
                    vigour(),
                0);
}

vec4 limb(int kind, vec2 p) {
    switch (kind) {
    case LIMB_MOUTH: return mouth(p);
    case LIMB_WOMB: return womb(p);
    case LIMB_FROND: return frond(p);
    case LIMB_VEIN: return vein(p);
    case LIMB_TAIL: return tail(p);
    case LIMB_PUMP: return pump(p);
    case LIMB_TOOTH: return tooth(p);
    case LIMB_BONE: return bone(p);
    case LIMB_EYE: return eye(p);
    case LIMB_VOICE: return voice(p);
    case LIMB_STRUT: return strut(p);
    default: return duct(p);
    }
}

void main() { o_colour = limb(int(v_self.x + 0.5), v_point.xy) * v_colour.a * layer_mask(); }
