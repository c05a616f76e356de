#pragma once

#include "model/geometry/lattice.hpp"
#include "model/geometry/rect_index.hpp"
#include "model/project/cell_grid.hpp"
#include "model/project/emitter.hpp"
#include "model/project/entity.hpp"
#include "model/project/tile_grid.hpp"
#include "model/project/tile_kind_list.hpp"

#include <functional>

namespace tilescope {

enum class LayerKind { Tiles, Entities, Image, Collision, Unknown, Cells };

constexpr std::string_view nameOf(LayerKind kind) {
    constexpr std::array<std::string_view, 6> names{"tiles", "entities", "image", "collision", "unknown", "cells"};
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
    /// The axes along which its copies go on for ever, both ways from `area`.
    std::array<bool, 2> endless{};

    /// `area`, which along an endless axis is as long as `view`.
    Rect areaIn(const Rect& view) const;
};

/// A picture behind a whole map, which is part of its background and not of a layer.
struct Backdrop {
    Picture picture;
    /// The part of the map where it shows.
    Rect clip;
};

/// Lets a cell's source be worked out rather than stored.
struct CellAddressing {
    /// What holds all the tiles, free ones too.
    Source container;
    /// In cells, if the file stores them in chunks.
    std::optional<Size> chunkSize;
    /// Set if the file stores tiles by their cells.
    std::function<Source(Cell)> sourceOf;
    /// If it lists them one by one instead: the twin of the layer's grid, with each tile's position in the list.
    TileGrid entries;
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
    bool hasHiddenEntities = false;
    bool animated = false;
    /// Whether some tile cannot be drawn.
    bool hasBrokenTiles = false;
    /// Whether some tile in the grid is stretched, slanted, or placed between pixels.
    bool hasDistortedTiles = false;
};

/// A folder of layers. What it hands down to them, such as an offset, is already part of each layer.
struct LayerGroup {
    Id id;
    std::string name;
    /// Into `Map::groups`, and before this one.
    std::optional<std::size_t> parent;
    Properties properties;
    Inheritance inherited;
    Properties extras;
    Source source;
};

/// Says that the editor made a layer's tiles by rules, so that a change to them follows from another change.
struct Derivation {
    /// Into `Map::layers`: those whose cells or tiles the rules look at.
    std::vector<std::size_t> inputs;
    /// How many cells from an edited one a tile may change.
    double reach = 0;
    /// What else decides the tiles, such as the rules and a seed.
    Properties recipe;
};

/// What a layer's opacity is applied to. The two differ where its tiles or sprites overlap.
enum class Fading { WholeLayer, EachPiece };

struct Layer {
    Id id;
    std::string name;
    LayerKind kind = LayerKind::Tiles;
    /// Into `Map::groups`.
    std::optional<std::size_t> group;
    bool visible = true;
    bool collides = true;
    bool sortsByY = false;
    Vec2 offset{0, 0};
    Vec2 parallax{1, 1};
    /// Is added to the view's centre, as the map's is.
    Vec2 parallaxOrigin{0, 0};
    /// Its size while parallax is on. It is scaled about the map's corner, and then shifted.
    double parallaxScale = 1;
    /// Its tiles show only within this, which leaves out the layer's offset.
    std::optional<Rect> clip;
    /// Multiplies each tile and sprite.
    Color tint;
    float opacity = 1;
    Fading fading = Fading::WholeLayer;
    Blend blend = Blend::Normal;
    Properties properties;
    Inheritance inherited;
    /// What else the file says of it, which is shown and compared but has no other effect.
    Properties extras;

    Lattice lattice;
    /// By the slots of the lattice.
    TileGrid grid;
    CellAddressing addressing;
    std::vector<FreeTile> freeTiles;
    std::vector<Picture> pictures;
    std::optional<CellGrid> cells;
    std::optional<Derivation> derivation;

    /// Its position among the layers in the file, which need not be the order of drawing.
    std::size_t entry = 0;
    LayerIndex index;
    Source source;

    std::size_t tileCount() const { return grid.size() + freeTiles.size(); }
    std::size_t cellCount() const { return cells ? cells->count() : 0; }
    /// Of all its `cells`, empty ones too.
    Rect cellArea() const { return Rect::at({0, 0}, Vec2(cells->size) * lattice.cellSize); }
    /// The top tile of a cell.
    std::optional<KindIndex> kindAt(Cell cell) const { return grid.at(lattice.slotOf(cell)); }
    Source cellSource(Cell cell) const { return addressing.sourceOf(cell); }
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
    /// Empty if it is in none.
    std::string group;
    Rect area;
    Properties properties;
    std::optional<Emitter> emitter;
    Source source;
};

/// Whether a point or node of this type is where a character starts.
bool isSpawn(std::string_view type);

/// How far an entity's id reaches: it is unique there, and a ref can name it from there.
enum class IdScope {
    /// A mere key, which an editor may hand out anew.
    Layer,
    Map,
    Project,
    /// A UUID, which the entity keeps when it is moved to another map.
    Universal
};

/// A tileset as one map numbers its tiles.
struct NumberedTileset {
    /// Into `Project::tilesets`.
    std::size_t tileset = 0;
    /// The map's number for the tile whose id is 0.
    std::int64_t firstGid = 0;
};

struct WorldPlace {
    /// Into `Project::worlds`.
    std::size_t world = 0;
    /// Where the map's 0,0 is, in the world's pixels.
    Vec2 at{0, 0};
    /// Maps at different depths may lie over each other. A greater one is above.
    int depth = 0;
    /// The world's entry for the map.
    Source source;
};

struct Map {
    /// Empty unless the editor gives it one, which outlasts a rename.
    Id id;
    std::string name;
    /// Back to front.
    std::vector<Layer> layers;
    std::vector<LayerGroup> groups;
    TileKindList tileKinds;
    std::vector<NumberedTileset> tilesets;
    std::vector<Entity> entities;
    IdScope entityIds = IdScope::Project;
    std::vector<MapCollider> colliders;
    std::vector<Point> points;
    std::vector<Node> nodes;
    Properties properties;
    Inheritance inherited;
    /// What else the file says of it, which is shown and compared but has no other effect.
    Properties extras;

    /// The cells where no one layer is meant.
    Lattice lattice;
    /// The editor's page; content may lie outside. Empty if the editor has none.
    Rect frame;
    std::optional<Color> background;
    /// If it is set, the background fills only the frame, and this lies around it.
    std::optional<Color> surround;
    std::optional<Backdrop> backdrop;
    /// Is added to the view's centre before parallax is measured.
    Vec2 parallaxOrigin{0, 0};
    std::optional<WorldPlace> inWorld;
    /// The ground that it takes up in a world, which no neighbour should cover.
    Polygon footprint;
    /// World pixels per map pixel.
    double renderScale = 1;
    /// What the runtime adds to every cell so that none is negative.
    Cell originShift{0, 0};
    /// It was not asked for, so only its name, its file and its place are known.
    bool deferred = false;

    /// Over `colliders`, without their layers' offsets.
    RectIndex colliderIndex;
    /// Over `layers`, with their offsets: where each may have a collider.
    RectIndex solidLayers;
    Source source;

    std::size_t tileCount() const;
    std::size_t cellCount() const;
    /// Whether some layer has cells and no art for them, so that it would be invisible without their colours.
    bool hasBareCells() const;
    bool hasColliders() const { return !colliders.empty() || !solidLayers.bounds().empty(); }
    /// "Outer/Inner"; empty for no group.
    std::string pathOf(std::optional<std::size_t> group) const;
    /// Whether the layer is in the group, at any depth.
    bool isInGroup(const Layer& layer, std::size_t group) const;
    /// Tells the entity from all others of the map. Baselines hash it, so it must not change.
    std::string keyOf(const Entity& entity) const;
};

} // namespace tilescope
