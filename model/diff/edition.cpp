#include "model/diff/edition.hpp"

#include "model/files/paths.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

/// The images of `project` at whose paths `other` has none.
std::vector<const Image*> imagesOnlyIn(const Project& project, const Project& other) {
    std::set<std::string_view> shared;
    for (const auto& image : other.images)
        shared.insert(image->path);
    std::vector<const Image*> images;
    for (const auto& image : project.images)
        if (!shared.contains(image->path))
            images.push_back(image.get());
    return images;
}

bool samePixels(const Image& a, const Image& b) {
    return a.size == b.size && a.pixels == b.pixels;
}
bool sameName(const Image& a, const Image& b) {
    return paths::stemOf(a.path) == paths::stemOf(b.path);
}
bool sameNameAndPixels(const Image& a, const Image& b) {
    return sameName(a, b) && samePixels(a, b);
}

std::map<std::string, std::string> movedImages(const Project& before, const Project& after) {
    std::map<std::string, std::string> moved;
    const std::vector<const Image*> gone = imagesOnlyIn(before, after);
    std::vector<const Image*> arrived = imagesOnlyIn(after, before);
    for (const auto alike : {sameNameAndPixels, sameName, samePixels}) {
        for (const Image* old : gone) {
            if (moved.contains(old->path))
                continue;
            if (const auto found = std::ranges::find_if(arrived, [&](const Image* now) { return alike(*old, *now); });
                found != arrived.end()) {
                moved[old->path] = (*found)->path;
                arrived.erase(found);
            }
        }
    }
    return moved;
}

} // namespace

std::string Edition::keyOf(const Image* image) const {
    if (image == nullptr)
        return "missing";
    const auto found = moved.find(image->path);
    return found == moved.end() ? image->path : found->second;
}

std::string Edition::keyOf(const Tileset& tileset) const {
    return !tileset.id.empty() || tileset.image == nullptr ? tileset.identity() : keyOf(tileset.image);
}

std::map<std::string, const Image*> Edition::sheets() const {
    std::map<std::string, const Image*> images;
    // Packed sheets are left out, since their clips are compared frame by frame.
    std::set<const Image*> settled = project.packedSheets;
    for (const Tileset& tileset : project.tilesets) {
        if (tileset.id.empty())
            continue;
        settled.insert(images[tileset.id] = tileset.image);
        for (std::size_t frame = 0; frame < tileset.frames.size(); ++frame)
            settled.insert(images[fmt::format("{} frame {}", tileset.id, frame)] = tileset.frames[frame]);
    }
    for (const auto& image : project.images)
        if (!settled.contains(image.get()))
            images[keyOf(image.get())] = image.get();
    return images;
}

std::pair<Edition, Edition> editionsOf(const Project& before, const Project& after) {
    Edition old{.project = before, .moved = movedImages(before, after)};
    Edition now{.project = after};
    const auto oldSheets = old.sheets();
    for (const auto& [key, image] : now.sheets())
        if (const auto twin = oldSheets.find(key); image != nullptr && twin != oldSheets.end() &&
                                                   twin->second != nullptr && twin->second->size.x != image->size.x)
            now.regridded.insert(key);
    old.regridded = now.regridded;
    return {std::move(old), std::move(now)};
}

} // namespace tilescope
