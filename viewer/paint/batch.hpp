#pragma once

#include "model/project/entity.hpp"
#include "viewer/gl/objects.hpp"
#include "viewer/paint/raster.hpp"

namespace tilescope {

/// Gathers textured triangles, and draws each run that shares a texture, a filter and a blend mode in one call.
class Batch {
public:
    struct Vertex {
        /// Pixels of the target.
        float x, y;
        float u, v;
        /// Premultiplied.
        Pixel tint;
    };
    struct State {
        unsigned texture = 0;
        Filter filter = Filter::Nearest;
        /// `Overlay` reads the texture given to `setBackdrop`.
        Blend blend = Blend::Normal;
        bool operator==(const State&) const = default;
    };

    Batch();

    /// What follows is drawn into `area` of `target`.
    void setTarget(const gl::RenderTarget& target, PixelRect area);
    void setBackdrop(unsigned texture) { backdrop_ = texture; }
    void clear(Color color);
    /// The corners go round the quad. A triangle repeats its last.
    void add(const State& state, const std::array<Vertex, 4>& corners) {
        if (state != state_ || vertices_.size() == vertexLimit) {
            flush();
            state_ = state;
        }
        vertices_.insert(vertices_.end(), corners.begin(), corners.end());
    }
    void flush();

private:
    /// Lets indices be 16 bits.
    static constexpr std::size_t vertexLimit = 65'536;

    void bindTarget() const;
    void useProgram();

    gl::Object program_;
    std::optional<gl::Object> overlayProgram_;
    gl::Object vertexArray_{gl::Kind::VertexArray};
    gl::Object vertexBuffer_{gl::Kind::Buffer};
    gl::Object indexBuffer_{gl::Kind::Buffer};
    gl::Object linearSampler_{gl::Kind::Sampler};

    const gl::RenderTarget* target_ = nullptr;
    PixelRect area_;
    unsigned backdrop_ = 0;
    State state_;
    std::vector<Vertex> vertices_;
};

} // namespace tilescope
