#include <dlfcn.h>

// Linked under AddressSanitizer only. leaks.supp names libraries, and an unloaded one has no name in a stack trace.
extern "C" int dlclose(void* /*handle*/) noexcept {
    return 0;
}
