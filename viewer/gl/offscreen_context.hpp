#pragma once

#include <memory>

namespace tilescope::gl {

/// An OpenGL 3.3 core context that is current on the calling thread for as long as it lives.
class Context {
public:
    virtual ~Context() = default;
};

/// Through EGL, with no display. Null if this system has no such thing.
std::unique_ptr<Context> makeOffscreenContext();

} // namespace tilescope::gl
