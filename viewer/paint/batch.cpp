#include "viewer/paint/batch.hpp"

#include "viewer/paint/resample.hpp"

#include <glad/gl.h>

#include <embedded/shaders.hpp>

namespace tilescope {
namespace {

void setAttribute(GLuint index, GLint size, GLenum type, std::size_t offset) {
    glEnableVertexAttribArray(index);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
    const auto* start = reinterpret_cast<const void*>(offset);
    glVertexAttribPointer(index, size, type, type == GL_UNSIGNED_BYTE, sizeof(Batch::Vertex), start);
}

} // namespace

Batch::Batch() : program_(gl::makeProgram(embedded::paintVertex(), embedded::paintFragment())) {
    std::vector<std::uint16_t> indices;
    for (std::size_t first = 0; first < vertexLimit; first += 4)
        for (const std::size_t corner : {0, 1, 2, 0, 2, 3})
            indices.push_back(static_cast<std::uint16_t>(first + corner));
    glBindVertexArray(vertexArray_.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffer_.name());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::ssize(indices) * 2, indices.data(), GL_STATIC_DRAW);
    glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer_.name());
    setAttribute(0, 2, GL_FLOAT, offsetof(Vertex, x));
    setAttribute(1, 2, GL_FLOAT, offsetof(Vertex, u));
    setAttribute(2, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, tint));
    glBindVertexArray(0);

    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glSamplerParameteri(linearSampler_.name(), filter, GL_LINEAR);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glSamplerParameteri(linearSampler_.name(), axis, GL_CLAMP_TO_EDGE);
}

void Batch::setTarget(const gl::RenderTarget& target, PixelRect area) {
    flush();
    target_ = &target;
    area_ = area;
}

void Batch::bindTarget() const {
    target_->bind();
    glEnable(GL_SCISSOR_TEST);
    glScissor(area_.x, area_.y, area_.width, area_.height);
}

void Batch::clear(Color color) {
    flush();
    bindTarget();
    if (area_ == target_->whole())
        glDisable(GL_SCISSOR_TEST); // lets the driver clear without drawing
    glClearColor(color.r * color.a, color.g * color.a, color.b * color.a, color.a);
    glClear(GL_COLOR_BUFFER_BIT);
}

void Batch::useProgram() {
    unsigned program = program_.name();
    if (state_.blend == Blend::Overlay) {
        if (!overlayProgram_)
            overlayProgram_ = gl::makeProgram(embedded::paintVertex(), embedded::overlayFragment());
        program = overlayProgram_->name();
        glActiveTexture(GL_TEXTURE1);
        glBindTexture(GL_TEXTURE_2D, backdrop_);
        glActiveTexture(GL_TEXTURE0);
    }
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "backdrop"), 1);
    glUniform2f(glGetUniformLocation(program, "targetSize"), static_cast<float>(target_->size().x),
                static_cast<float>(target_->size().y));
}

void Batch::flush() {
    if (vertices_.empty())
        return;
    bindTarget();
    useProgram();
    glBindTexture(GL_TEXTURE_2D, state_.texture);
    glBindSampler(0, state_.filter == Filter::Linear ? linearSampler_.name() : 0);
    glBindVertexArray(vertexArray_.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer_.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices_.size() * sizeof(Vertex)), vertices_.data(),
                 GL_STREAM_DRAW);
    const auto draw = [&](GLenum sourceColor, GLenum targetColor, GLenum sourceAlpha, GLenum targetAlpha) {
        glBlendFuncSeparate(sourceColor, targetColor, sourceAlpha, targetAlpha);
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(vertices_.size() / 4 * 6), GL_UNSIGNED_SHORT, nullptr);
    };
    glEnable(GL_BLEND);
    switch (state_.blend) {
    case Blend::Normal:
    case Blend::Overlay: draw(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA); break;
    case Blend::Add: draw(GL_ONE, GL_ONE, GL_ONE, GL_ONE); break;
    case Blend::Screen: draw(GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ONE, GL_ONE_MINUS_SRC_ALPHA); break;
    case Blend::Multiply:
        // Multiplies what is there, and then shows as it is where nothing was.
        draw(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        draw(GL_ONE_MINUS_DST_ALPHA, GL_ONE, GL_ONE_MINUS_DST_ALPHA, GL_ONE);
        break;
    }
    glBindSampler(0, 0);
    glBindVertexArray(0);
    vertices_.clear();
}

} // namespace tilescope
