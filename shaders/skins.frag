// A body under a dark-field lamp: a bright pellicle round clear, grainy flesh, and a vacuole for a belly.
uniform sampler2D u_atlas;
uniform float u_lively; // 0 while motion is reduced

in vec4 v_point, v_scale;
in vec2 v_lamp;

const float SKIN_LEVEL = 0.66, BELLY_LEVEL = 0.6;

vec4 sum_at(vec2 texel) {
    return textureLod(u_atlas, texel / vec2(textureSize(u_atlas, 0)), 0.0) * MOST_LEVEL;
}

// Of the whole body, and of its belly.
vec2 levels(vec4 sum) { return vec2(sum.a, sum.a - sum.r - sum.g - sum.b); }

vec4 noise_at(vec2 place, float units, float px) {
    float texels = float(textureSize(u_noise, 0).x);
    return textureLod(u_noise, place / units + v_scale.z * vec2(7, 13), max(log2(px * texels / units), 0.0));
}

// Clouds, a fine foam and two depths of granules, which stream slowly past each other.
vec3 cytoplasm(vec3 colour, vec3 pale, float px) {
    vec2 place = v_point.xy, flow = vec2(u_cycle * u_lively, 0);
    vec4 cloud = noise_at(place + flow * 26.0 * 6.0, 26.0, px);
    vec3 light = deepen(colour) * 0.34 * smoothstep(0.35, 0.75, cloud.r);
    if (u_quality == 0 || px > 0.45) return light;
    place += (cloud.rg - 0.5) * 1.4;
    vec4 near = noise_at(place + flow * 15.0 * 8.0, 15.0, px),
         far = noise_at(place.yx - flow * 8.0 * 9.0, 8.0, px);
    float sharp = 0.03 + 1.2 * px, dense = smoothstep(0.3, 0.65, cloud.g);
    vec3 grain = colour * 0.13 * exp(-near.b * 9.0) +
                 shift_hue(pale, 0.7) * 0.42 * dense * fade(-sharp, sharp, 0.55 - near.a) +
                 colour * 0.3 * fade(-2.0 * sharp, 2.0 * sharp, 0.52 - far.a);
    return light + grain * fade(0.15, 0.45, px);
}

// Fine ridges run from head to tail, and crowd together where the skin curves away.
float ribs(float level, float px) {
    float around = v_point.y * (1.0 + 0.5 * exp(1.0 - 1.5 * level)) + 0.12 * v_point.x;
    return square(square(0.5 + 0.5 * cos(around * 9.0))) * fade(0.05, 0.14, px);
}

void main() {
    vec4 sum = sum_at(v_point.zw);
    if (sum.a < 0.01) discard;
    float px = v_scale.y, span = max(0.3 * v_scale.x, 0.5);
    vec2 level = levels(sum);
    vec2 along = (levels(sum_at(v_point.zw + vec2(span, 0))) - levels(sum_at(v_point.zw - vec2(span, 0))));
    vec2 across = (levels(sum_at(v_point.zw + vec2(0, span))) - levels(sum_at(v_point.zw - vec2(0, span))));
    vec2 slope = vec2(along.x, across.x) * v_scale.x / (2.0 * span),
         belly_slope = vec2(along.y, across.y) * v_scale.x / (2.0 * span);
    // In units, and true only near the edges, where it matters.
    float away = (SKIN_LEVEL - level.x) / max(length(slope), 0.4);
    float belly_away = (BELLY_LEVEL - level.y) / max(length(belly_slope), 0.4);
    float inside = fill(away, px), hollow = fill(belly_away, px), depth = max(level.x - SKIN_LEVEL, 0.0);

    vec3 colour = sum.rgb + 0.002 * vec3(0.6, 0.7, 1);
    colour /= max(colour.r, max(colour.g, colour.b));
    float lamp = -dot(slope, v_lamp) / (length(slope) + 0.15), afar = smoothstep(0.15, 0.9, px);
    vec3 rim = shift_hue(colour, -0.4 * lamp), pale = mix(rim, vec3(0.85, 0.95, 1), 0.55);

    // Light scatters in the thickness of the skin, which gives every kind the same pearly cast.
    vec3 pearl = shift_hue(vec3(0.4, 0.7, 1), 0.5 * lamp + 0.6 * depth - 0.5);
    vec3 flesh = deepen(colour) * (0.08 + 0.22 * afar) + rim * (0.4 + 0.14 * lamp) * exp(-depth * 2.6) +
                 pearl * (0.035 + (0.17 + 0.1 * lamp) * exp(-depth * 1.7)) +
                 cytoplasm(colour, pale, px) * smoothstep(0.1, 0.8, depth);
    flesh += pale * 0.13 * ribs(level.x, px) * exp(-depth * 0.8);
    flesh += pale * 0.22 * line(away + 0.24, 0.02, px);
    flesh += pale * 0.3 * bell((depth - 0.42) / 0.12) * smoothstep(0.55, 0.85, lamp) * (1.0 - afar);

    float belly_lamp = dot(belly_slope, v_lamp) / (length(belly_slope) + 0.15);
    vec3 water = mix(colour, vec3(0.45, 0.85, 1), 0.65);
    vec3 vacuole = water * (0.04 + (0.26 + 0.2 * belly_lamp) * exp(min(belly_away, 0.0) * 3.5));
    vec3 light = mix(flesh, vacuole, hollow) * inside;
    light += mix(water, vec3(1), 0.3) * (0.55 - 0.2 * belly_lamp) * line(belly_away, 0.03 + 0.2 * px, px);
    light += pale * (0.68 + 0.25 * lamp) * line(away, 0.03 + 0.45 * min(px, 0.9), px);

    // A glow and a shadow lift it off whatever it swims over.
    float near = saturate(level.x / SKIN_LEVEL) * (1.0 - inside);
    light += mix(deepen(rim), pearl, 0.3) * 0.3 * near * near;
    float cover = inside * (1.0 - hollow) * 0.8 + 0.5 * afar * sqrt(near);
    o_colour = vec4(light, cover) * v_scale.w * layer_mask();
}
