#pragma once

#include "model/lost/tile_ids.hpp"
#include "tests/support/memory_source.hpp"

#include <gmock/gmock.h>

#include <random>

namespace tilescope::test {

using lost::LostTileId;

///  A project's files, which a test changes and then loads or writes out.
struct TestProject {
    Files files;

    ///  Sets a value by JSON pointer; "/list/-" appends.
    TestProject& set(const std::string& file, const std::string& pointer, const std::string& json);
    TestProject& remove(const std::string& file, const std::string& pointer);
    TestProject& put(const std::string& file, std::string bytes);
    TestProject& put(const std::string& file, const Image& image);
    TestProject& erase(const std::string& file);
    TestProject& rename(const std::string& from, const std::string& to);
    std::string get(const std::string& file, const std::string& pointer) const;

    std::shared_ptr<const Project> load() const { return loadFiles(files); }
    std::filesystem::path writeFolder(const std::filesystem::path& folder) const;
    std::filesystem::path writeZip(const std::filesystem::path& file) const;
};

///  A faultless Lost export with an empty map: tileset 1 is 64 x 32 px of 16 px tiles, of which (0,0) is solid and
///  (16,0) a wedge. The layers are Ground (a grid), Props (free) and Actors.
struct LostProject : TestProject {
    static constexpr const char* manifest = "Cave.lostproj";
    static constexpr const char* map = "maps/Cave.lostmap";
    static constexpr const char* tileset = "tilesets/Rock.lostset";
    static constexpr const char* image = "resources/Rock.png";
    ///  A 16 x 32 px sprite from (32,0), standing on its position, with a property of each type.
    static constexpr const char* gate = "entities/Gate.lostentity";
    ///  Plays Gem/shine from its top-left corner: two trimmed frames of 100 and 200 ms.
    static constexpr const char* gem = "entities/Gem.lostentity";
    static constexpr const char* clips = "animations/Gem_77.lostanim";
    ///  These two round to the same double.
    static constexpr const char* gateId = "9007199254740993";
    static constexpr const char* gemId = "9007199254740992";

    LostProject();
    LostProject& paint(Cell cell, LostTileId id);
    ///  `more` is further members, such as `"rotation": 90`.
    LostProject& place(int id, const char* definition, Vec2 at, const std::string& more = "");
};

///  A faultless tilemap-editor project with an empty map. Tileset 0 is 64 x 32 px, with a square at variant 4 and a
///  wedge at 5; 1 is three frames of water; 2 is a 24 x 40 px tree. The layers are Floor and Things.
struct TilemapProject : TestProject {
    static constexpr const char* map = "data/maps/field.json";
    static constexpr const char* nodes = "data/nodes/field.nodes.json";
    static constexpr const char* shapes = "data/collision/soil.collision.json";
    static constexpr const char* character = "data/character_collision/scout.collision.json";
    static constexpr const char* clips = "data/animations/scout.anim.json";

    TilemapProject();
    TilemapProject& paint(Cell cell, int variant, int ttype = 0, const std::string& more = "");
    TilemapProject& place(int key, int ttype, PixelRect area, const std::string& more = "");
    ///  An emitter around (100, 100) with these members in its properties.
    TilemapProject& emit(const std::string& settings);
};

using L = LostProject;
using T = TilemapProject;

///  Two solid tiles and one with no collider, and a gate whose name Dear ImGui would take for syntax.
inline L smallCave() {
    return L()
        .paint({0, 2}, {0, 0, 1})
        .paint({1, 2}, {0, 0, 1})
        .paint({6, 0}, {48, 0, 1})
        .place(8, L::gateId, {24, 40}, R"("name": "##50% %s")");
}

///  Matches text that has all of these parts.
template <class... Parts>
auto hasAll(const Parts&... parts) {
    return testing::AllOf(testing::HasSubstr(parts)...);
}
inline std::size_t countOf(std::string_view part, std::string_view text) {
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
        ++count;
    return count;
}

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

///  Opaque, and different in every pixel.
Image pattern(Size size, int seed = 0);
Image filled(Size size, Pixel color);

std::filesystem::path sourceFolder();
inline std::filesystem::path sampleFolder(const char* format) {
    return sourceFolder() / "samples" / format;
}

///  An empty folder that is deleted with this object.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

///  Seeded, so that property tests repeat.
class Random {
public:
    double real(double least, double most) {
        return least + (most - least) * static_cast<double>(engine_()) / 4294967296.0;
    }
    int whole(int least, int most) { return static_cast<int>(std::floor(real(least, most + 1))); }
    Vec2 point(double least, double most) { return {real(least, most), real(least, most)}; }

private:
    std::mt19937 engine_{2024}; // NOLINT(bugprone-random-generator-seed): a failure must come again
};

inline std::vector<Flip> allFlips() {
    std::vector<Flip> flips;
    flips.reserve(8);
    for (int bits = 0; bits < 8; ++bits)
        flips.push_back({(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0});
    return flips;
}
///  The members that give a tilemap-editor tile this flip.
std::string flipMembers(Flip flip);

} // namespace tilescope::test
