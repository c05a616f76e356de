#pragma once

#include "model/reading/reading.hpp"

namespace tilescope::tilemap {

class TileStream;

/// A clip of a `.tanim.json` file. Its frames name their sheets, which only a map can resolve.
struct TileClip {
    struct Frame {
        std::string sheet;
        std::int64_t variant = 0;
        double durationMs = 0;
        Source source;
    };

    /// The image stem in the file's name.
    std::string stem;
    std::string name;
    bool loop = true;
    bool staggered = false;
    std::vector<Frame> frames;
    Source source;
    /// Whether `Project::clips` has it yet.
    bool published = false;
};

struct NodesFile {
    std::string path;
    /// The map stem in the file's name.
    std::string stem;
    /// Version 1 gives positions in world pixels; they are converted once the map is known.
    bool worldPositions = false;
    std::vector<Node> nodes;
};

struct HitboxFile {
    std::string path;
    /// Of the file's name, and of its `character_name`.
    std::string slug, characterSlug;
    /// By the name of their clip.
    std::multimap<std::string, Hitbox> hitboxes;
};

/// What the parts of the tilemap-editor reader share.
struct Context {
    Reading& reading;
    Project& project;
    std::string dataFolder;
    std::string nodesFolder;
    std::vector<TileClip> tileClips;
    std::vector<NodesFile> nodesFiles;
    std::vector<HitboxFile> hitboxFiles;
    /// The names of all files of sprite clips, as `slugsOfSheet` gives them.
    std::set<std::string> sheetSlugs;
    /// Whether some file did not parse, and so may be what another refers to.
    bool lostFiles = false;

    /// Follows a path from the folder of the file that holds it.
    const Image* image(const Field& reference, Lookup lookup = Lookup::FromFolder);
    void report(Defect defect) { reading.sink().add(std::move(defect)); }
};

/// Lower case, with each run of other characters than letters, digits, "_" and "-" turned into one "-".
std::string slugOf(std::string_view name);
/// What a hitbox file for this file of sprite clips may be called.
std::vector<std::string> slugsOfSheet(std::string_view path);
/// "x;y" as either program spells it. Reports what the runtime would refuse or misread.
std::optional<Cell> readPoint(const Field& field);
/// As `readPoint`, but silent.
std::optional<Cell> parsePoint(std::string_view text);
/// {x, y, w, h} in whole pixels.
std::optional<Rect> readArea(const Field& field);

// One function for each kind of file, in the order of their dependence.
void readTileShapes(Context& context, const Field& root);
void readRegionShapes(Context& context, const Field& root);
void readHitboxes(Context& context, const Field& root);
void readTileClips(Context& context, const Field& root);
void readNodes(Context& context, const Field& root);
void readParticleLibrary(Context& context, const Field& root);
void readSpriteClips(Context& context, const Field& root);
void readCharacter(Context& context, const Field& root);
void readMap(Context& context, const Field& root, TileStream& tiles);

/// Gives a map the nodes that the editor would load with it.
void attachNodes(Context& context, Map& map);
/// Clamps and defaults as the runtime does, and reports where it would.
Emitter readEmitter(const Field& config, const std::string& name, FindingSink& sink);
/// Reports what would surprise in the game. `emitter` is what `config` was read as.
void checkEmitter(const Field& config, const std::string& name, const Emitter& emitter, FindingSink& sink);

} // namespace tilescope::tilemap
