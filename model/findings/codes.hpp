#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace tilescope {

enum class Severity { Note, Warning, Error };

/// In the order of the table in codes.cpp.
enum class Code {
    // Files
    JsonInvalid,
    JsonBom,
    XmlInvalid,
    FieldInvalid,
    LimitExceeded,
    FileMissing,
    ImageInvalid,
    PathEscapes,
    PathCase,
    PathBackslash,
    PathRootOnly,
    PathUnicode,
    PathAbsolute,
    MapMissing,
    NumberNotFinite,
    FileUnlisted,
    FileName,
    FileUnused,
    VersionUnknown,
    FeatureUnsupported,
    IdDuplicate,
    IdCounter,
    MapOverlap,
    NeighboursStale,
    TocStale,
    ScaleInvalid,
    PointFractional,
    // Layers
    LayerTypeUnknown,
    LayerNameDuplicate,
    LayerContent,
    LayerDataInvalid,
    CellUndefined,
    LayerHiddenCollides,
    LayerParallaxCollides,
    PlacementSkipped,
    BlendUnknown,
    // Tiles
    TilesetOrder,
    TilesetCount,
    TilesetOverlap,
    TilesetSpacing,
    ChunkInvalid,
    TileTilesetMissing,
    TileOutsideImage,
    TileOffGrid,
    TilePosition,
    TileDuplicate,
    TileGid,
    FlipNotBoolean,
    // Entities
    EntityDefinitionMissing,
    EntityLayerMissing,
    EntityFarOutside,
    EntityOutside,
    EntityLimit,
    EntityConstraint,
    SpriteOrigin,
    PropertyInvalid,
    PropertyUndeclared,
    TypeMissing,
    RefDangling,
    RefAmbiguous,
    // Collision
    PhysicsLayerUndefined,
    PhysicsOneSided,
    PhysicsBits,
    PolygonDegenerate,
    PolygonSelfCrossing,
    PolygonConcave,
    PolygonInvertedNormal,
    PolygonRepeatedVertex,
    ColliderOutsideTile,
    ColliderSeam,
    OneWaySlope,
    FloorHole,
    SpawnInSolid,
    CollisionMissing,
    CollisionOverwritten,
    CollisionGhost,
    CollisionGids,
    CollisionName,
    CollisionTileSize,
    CollisionKey,
    ObjectCollision,
    CharacterOffset,
    // Animation
    AnimationMissing,
    AnimationInvalid,
    AnimationStride,
    FrameOutsideSheet,
    FrameBlank,
    SheetSize,
    TrimOutsideFrame,
    KeyAfterEnd,
    ClipZeroDuration,
    ClipValue,
    MarkerOutOfRange,
    TileFramesUnknown,
    // Nodes
    NodeMalformed,
    NodesNotFound,
    NodesAmbiguous,
    AreaEmpty,
    // Particles
    EmitterValue,
    EmitterCapped,
    EmitterDirection,
    EmitterIdle,
    EmitterFade,
    EmitterInvisible,
    EmitterKey,
    // Game
    GameDiffers,
    EngineLimit,
    // Rules
    RuleUnused,
    ArrivalBlocked,
    ArrivalDeadly,
    WarpDangling,
    KeyMissing,
};

/// The one description of a code: the panel, `check --explain`, SARIF's rules and the manual all come from it.
struct CodeInfo {
    Code code;
    /// Released names never change.
    std::string_view name;
    Severity severity;
    std::string_view summary;
    /// What follows from it, and what mends it.
    std::string_view explanation;
};

std::span<const CodeInfo> allCodes();
const CodeInfo& infoOf(Code code);
std::optional<Code> parseCode(std::string_view name);
std::string_view nameOf(Severity severity);

} // namespace tilescope
