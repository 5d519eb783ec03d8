#include "gpu/headless_context.h"

#include "base/error.h"

#include <array>
#include <epoxy/egl.h>
#include <epoxy/gl.h>

namespace spolvero {
namespace {

/// Real GPUs first, then whatever Mesa has without a display, which is llvmpipe at worst.
std::vector<EGLDisplay> candidateDisplays() {
    std::vector<EGLDisplay> displays;
    if (!epoxy_has_egl())
        return displays;
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_device")) {
        std::array<EGLDeviceEXT, 16> devices{};
        EGLint count = 0;
        eglQueryDevicesEXT(devices.size(), devices.data(), &count);
        for (EGLint i = 0; i < count; ++i) {
            const char* extensions = eglQueryDeviceStringEXT(devices[i], EGL_EXTENSIONS);
            if (!epoxy_extension_in_string(extensions, "EGL_MESA_device_software"))
                displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr));
        }
    }
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless"))
        displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    return displays;
}

} // namespace

HeadlessContext::HeadlessContext() {
    const std::array<EGLint, 7> attributes{
        EGL_CONTEXT_MAJOR_VERSION,           4,       EGL_CONTEXT_MINOR_VERSION, 1, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    for (EGLDisplay display : candidateDisplays()) {
        if (!eglInitialize(display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API))
            continue;
        EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
        if (context == EGL_NO_CONTEXT)
            continue;
        if (eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
            m_display = display;
            m_context = context;
            return;
        }
        eglDestroyContext(display, context);
    }
    throw Error(translate("Engine", "OpenGL 4.1 is not available through EGL. Update the graphics driver, or install "
                                    "Mesa, which needs no GPU (Debian: libegl-mesa0 and libgl1-mesa-dri)."));
}

// The display stays initialised: other threads' contexts share it.
HeadlessContext::~HeadlessContext() {
    eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(m_display, m_context);
    eglReleaseThread();
}

std::string rendererName() {
    return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

} // namespace spolvero
