#pragma once

#include "model/walk/walk.hpp"

#include <filesystem>

namespace tilescope {

constexpr int walkFormatVersion = 1;
/// How the names of walk files end, by custom.
constexpr std::string_view walkSuffix = ".walk.json";

/// What the file does not state is that of `inherited`, which is the player of the game's rules. Throws `Error` with
/// the field, the cause and the choices.
Walk parseWalk(std::string_view json, const Walk& inherited = {});
/// Likewise, with the file's name in front.
Walk readWalk(const std::filesystem::path& file, const Walk& inherited = {});
/// Whether this is JSON that can only be meant as a walk, valid or not.
bool looksLikeWalk(std::string_view json);
/// The text of a walk file that now expects this end. Every other byte stays as it is. Throws as `parseWalk` does.
std::string withExpectedEnd(std::string json, Vec2 end);
/// One input to a line, so that it can be edited and merged. Numbers come back exactly. It plays the same with
/// `inherited` as without.
std::string serialize(const Walk& walk, const Walk& inherited = {});

} // namespace tilescope
