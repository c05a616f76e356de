#pragma once

#include "model/tilemap/map_tilesets.hpp"

namespace tilescope::tilemap {

/// Turns a map's objects into entities. Objects that look alike share a definition.
class ObjectReader {
public:
    ObjectReader(Context& context, Map& map, const MapTilesets& tilesets)
        : context_(context), map_(map), tilesets_(tilesets) {}

    void read(const Field& field, std::size_t layer);

private:
    struct Crop {
        const MapTilesets::Entry* entry = nullptr;
        std::int64_t variant = 0;
        Size size{0, 0};
    };

    EntityDefinition define(const Crop& crop, const Field& animation) const;
    void check(const Crop& crop, const Entity& entity) const;

    Context& context_;
    Map& map_;
    const MapTilesets& tilesets_;
    /// From all that decides an object's look, as text.
    std::unordered_map<std::string, std::size_t> definitions_;
};

} // namespace tilescope::tilemap
