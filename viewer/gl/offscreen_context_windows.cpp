#include "model/system/win32.hpp"
#include "viewer/gl/objects.hpp"
#include "viewer/gl/offscreen_context.hpp"

#include <array>

namespace tilescope::gl {
namespace {

ProcAddress findFunction(const char* name) {
    // The driver has all but those of OpenGL 1.1.
    const PROC ofDriver = wglGetProcAddress(name);
    return reinterpret_cast<ProcAddress>(ofDriver != nullptr ? ofDriver
                                                             : GetProcAddress(GetModuleHandleW(L"opengl32.dll"), name));
}

/// Windows gives a context only to a window, which is never shown.
class WglContext final : public Context {
public:
    bool start() {
        HDC device = window_ ? GetDC(window_.get()) : nullptr; // it goes with the window
        const PIXELFORMATDESCRIPTOR format{.nSize = sizeof(format),
                                           .nVersion = 1,
                                           .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL,
                                           .cColorBits = 32};
        if (device == nullptr || SetPixelFormat(device, ChoosePixelFormat(device, &format), &format) == FALSE)
            return false;
        const auto use = [&](HGLRC context) {
            context_.reset(context);
            return context != nullptr && wglMakeCurrent(device, context) != FALSE;
        };
        if (!use(wglCreateContext(device))) // only a current context can tell how to make a newer one
            return false;
        const auto create =
            reinterpret_cast<HGLRC(WINAPI*)(HDC, HGLRC, const int*)>(findFunction("wglCreateContextAttribsARB"));
        constexpr int majorVersion = 0x2091, minorVersion = 0x2092, profile = 0x9126, core = 1;
        constexpr std::array attributes{majorVersion, 3, minorVersion, 3, profile, core, 0};
        return create != nullptr && use(create(device, nullptr, attributes.data())) && loadFunctions(findFunction);
    }

private:
    win32::Owned<HWND, DestroyWindow> window_{
        CreateWindowExW(0, L"STATIC", L"", WS_POPUP, 0, 0, 1, 1, nullptr, nullptr, nullptr, nullptr)};
    win32::Owned<HGLRC, wglDeleteContext> context_;
};

} // namespace

std::unique_ptr<Context> makeOffscreenContext() {
    auto context = std::make_unique<WglContext>();
    return context->start() ? std::move(context) : nullptr;
}

} // namespace tilescope::gl
