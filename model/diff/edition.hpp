#pragma once

#include "model/project/project.hpp"

#include <set>

namespace tilescope {

/// One side of a comparison, and how its images answer to those of the other.
struct Edition {
    const Project& project;
    /// From an image's path on this side to its path on the new one, where they differ.
    std::map<std::string, std::string> moved;
    /// Sheets whose width differs between the sides, so that one variant is another rectangle.
    std::set<std::string> regridded;

    // Keys that are equal on both sides for the same thing, wherever its file went.
    std::string keyOf(const Image* image) const;
    std::string keyOf(const Tileset& tileset) const;
    /// The images that are compared pixel by pixel. A tileset's may be null.
    std::map<std::string, const Image*> sheets() const;
};

/// An image that left its path is sought by its file's name, and then by its pixels.
std::pair<Edition, Edition> editionsOf(const Project& before, const Project& after);

} // namespace tilescope
