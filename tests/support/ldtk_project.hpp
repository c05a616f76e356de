#pragma once

#include "tests/support/test_project.hpp"

namespace tilescope::test {

/// A faultless LDtk project with one empty level, Hall, of 6 x 2 cells of 16 px. Its sheet has 3 x 2 tiles, with
/// padding and spacing. Ground has the values 1 wall and 2 water, and auto tiles that look one cell around.
struct LdtkProject : TestProject {
    static constexpr const char* file = "keep.ldtk";
    static constexpr const char* image = "art/brick.png";

    /// Positions among a level's layers, which are front to back.
    enum LayerEntry { Things, Decor, Ground, Shade };
    /// Positions among the entity definitions, and their uids less 10. A crate is a box of 16 x 16 px with its pivot at
    /// the top left, and is tagged "prop". A guard stands on its pivot, and has tile 4.
    enum Kind { Crate, Guard };

    LdtkProject();

    static Image sheet() { return pattern({54, 37}); }
    static PixelRect rectOf(int tile) { return {2 + tile % 3 * 17, 2 + tile / 3 * 17, 16, 16}; }
    static std::string pointerTo(LayerEntry layer, int level = 0);

    /// As `set`, in the project file.
    LdtkProject& with(const std::string& pointer, const std::string& json);
    /// Adds these members, such as `"visible": false`, to the object at `pointer`.
    LdtkProject& merge(const std::string& pointer, const std::string& members);
    /// Adds another empty level. Its iid is its name, and it has no list of neighbours.
    LdtkProject& addLevel(const std::string& name, Vec2 at);
    LdtkProject& paint(Cell cell, int value, int level = 0);
    /// `more` is further members, here and below.
    LdtkProject& addTile(LayerEntry layer, Cell pixel, int tile, const std::string& more = "", int level = 0);
    LdtkProject& place(const std::string& iid, Kind kind, Vec2 at, const std::string& more = "", int level = 0);
    /// Gives crates a field called "f".
    LdtkProject& defineField(const std::string& type, const std::string& more = "");
    /// The member by which a crate overrides that field.
    static std::string setting(const std::string& json);
    static std::string refTo(const std::string& iid, const std::string& level = "Hall");
    /// Moves each level's layers into a file of its own, "keep/NUMBER.ldtkl".
    LdtkProject& withLevelFiles();
};

using D = LdtkProject;

} // namespace tilescope::test
