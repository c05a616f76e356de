#pragma once

#include "tests/support/test_project.hpp"
#include "viewer/gl/offscreen_context.hpp"
#include "viewer/paint/painter.hpp"

namespace tilescope::test {

/// A test with an OpenGL context and no display.
class Offscreen : public testing::Test {
protected:
    static std::unique_ptr<gl::Context> startContext() {
        auto started = gl::makeOffscreenContext();
        return started ? std::move(started) : throw std::runtime_error("these tests need OpenGL 3.3 through EGL");
    }

    std::unique_ptr<gl::Context> context = startContext();
    Painter painter;
};

} // namespace tilescope::test
