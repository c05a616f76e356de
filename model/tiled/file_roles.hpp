#pragma once

#include "model/files/file_source.hpp"
#include "model/json/json_tree.hpp"

#include <functional>
#include <memory>
#include <string_view>

namespace tilescope::tiled {

/// What a file is to Tiled.
enum class Role { None, Map, Tileset, Template, World, Project, ObjectTypes };

bool isTiledName(std::string_view path);

Syntax syntaxOf(std::string_view path);

/// What the name alone says, which for ".json" and ".xml" is nothing.
Role roleByName(std::string_view path);

/// Other programs use Tiled's extensions too, so this looks at the start of the file.
Role roleOf(std::string_view path, const std::function<std::unique_ptr<ByteStream>()>& open);

} // namespace tilescope::tiled
