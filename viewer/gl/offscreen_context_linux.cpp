#include "viewer/gl/objects.hpp"
#include "viewer/gl/offscreen_context.hpp"

#include <glad/egl.h>

#include <dlfcn.h>

#include <array>

namespace tilescope::gl {
namespace {

/// EGL is loaded only now, so that the commands which do not draw run on a system without it. It is never unloaded,
/// since drivers keep threads.
struct Egl {
    void* library = dlopen("libEGL.so.1", RTLD_NOW);
    PFNEGLGETPROCADDRESSPROC getProcAddress = find<PFNEGLGETPROCADDRESSPROC>("eglGetProcAddress");
    PFNEGLGETPLATFORMDISPLAYPROC getPlatformDisplay = find<PFNEGLGETPLATFORMDISPLAYPROC>("eglGetPlatformDisplay");
    PFNEGLINITIALIZEPROC initialize = find<PFNEGLINITIALIZEPROC>("eglInitialize");
    PFNEGLBINDAPIPROC bindApi = find<PFNEGLBINDAPIPROC>("eglBindAPI");
    PFNEGLCREATECONTEXTPROC createContext = find<PFNEGLCREATECONTEXTPROC>("eglCreateContext");
    PFNEGLMAKECURRENTPROC makeCurrent = find<PFNEGLMAKECURRENTPROC>("eglMakeCurrent");
    PFNEGLDESTROYCONTEXTPROC destroyContext = find<PFNEGLDESTROYCONTEXTPROC>("eglDestroyContext");
    PFNEGLTERMINATEPROC terminate = find<PFNEGLTERMINATEPROC>("eglTerminate");

    template <class Function>
    Function find(const char* name) const {
        return library != nullptr ? reinterpret_cast<Function>(dlsym(library, name)) : nullptr;
    }
};

class EglContext final : public Context {
public:
    EglContext(const Egl& egl, EGLDisplay display) : egl_(egl), display_(display) {}
    EglContext(const EglContext&) = delete;
    EglContext& operator=(const EglContext&) = delete;
    ~EglContext() override {
        egl_.makeCurrent(display_, nullptr, nullptr, nullptr);
        egl_.destroyContext(display_, context_);
        egl_.terminate(display_);
    }

    bool start() {
        if (egl_.initialize(display_, nullptr, nullptr) == EGL_FALSE || egl_.bindApi(EGL_OPENGL_API) == EGL_FALSE)
            return false;
        constexpr std::array attributes{
            EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
            EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
        context_ = egl_.createContext(display_, nullptr, nullptr, attributes.data());
        return context_ != nullptr && egl_.makeCurrent(display_, nullptr, nullptr, context_) == EGL_TRUE &&
               loadFunctions(egl_.getProcAddress);
    }

private:
    Egl egl_;
    EGLDisplay display_;
    EGLContext context_ = nullptr;
};

std::unique_ptr<Context> startOn(const Egl& egl, EGLenum platform, void* native) {
    EGLDisplay display = egl.getPlatformDisplay(platform, native, nullptr);
    auto context = display != nullptr ? std::make_unique<EglContext>(egl, display) : nullptr;
    return context && context->start() ? std::move(context) : nullptr;
}

} // namespace

std::unique_ptr<Context> makeOffscreenContext() {
    const Egl egl;
    if (egl.getPlatformDisplay == nullptr) // the youngest of them
        return nullptr;
    if (auto context = startOn(egl, EGL_PLATFORM_SURFACELESS_MESA, nullptr))
        return context;
    // Some vendors' drivers only offer their devices.
    const auto queryDevices = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(egl.getProcAddress("eglQueryDevicesEXT"));
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    if (queryDevices != nullptr)
        queryDevices(devices.size(), devices.data(), &count);
    for (EGLint device = 0; device < count; ++device)
        if (auto context = startOn(egl, EGL_PLATFORM_DEVICE_EXT, devices[device]))
            return context;
    return nullptr;
}

} // namespace tilescope::gl
