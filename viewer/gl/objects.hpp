#pragma once

#include "model/project/image.hpp"

#include <utility>

// All of these need the OpenGL context that made them to be current.
namespace tilescope::gl {

enum class Kind { Texture, Sampler, Buffer, VertexArray, Framebuffer, Program, VertexShader, FragmentShader };

/// Owns one OpenGL object.
class Object {
public:
    explicit Object(Kind kind);
    Object(Object&& other) noexcept : kind_(other.kind_), name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(kind_, other.kind_);
        std::swap(name_, other.name_);
        return *this;
    }
    ~Object();

    unsigned name() const { return name_; }

private:
    Kind kind_;
    unsigned name_ = 0;
};

/// RGBA, eight bits a channel, with undefined content.
Object makeTexture(Size size);
/// Throws `Error` with the driver's log.
Object makeProgram(std::string_view vertexSource, std::string_view fragmentSource);

/// A texture to draw into. It holds premultiplied colour, top row first.
class RenderTarget {
public:
    /// Throws `Error` if the driver refuses.
    explicit RenderTarget(Size size);

    Size size() const { return size_; }
    PixelRect whole() const { return {0, 0, size_.x, size_.y}; }
    unsigned texture() const { return texture_.name(); }
    void bind() const;
    void copyFrom(const RenderTarget& source, PixelRect area, Cell to) const;
    /// Replaces `area` with the part of `image` that has its corner at `from`.
    void write(PixelRect area, const Image& image, Cell from) const;
    /// Reads `area` into `image`, with its corner at `to`.
    void read(PixelRect area, Image& image, Cell to) const;

private:
    Size size_;
    Object texture_;
    Object framebuffer_{Kind::Framebuffer};
};

using ProcAddress = void (*)();
/// Binds the OpenGL functions of the current context. False if it is older than 3.3.
bool loadFunctions(ProcAddress (*find)(const char* name));
/// The driver's name for the device.
std::string rendererName();
/// Lets the driver begin on what has been drawn so far, and does not wait for it.
void submit();
/// Waits until all drawing is done.
void finish();

} // namespace tilescope::gl
