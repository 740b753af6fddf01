in vec2 v_uv;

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
    vec2 ray = ray_at(v_uv * u_canvas_px), off_centre = ray + vec2(0.12, 0.16);
    Ambience ambience = Ambience(exp(-1.1 * dot(off_centre, off_centre)), 0.0, 0.0);
    if (effect(EFFECT_WATER) > 0.0) {
        ambience.beams = shafts(ray);
        if (u_quality > 0) ambience.clouds = murk(ray, 0) + murk(ray, 3);
    }
    o_colour = ambience_pack(ambience);
}
