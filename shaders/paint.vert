#version 330 core

// Positions are pixels of the target. Row 0 is the top of the picture, and is stored first.
uniform vec2 targetSize;

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texturePosition;
layout(location = 2) in vec4 premultipliedTint;

out vec2 uv;
flat out vec4 tint;

void main() {
    uv = texturePosition;
    tint = premultipliedTint;
    gl_Position = vec4(position / targetSize * 2.0 - 1.0, 0.0, 1.0);
}
