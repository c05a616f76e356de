#include "viewer/gl/objects.hpp"

#include "model/base/error.hpp"

#include <glad/gl.h>

#include <fmt/core.h>

namespace tilescope::gl {
namespace {

void attach(const Object& program, Kind kind, std::string_view source) {
    const Object shader(kind);
    const char* text = source.data();
    const auto size = static_cast<GLint>(source.size());
    glShaderSource(shader.name(), 1, &text, &size);
    glCompileShader(shader.name());
    glAttachShader(program.name(), shader.name());
}

} // namespace

Object::Object(Kind kind) : kind_(kind) {
    switch (kind) {
    case Kind::Texture: glGenTextures(1, &name_); break;
    case Kind::Sampler: glGenSamplers(1, &name_); break;
    case Kind::Buffer: glGenBuffers(1, &name_); break;
    case Kind::VertexArray: glGenVertexArrays(1, &name_); break;
    case Kind::Framebuffer: glGenFramebuffers(1, &name_); break;
    case Kind::Program: name_ = glCreateProgram(); break;
    case Kind::VertexShader: name_ = glCreateShader(GL_VERTEX_SHADER); break;
    case Kind::FragmentShader: name_ = glCreateShader(GL_FRAGMENT_SHADER); break;
    }
}

Object::~Object() {
    switch (kind_) { // all of these ignore the name 0
    case Kind::Texture: glDeleteTextures(1, &name_); break;
    case Kind::Sampler: glDeleteSamplers(1, &name_); break;
    case Kind::Buffer: glDeleteBuffers(1, &name_); break;
    case Kind::VertexArray: glDeleteVertexArrays(1, &name_); break;
    case Kind::Framebuffer: glDeleteFramebuffers(1, &name_); break;
    case Kind::Program: glDeleteProgram(name_); break;
    case Kind::VertexShader:
    case Kind::FragmentShader: glDeleteShader(name_); break;
    }
}

Object makeTexture(Size size) {
    Object texture(Kind::Texture);
    glBindTexture(GL_TEXTURE_2D, texture.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

Object makeProgram(std::string_view vertexSource, std::string_view fragmentSource) {
    Object program(Kind::Program);
    attach(program, Kind::VertexShader, vertexSource);
    attach(program, Kind::FragmentShader, fragmentSource);
    glLinkProgram(program.name());
    GLint linked = GL_FALSE;
    glGetProgramiv(program.name(), GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 1024> log{};
        glGetProgramInfoLog(program.name(), log.size(), nullptr, log.data());
        throw Error(fmt::format("the OpenGL driver refuses a shader: {}", log.data()));
    }
    return program;
}

RenderTarget::RenderTarget(Size size) : size_(size), texture_(makeTexture(size)) {
    bind();
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw Error(fmt::format("the OpenGL driver cannot draw a picture of {} x {} px", size.x, size.y));
}

void RenderTarget::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glViewport(0, 0, size_.x, size_.y);
}

void RenderTarget::copyFrom(const RenderTarget& source, PixelRect area, Cell to) const {
    glDisable(GL_SCISSOR_TEST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source.framebuffer_.name());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_.name());
    glBlitFramebuffer(area.x, area.y, area.x + area.width, area.y + area.height, to.x, to.y, to.x + area.width,
                      to.y + area.height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void RenderTarget::write(PixelRect area, const Image& image, Cell from) const {
    glBindTexture(GL_TEXTURE_2D, texture_.name());
    glPixelStorei(GL_UNPACK_ROW_LENGTH, image.size.x);
    glTexSubImage2D(GL_TEXTURE_2D, 0, area.x, area.y, area.width, area.height, GL_RGBA, GL_UNSIGNED_BYTE,
                    &image.at(from.x, from.y));
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

void RenderTarget::read(PixelRect area, Image& image, Cell to) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    glPixelStorei(GL_PACK_ROW_LENGTH, image.size.x);
    glReadPixels(area.x, area.y, area.width, area.height, GL_RGBA, GL_UNSIGNED_BYTE, &image.at(to.x, to.y));
    glPixelStorei(GL_PACK_ROW_LENGTH, 0);
}

bool loadFunctions(ProcAddress (*find)(const char*)) {
    return gladLoadGL(find) >= GLAD_MAKE_VERSION(3, 3);
}

std::string rendererName() {
    return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

void submit() {
    glFlush();
}

void finish() {
    glFinish();
}

} // namespace tilescope::gl
