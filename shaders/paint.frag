#version 330 core

// Textures and targets hold premultiplied colour.
uniform sampler2D source;

in vec2 uv;
flat in vec4 tint;

out vec4 color;

void main() {
    color = texture(source, uv) * tint;
}
