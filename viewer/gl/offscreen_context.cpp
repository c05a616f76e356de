#include "viewer/gl/offscreen_context.hpp"

#include "viewer/gl/objects.hpp"

#ifdef TILESCOPE_HAS_EGL

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

namespace tilescope::gl {
namespace {

class EglContext final : public Context {
public:
    explicit EglContext(EGLDisplay display) : display_(display) {}
    EglContext(const EglContext&) = delete;
    EglContext& operator=(const EglContext&) = delete;
    ~EglContext() override {
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display_, context_);
        eglTerminate(display_);
    }

    bool start() {
        if (eglInitialize(display_, nullptr, nullptr) == EGL_FALSE || eglBindAPI(EGL_OPENGL_API) == EGL_FALSE)
            return false;
        constexpr std::array attributes{
            EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
            EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
        context_ = eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
        return context_ != EGL_NO_CONTEXT &&
               eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_TRUE &&
               loadFunctions(eglGetProcAddress);
    }

private:
    EGLDisplay display_;
    EGLContext context_ = EGL_NO_CONTEXT;
};

std::unique_ptr<Context> startOn(EGLenum platform, void* native) {
    EGLDisplay display = eglGetPlatformDisplay(platform, native, nullptr);
    auto context = display != EGL_NO_DISPLAY ? std::make_unique<EglContext>(display) : nullptr;
    return context && context->start() ? std::move(context) : nullptr;
}

} // namespace

std::unique_ptr<Context> makeOffscreenContext() {
    if (auto context = startOn(EGL_PLATFORM_SURFACELESS_MESA, nullptr))
        return context;
    // Some vendors' drivers only offer their devices.
    const auto queryDevices = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    if (queryDevices != nullptr)
        queryDevices(devices.size(), devices.data(), &count);
    for (EGLint device = 0; device < count; ++device)
        if (auto context = startOn(EGL_PLATFORM_DEVICE_EXT, devices[device]))
            return context;
    return nullptr;
}

} // namespace tilescope::gl

#else

std::unique_ptr<tilescope::gl::Context> tilescope::gl::makeOffscreenContext() {
    return nullptr;
}

#endif
