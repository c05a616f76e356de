#pragma once

#include "model/base/source.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace tilescope {

enum class FileKind {
    Manifest,
    Settings,
    Map,
    Tileset,
    Entity,
    Index,
    Animation,
    Image,
    Collision,
    Nodes,
    Particles,
    Template,
    World,
    Other
};

enum class FileStatus {
    /// Listed or referred to, or found where the editor keeps it.
    Used,
    Missing,
    /// Present, and could not be read.
    Broken,
    Unlisted,
    Unused,
    /// Of no kind that the format uses.
    Ignored
};

constexpr std::string_view nameOf(FileKind kind) {
    constexpr std::array<std::string_view, 14> names{"manifest",  "settings",  "map",   "tileset",   "entity",
                                                     "index",     "animation", "image", "collision", "nodes",
                                                     "particles", "template",  "world", "other"};
    return names[static_cast<std::size_t>(kind)];
}

constexpr std::string_view nameOf(FileStatus status) {
    constexpr std::array<std::string_view, 6> names{"listed", "missing", "broken", "unlisted", "unused", "ignored"};
    return names[static_cast<std::size_t>(status)];
}

/// One row of the manifest view.
struct FileRecord {
    std::string path;
    FileKind kind = FileKind::Other;
    FileStatus status = FileStatus::Ignored;
    std::optional<std::uint64_t> bytes;
    std::string version;
    std::vector<Source> referrers;
};

} // namespace tilescope
