#pragma once

#include "model/json/field.hpp"
#include "model/reading/reading.hpp"

#include <optional>
#include <string>

namespace tilescope::tiled {

/// The image of a tileset, a tile or an image layer.
struct LinkedImage {
    /// Null if it is missing or damaged, which has been reported.
    const Image* image = nullptr;
    /// Where it is, or should be. Empty for one that is stored inside the file.
    std::string path;
    /// What it measured when the file was saved; 0 if the file does not say.
    Size storedSize{0, 0};
    std::optional<Color> clear;
    Source source;

    Size size() const { return image != nullptr ? image->size : storedSize; }
};

/// Nothing if `owner` has none.
std::optional<LinkedImage> readImage(Reading& reading, const Field& owner);

/// Reports an image of a tileset that has changed its size since the file was saved. `effect` says what follows.
void checkStoredSize(const LinkedImage& linked, std::string_view effect, FindingSink& sink);

} // namespace tilescope::tiled
