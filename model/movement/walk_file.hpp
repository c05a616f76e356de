#pragma once

#include "model/movement/walk.hpp"

#include <filesystem>

namespace tilescope {

constexpr int walkFormatVersion = 1;
/// How the names of walk files end, by custom.
constexpr std::string_view walkSuffix = ".walk.json";

/// Throws `Error` with the field, the cause and the choices.
Walk parseWalk(std::string_view json);
/// Likewise, with the file's name in front.
Walk readWalk(const std::filesystem::path& file);
/// Whether this is JSON that can only be meant as a walk, valid or not.
bool looksLikeWalk(std::string_view json);
/// The text of a walk file that now expects this end. Every other byte stays as it is. Throws as `parseWalk` does.
std::string withExpectedEnd(std::string json, Vec2 end);
/// One input to a line, so that it can be edited and merged. Numbers come back exactly.
std::string serialize(const Walk& walk);

} // namespace tilescope
