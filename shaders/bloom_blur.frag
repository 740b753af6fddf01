// One step down or up the bloom's pyramid.
uniform sampler2D u_source;
uniform float u_floor; // light below this does not spill
uniform float u_share; // of the result, when it is blended over another level

in vec2 v_uv;

void main() {
    vec2 texel = 1.0 / vec2(textureSize(u_source, 0));
    vec2 a = vec2(1.2, 0.5) * texel, b = vec2(-0.5, 1.2) * texel;
    vec3 sum = texture(u_source, v_uv + a).rgb + texture(u_source, v_uv - a).rgb +
               texture(u_source, v_uv + b).rgb + texture(u_source, v_uv - b).rgb;
    if (any(isnan(sum))) sum = vec3(0); // one bad pixel would otherwise spread over the whole picture
    o_colour = vec4(max(sum * 0.25 - u_floor, 0.0), 1) * u_share;
}
