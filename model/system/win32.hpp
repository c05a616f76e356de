#pragma once

#include "model/system/native_path.hpp"

// For files whose names end in _windows.cpp, and no others.

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <memory>
#include <string>
#include <string_view>
#include <system_error>

namespace tilescope::win32 {

template <auto Release>
struct Releaser {
    template <class Handle>
    void operator()(Handle handle) const {
        Release(handle); // NOLINT(bugprone-multi-level-implicit-pointer-conversion): LocalFree takes any pointer
    }
};
template <class Handle, auto Release>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Releaser<Release>>;

/// As UTF-8. Half a surrogate pair, which a file's name may hold, becomes U+FFFD.
inline std::string narrow(std::wstring_view text) {
    std::string bytes(text.size() * 3, '\0');
    bytes.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), bytes.data(),
                                     static_cast<int>(bytes.size()), nullptr, nullptr));
    return bytes;
}

inline std::wstring wide(std::string_view text) {
    return toPath(text).native();
}

/// As the `errno` that means the same, so that messages are those of every other system.
inline std::error_code lastError() {
    const DWORD code = GetLastError();
    const std::error_condition same = std::system_category().default_error_condition(static_cast<int>(code));
    if (code == ERROR_INVALID_NAME || code == ERROR_BAD_NETPATH || code == ERROR_BAD_NET_NAME)
        return std::make_error_code(std::errc::no_such_file_or_directory);
    return {same.category() == std::generic_category() ? same.value() : EIO, std::generic_category()};
}

} // namespace tilescope::win32
