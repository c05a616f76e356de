#include "model/base/unicode.hpp"
#include "model/system/disk.hpp"
#include "model/system/win32.hpp"

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <array>
#include <bit>
#include <tuple>

namespace tilescope::disk {
namespace {

using FileHandle = win32::Owned<HANDLE, CloseHandle>;

constexpr std::wstring_view longPrefix = LR"(\\?\)";
constexpr std::wstring_view longSharePrefix = LR"(\\?\UNC\)";
/// The longest path that there can be.
constexpr DWORD mostLetters = 32'768;

Path withoutPrefix(std::wstring_view path) {
    if (path.starts_with(longSharePrefix))
        return std::wstring(LR"(\\)").append(path.substr(longSharePrefix.size()));
    return path.substr(path.starts_with(longPrefix) ? longPrefix.size() : 0);
}

/// In the form that may be longer than 260 letters, whatever the system's settings.
std::wstring longForm(const Path& path) {
    std::wstring whole = wholePath(path).native();
    if (whole.empty() || whole.starts_with(LR"(\\.\)"))
        return whole;
    return whole.starts_with(LR"(\\)") ? std::wstring(longSharePrefix) + whole.substr(2)
                                       : std::wstring(longPrefix) + whole;
}

/// It lets others read, write and delete meanwhile.
FileHandle openHandle(const Path& path, DWORD access, DWORD creation = OPEN_EXISTING,
                      DWORD flags = FILE_FLAG_BACKUP_SEMANTICS) {
    HANDLE handle = CreateFileW(longForm(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                nullptr, creation, flags, nullptr);
    if (handle == INVALID_HANDLE_VALUE)
        errno = win32::lastError().value();
    return FileHandle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

std::optional<BY_HANDLE_FILE_INFORMATION> factsOf(const FileHandle& file) {
    BY_HANDLE_FILE_INFORMATION facts{};
    return file && GetFileInformationByHandle(file.get(), &facts) != FALSE ? std::optional(facts) : std::nullopt;
}

Stream streamOf(FileHandle file, Access access) {
    const int descriptor = file ? _open_osfhandle(std::bit_cast<std::intptr_t>(file.get()), _O_BINARY) : -1;
    if (descriptor < 0)
        return nullptr;
    std::ignore = file.release(); // the descriptor has it now
    Stream stream(_fdopen(descriptor, access == Access::Read ? "rb" : "wb"));
    if (!stream)
        _close(descriptor);
    return stream;
}

bool setDeletedOnClose(HANDLE file, bool deleted) {
    FILE_DISPOSITION_INFO disposition{deleted};
    return SetFileInformationByHandle(file, FileDispositionInfo, &disposition, sizeof(disposition)) != FALSE;
}

std::uint64_t joined(DWORD high, DWORD low) {
    return std::uint64_t{high} << 32 | low;
}

} // namespace

Info infoOf(const Path& path) {
    const FileHandle file = openHandle(path, 0);
    if (!file)
        return {.error = {errno, std::generic_category()}};
    const auto facts = GetFileType(file.get()) == FILE_TYPE_DISK ? factsOf(file) : std::nullopt;
    if (!facts)
        return {Kind::Other};
    // Windows counts tenths of a microsecond since 1601.
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
    constexpr std::int64_t ticksBefore1970 = 116'444'736'000'000'000;
    const auto ticks =
        static_cast<std::int64_t>(joined(facts->ftLastWriteTime.dwHighDateTime, facts->ftLastWriteTime.dwLowDateTime));
    const Clock::time_point changed(
        Ticks(std::clamp(ticks, ticksBefore1970, ticksBefore1970 / 2 * 3) - ticksBefore1970));
    if ((facts->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
        return {Kind::Folder, 0, changed};
    return {Kind::File, joined(facts->nFileSizeHigh, facts->nFileSizeLow), changed};
}

bool isSameFile(const Path& a, const Path& b) {
    const auto first = factsOf(openHandle(a, 0));
    const auto second = factsOf(openHandle(b, 0));
    if (!first || !second)
        return false;
    const std::uint64_t index = joined(first->nFileIndexHigh, first->nFileIndexLow);
    if (index == 0) // some network drives number no files
        return realPath(a) == realPath(b);
    return first->dwVolumeSerialNumber == second->dwVolumeSerialNumber &&
           index == joined(second->nFileIndexHigh, second->nFileIndexLow);
}

std::vector<Child> childrenOf(const Path& folder, std::error_code& error) {
    error.clear();
    WIN32_FIND_DATAW found{};
    HANDLE first = FindFirstFileW(longForm(folder / "*").c_str(), &found);
    if (first == INVALID_HANDLE_VALUE) {
        if (GetLastError() != ERROR_FILE_NOT_FOUND) // which is what an empty drive says
            error = win32::lastError();
        return {};
    }
    const win32::Owned<HANDLE, FindClose> search(first);
    std::vector<Child> children;
    for (bool more = true; more; more = FindNextFileW(first, &found) != FALSE)
        if (std::string name = win32::narrow(found.cFileName); name != "." && name != "..")
            children.push_back({std::move(name), (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0});
    return children;
}

Path wholePath(const Path& path) {
    const Path plain = withoutPrefix(path.native());
    std::wstring whole(GetFullPathNameW(plain.c_str(), 0, nullptr, nullptr), L'\0');
    whole.resize(GetFullPathNameW(plain.c_str(), static_cast<DWORD>(whole.size()), whole.data(), nullptr));
    return whole;
}

std::optional<Path> realPath(const Path& path) {
    const FileHandle file = openHandle(path, 0);
    if (!file)
        return std::nullopt;
    std::wstring real(mostLetters, L'\0');
    real.resize(GetFinalPathNameByHandleW(file.get(), real.data(), mostLetters, FILE_NAME_NORMALIZED));
    return real.empty() ? wholePath(path) : withoutPrefix(real); // some drivers of virtual drives cannot tell
}

std::error_code makeFolders(const Path& path) {
    const Path whole = wholePath(path);
    if (!disk::exists(whole) && whole.has_relative_path())
        std::ignore = makeFolders(whole.parent_path()); // if that fails, so does this
    return isFolder(whole) || CreateDirectoryW(longForm(whole).c_str(), nullptr) != FALSE ? std::error_code()
                                                                                          : win32::lastError();
}

std::error_code move(const Path& from, const Path& to) {
    // Only the first keeps permissions, and only the second takes a name that is free.
    const bool moved = (infoOf(to).kind == Kind::File && ReplaceFileW(longForm(to).c_str(), longForm(from).c_str(),
                                                                      nullptr, 0, nullptr, nullptr) != FALSE) ||
                       MoveFileExW(longForm(from).c_str(), longForm(to).c_str(), MOVEFILE_REPLACE_EXISTING) != FALSE;
    return moved ? std::error_code() : win32::lastError();
}

void removeFile(const Path& path) {
    DeleteFileW(longForm(path).c_str());
}

Stream open(const Path& path, Access access) {
    constexpr std::array<DWORD, 3> creations{OPEN_EXISTING, CREATE_ALWAYS, CREATE_NEW};
    if (isFolder(path)) {
        errno = EISDIR;
        return nullptr;
    }
    return streamOf(openHandle(path, access == Access::Read ? GENERIC_READ : GENERIC_WRITE,
                               creations[static_cast<std::size_t>(access)], 0),
                    access);
}

bool openFilesAreLocked() {
    return true;
}

Stream openDevice(const Path& path) {
    return isNullDevice(path) ? streamOf(openHandle(LR"(\\.\NUL)", GENERIC_WRITE, OPEN_EXISTING, 0), Access::Write)
                              : nullptr;
}

bool isNullDevice(const Path& path) {
    const std::string name = lowercase(toSlashedText(path));
    return name == "nul" || name == "/dev/null";
}

bool isReservedName(std::string_view name) {
    std::string stem = lowercase(name.substr(0, name.find('.')));
    stem.erase(stem.find_last_not_of(' ') + 1);
    const auto isOneOf = [](std::string_view text, std::initializer_list<std::string_view> all) {
        return std::ranges::find(all, text) != all.end();
    };
    return isOneOf(stem, {"con", "prn", "aux", "nul", "conin$", "conout$"}) ||
           (isOneOf(stem.substr(0, 3), {"com", "lpt"}) &&
            isOneOf(stem.substr(3), {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³"}));
}

Stream openFleeting(const Path& path) {
    FileHandle file = openHandle(path, GENERIC_WRITE | DELETE, CREATE_NEW, 0);
    if (file)
        setDeletedOnClose(file.get(), true);
    return streamOf(std::move(file), Access::Write);
}

bool keep(std::FILE& fleeting, const Path& /*path*/) {
    const bool kept = setDeletedOnClose(std::bit_cast<HANDLE>(_get_osfhandle(_fileno(&fleeting))), false);
    errno = kept ? errno : win32::lastError().value();
    return kept;
}

} // namespace tilescope::disk
