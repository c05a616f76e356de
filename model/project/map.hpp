#pragma once

#include "model/geometry/rect_index.hpp"
#include "model/project/emitter.hpp"
#include "model/project/entity.hpp"
#include "model/project/tile_grid.hpp"

namespace tilescope {

enum class LayerKind { Tiles, Entities, Image, Collision, Unknown };

constexpr std::string_view nameOf(LayerKind kind) {
    constexpr std::array<std::string_view, 5> names{"tiles", "entities", "image", "collision", "unknown"};
    return names[static_cast<std::size_t>(kind)];
}

/// A tile that is placed in pixels.
struct FreeTile {
    Vec2 corner{0, 0};
    KindIndex kind = 0;
    /// Its position in the file's array, where broken entries count too.
    std::uint32_t entry = 0;
};

enum class PictureFit { Stretch, Repeat };

/// One copy of an image layer's picture.
struct Picture {
    const Image* image = nullptr;
    Rect area;
    PictureFit fit = PictureFit::Stretch;
    Source source;
};

/// Lets a cell's JSON pointer be worked out rather than stored.
struct CellAddressing {
    /// The object that holds the chunks or tiles.
    Source container;
    /// Lost's chunk size; without one, each tile has the key "x;y".
    std::optional<Size> chunkSize;
    /// The keys that are spelled otherwise, by (x, y) of the tile or chunk.
    std::map<std::pair<int, int>, std::string> irregularKeys;
};

/// Worked out by `indexMap` from a layer's content. Coordinates leave out the layer's offset and parallax.
struct LayerIndex {
    /// Around a cell's corner: what any tile in the grid covers with its art, and with its colliders.
    Rect artReach, colliderReach;
    /// Of what is drawn.
    Rect bounds;
    /// Of all that it holds, whether or not it can be drawn.
    Rect extent;
    RectIndex freeTiles;
    /// Into `Map::entities`, by z index, then y if the layer sorts by it.
    std::vector<std::size_t> drawOrder;
    /// Over `drawOrder`.
    RectIndex entities;
    bool entitiesCollide = false;
    bool animated = false;
    /// Whether some tile cannot be drawn.
    bool hasBrokenTiles = false;
};

struct Layer {
    Id id;
    std::string name;
    LayerKind kind = LayerKind::Tiles;
    bool visible = true;
    bool collides = true;
    bool sortsByY = false;
    Vec2 offset{0, 0};
    Vec2 parallax{1, 1};
    /// Multiplies each tile and sprite.
    Color tint;
    /// Applied once, to the flattened layer.
    float opacity = 1;
    Blend blend = Blend::Normal;
    Properties properties;

    Vec2 cellSize{16, 16};
    TileGrid grid;
    CellAddressing addressing;
    std::vector<FreeTile> freeTiles;
    std::vector<Picture> pictures;

    /// Its position among the layers in the file, which need not be the order of drawing.
    std::size_t entry = 0;
    LayerIndex index;
    Source source;

    std::size_t tileCount() const { return grid.size() + freeTiles.size(); }
    Source cellSource(Cell cell) const;
};

struct MapCollider {
    Collider collider;
    std::optional<std::size_t> layer;
};

/// A named position, or the start of a path.
struct Point {
    Id id;
    std::string name;
    std::string type;
    Vec2 position{0, 0};
    /// What follows `position`.
    std::vector<Vec2> path;
    Properties properties;
    Source source;
};

/// A tilemap-editor area or emitter.
struct Node {
    Id id;
    std::string name;
    std::string type;
    Rect area;
    Properties properties;
    std::optional<Emitter> emitter;
    Source source;
};

/// Whether a point or node of this type is where a character starts.
bool isSpawn(std::string_view type);

struct Map {
    /// Stays the same between exports: Lost's id, or the file's path.
    Id id;
    std::string name;
    /// Back to front.
    std::vector<Layer> layers;
    std::vector<TileKind> tileKinds;
    std::vector<Entity> entities;
    std::vector<MapCollider> colliders;
    std::vector<Point> points;
    std::vector<Node> nodes;

    /// The size of a cell where no one layer is meant.
    Vec2 cellSize{16, 16};
    /// The editor's page; content may lie outside.
    Rect frame;
    /// World pixels per map pixel.
    double renderScale = 1;
    /// What the runtime adds to every cell so that none is negative.
    Cell originShift{0, 0};

    /// Over `colliders`, without their layers' offsets.
    RectIndex colliderIndex;
    /// Over `layers`, with their offsets: where each may have a collider.
    RectIndex solidLayers;
    Source source;

    std::size_t tileCount() const;
};

} // namespace tilescope
