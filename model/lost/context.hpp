#pragma once

#include "model/findings/owner.hpp"
#include "model/reading/reading.hpp"

namespace tilescope::lost {

/// An entry of index.json, with the clips of its animation file.
struct Texture {
    /// Without the "tex_" in front.
    Id id;
    std::string name;
    const Image* image = nullptr;
    Size frameSize{0, 0};
    std::vector<std::shared_ptr<const Clip>> clips;
    /// Beside `clips`; empty where a clip has no id.
    std::vector<Id> clipIds;
    bool clipsLost = false;
};

/// What did not load. That is reported once, and not again for each thing that refers into it.
struct Losses {
    bool manifest = false;
    bool textures = false;
    bool definitions = false;
    bool tilesets = false;
};

/// What the parts of the Lost reader share.
struct Context {
    Reading& reading;
    Project& project;
    std::vector<Texture> textures;
    std::size_t listedTilesets = 0;
    Losses losses;
    /// The paths of all images, by their folded form.
    std::multimap<std::string, std::string> images = imagesOf(reading);

    static std::multimap<std::string, std::string> imagesOf(const Reading& reading);

    /// Follows a path from the export's root.
    std::optional<std::string> resolve(const Field& reference, FileKind kind);
    const Image* image(const Field& reference);
    /// Parses a file whose root must be an object, and checks its version if `knownVersion` is given.
    bool parse(JsonFile& file, FileKind kind, std::string_view knownVersion = {},
               std::span<const BulkRoute> routes = {});
    /// Reports a version other than `known`.
    static void checkVersion(const Field& root, std::string_view known);
    JsonFile file(std::string path) { return {std::move(path), Typing::Exact, &reading.sink()}; }

    /// Reports a file whose name does not follow from `name`.
    void checkFileName(const std::string& path, const std::string& name);
    /// Nothing if it has no polygon.
    std::optional<Collider> readCollider(const Field& field, const ShapeOwner& owner);
    std::vector<Collider> readColliders(const Field& list, const ShapeOwner& owner);
};

// One function for each kind of file, in the order of their dependence. False if the file is unusable.
void readTextures(Context& context);
bool readTileset(Context& context, const std::string& path);
bool readDefinition(Context& context, const std::string& path);
bool readMap(Context& context, const std::string& path);

/// The vendor's rule for turning a name into a file name. Letters outside ASCII are kept or dropped as asked.
enum class ForeignLetters { Kept, Dropped };
std::string fileNameFor(std::string_view name, ForeignLetters foreign);

} // namespace tilescope::lost
