#version 330 core

// The "overlay" blend mode, which fixed-function blending cannot express. The result is blended as ordinary alpha.
uniform sampler2D source;
uniform sampler2D backdrop;

in vec2 uv;
flat in vec4 tint;

out vec4 color;

void main() {
    vec4 top = texture(source, uv) * tint;
    vec4 below = texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0);
    vec3 s = top.rgb / max(top.a, 1e-6);
    vec3 b = below.rgb / max(below.a, 1e-6);
    vec3 blended = mix(2.0 * s * b, 1.0 - 2.0 * (1.0 - s) * (1.0 - b), step(0.5, b));
    color = vec4(mix(s, blended, below.a) * top.a, top.a);
}
