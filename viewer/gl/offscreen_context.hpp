#pragma once

#include <memory>

namespace tilescope::gl {

/// An OpenGL 3.3 core context that is current on the calling thread for as long as it lives.
class Context {
public:
    virtual ~Context() = default;
};

/// With no window that shows: through EGL on Linux, which needs no display. Null if that cannot be done.
std::unique_ptr<Context> makeOffscreenContext();

} // namespace tilescope::gl
