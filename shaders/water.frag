// Each pixel's ray passes through sheets of dust. A speck is blurred by its sheet's distance from the focus.
const int SHEETS = 6;
const float TILES_PER_REPEAT = 64.0;
const float FOCUS = 0.36; // the nearness at which dust is sharp

uniform vec4 u_sheets[SHEETS]; // scroll in tiles, tiles to a screen height, and nearness from 0 to 1
uniform vec4 u_deep, u_light;

float dust(vec2 ray, int index) {
    vec4 sheet = u_sheets[index];
    vec2 current = u_cycle * TILES_PER_REPEAT * vec2(index % 2, index % 3 == 0 ? 1 : 0) * 0.5;
    vec2 hit = ray * sheet.z + sheet.xy + current + float(index) * 0.37;
    vec3 random = hash3(vec3(mod(floor(hit), TILES_PER_REPEAT / 2.0), index));
    float px = sheet.z / u_canvas_px.y;
    float size = 0.004 + 0.012 * square(square(random.z));
    float blur = 0.3 * square(sheet.w - FOCUS) + 0.8 * px;
    float radius = size + blur;
    vec2 wander = abs(fract(u_cycle * vec2(13, 17) + random.zx) - 0.5) * 0.3;
    float away = length(fract(hit) - 0.2 - random.xy * 0.45 - wander);
    // Out of focus, a speck spreads into a disc with a faint bright edge, as through a real lens.
    float disc = fade(radius - 0.3 * blur - 1.2 * px, radius, away) * (0.75 + 0.4 * square(away / radius));
    float presence = smoothstep(0.0, 0.2, sheet.w) * fade(0.75, 1.0, sheet.w);
    return disc * presence * (0.35 + random.z) * min(size / radius, 0.7) * step(0.3, fract(random.x * 31.0));
}

// They fan out from a lamp beyond the top left corner, and drift across one another.
float shafts(vec2 ray) {
    vec2 from_lamp = ray - vec2(-1.6, -2.0);
    float across = from_lamp.x / from_lamp.y;
    float broad = textureLod(u_noise, vec2(across * 0.6 + u_cycle * 2.0, u_cycle * 3.0), 3.0).r;
    float fine = textureLod(u_noise, vec2(across * 1.6 - u_cycle * 4.0, u_cycle * 5.0), 3.0).g;
    return square(smoothstep(0.25, 0.8, 0.55 * broad + 0.45 * fine)) * exp(-1.3 * (length(from_lamp) - 1.95));
}

float murk(vec2 ray, int index) {
    vec4 sheet = u_sheets[index];
    vec2 hit = (ray * sheet.z + sheet.xy) / 32.0 + u_cycle + float(index) * 0.31;
    return (textureLod(u_noise, hit, 1.0).r - 0.5) * square(sin(PI * sheet.w));
}

void main() {
    vec2 ray = (pixel() - 0.5 * u_canvas_px) / u_canvas_px.y;
    float lit = exp(-1.1 * dot(ray + vec2(0.12, 0.16), ray + vec2(0.12, 0.16)));
    vec3 colour = u_deep.rgb * (0.55 + 0.65 * lit) + u_light.rgb * 0.035 * lit;
    if (effect(EFFECT_WATER) > 0.0) {
        float beams = shafts(ray), specks = 0.0, clouds = 0.0;
        int stride = u_quality >= 2 ? 1 : u_quality == 1 ? 2 : 3;
        for (int i = 0; i < SHEETS; i += stride) specks += dust(ray, i);
        if (u_quality > 0) clouds = murk(ray, 0) + murk(ray, 3);
        colour *= 1.0 + 0.9 * clouds;
        colour += u_light.rgb * beams * (0.27 + 0.25 * clouds);
        colour += mix(u_light.rgb, vec3(0.8, 0.9, 1), 0.35) * specks * (0.42 + 0.8 * beams);
    }
    o_colour = vec4(colour + dither(), 1) * u_deep.a * layer_mask();
}
