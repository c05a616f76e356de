#include "model/files/paths.hpp"

#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/system/disk.hpp"

#include <array>

namespace tilescope::paths {

std::string joined(std::string_view folder, std::string_view path) {
    const std::string whole =
        isAbsolute(path) || folder.empty() ? std::string(path) : std::string(folder).append("/").append(path);
    std::vector<std::string> parts;
    for (const std::string_view part : split(whole, '/')) {
        if (part == ".." && !parts.empty() && parts.back() != "..")
            parts.pop_back();
        else if (!part.empty() && part != ".")
            parts.emplace_back(part);
    }
    return (whole.starts_with('/') ? "/" : "") + join(parts, "/");
}

std::string withForwardSlashes(std::string_view path) {
    std::string result(path);
    std::ranges::replace(result, '\\', '/');
    return result;
}

bool isAbsolute(std::string_view path) {
    return path.starts_with('/') || (path.size() > 2 && path.substr(1, 2) == ":/");
}

bool leavesRoot(std::string_view path) {
    return isAbsolute(path) || path == ".." || path.starts_with("../");
}

bool isInside(std::string_view path, std::string_view folder) {
    if (folder.empty())
        return !leavesRoot(path);
    return path.size() > folder.size() && path.starts_with(folder) && path[folder.size()] == '/';
}

std::string_view folderOf(std::string_view path) {
    const std::size_t slash = path.rfind('/');
    return path.substr(0, slash == std::string_view::npos ? 0 : slash);
}

std::string_view outOf(std::string_view folder, std::initializer_list<std::string_view> names) {
    return contains(names, lowercase(nameOf(folder))) ? folderOf(folder) : folder;
}

std::string_view nameOf(std::string_view path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

std::string_view stemOf(std::string_view path) {
    const std::string_view name = nameOf(path);
    return name.substr(0, name.rfind('.'));
}

std::string_view nameBefore(std::string_view path, std::string_view suffix) {
    const std::string_view name = nameOf(path);
    return name.substr(0, !suffix.empty() && hasSuffix(name, suffix) ? name.size() - suffix.size() : name.find('.'));
}

bool hasSuffix(std::string_view path, std::string_view suffix) {
    return path.size() >= suffix.size() && lowercase(path.substr(path.size() - suffix.size())) == suffix;
}

bool isImage(std::string_view path) {
    constexpr std::array suffixes{".png", ".jpg", ".jpeg", ".bmp", ".gif", ".tga", ".webp"};
    return std::ranges::any_of(suffixes, [&](const char* suffix) { return hasSuffix(path, suffix); });
}

std::string safeName(std::string_view name) {
    constexpr std::size_t longest = 200; // bytes, of the 255 that most file systems allow
    std::string result = oneLine(trimmed(name));
    result.resize(characterStart(result, longest));
    std::ranges::replace_if(
        result, [](char letter) { return std::string_view(R"(/\:*?"<>|)").find(letter) != std::string_view::npos; },
        '_');
    return result.empty() || result.starts_with('.') || disk::isReservedName(result) ? "_" + result : result;
}

bool isClutter(std::string_view name, Hidden hidden) {
    constexpr auto known = std::to_array<std::string_view>(
        {"__MACOSX", "__pycache__", "node_modules", "site-packages", "Thumbs.db", ".git", ".DS_Store"});
    return name.starts_with(hidden == Hidden::Skipped ? "." : "._") || contains(known, name);
}

} // namespace tilescope::paths
