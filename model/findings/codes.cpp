#include "model/findings/codes.hpp"

#include <algorithm>
#include <array>

namespace tilescope {
namespace {

using enum Code;
using enum Severity;

constexpr auto table = std::to_array<CodeInfo>({
    {JsonInvalid, "json-invalid", Error, "The file is not valid UTF-8 JSON, or cannot be read.",
     "Nothing in it is loaded. The message names the line and the cause; mend that, or export again."},
    {JsonBom, "json-bom", Error, "A tilemap-editor map starts with a byte order mark.",
     "The runtime refuses such a map. Save it as UTF-8 without a BOM. In the runtime's other files this is a warning."},
    {XmlInvalid, "xml-invalid", Error, "The file is not well-formed XML, declares entities, or cannot be read.",
     "Nothing in it is loaded. The message names the line and the cause; mend that, or save it again in the editor."},
    {FieldInvalid, "field-invalid", Error,
     "A required field is missing, or a field has the wrong type or an impossible value.",
     "The rest of the file is still read, but a game is likely to refuse all of it. For tilemap-editor's runtime, null "
     "is not the same as a field left out, and 60.0 is no integer. It is a warning where the shape of a Lost field is "
     "only assumed."},
    {LimitExceeded, "limit-exceeded", Error, "A file, an image or a count is past one of tilescope's limits.",
     "It is not loaded. An emitter with more live particles than the preview shows is only a note."},
    {FileMissing, "file-missing", Error, "A file is listed or referred to, and absent.",
     "Restore it or correct the path. What depends on it is not drawn, and is not reported again."},
    {ImageInvalid, "image-invalid", Error, "An image does not decode, fails its checksums, or is cut short.",
     "A game's loader refuses it. Restore it, or save it again as PNG. A Git LFS pointer in place of the image is a "
     "common cause."},
    {PathEscapes, "path-escapes", Error, "A path in a Lost export, or in any ZIP, leads out of it.",
     "It is not followed. Put the file inside the export and use a relative path."},
    {PathCase, "path-case", Warning, "A file is found only by ignoring letter case.",
     "It loads here and on Windows and macOS, but not on Linux or from most archives. Spell the path as the file is "
     "named."},
    {PathBackslash, "path-backslash", Warning, "A path is written with backslashes.",
     "It loads here and on Windows only. Use forward slashes."},
    {PathRootOnly, "path-root-only", Warning,
     "A tileset's image or a sprite sheet is found only from the project's root.",
     "The runtime looks there only if the game names that folder. Write the path relative to the file that holds it."},
    {PathUnicode, "path-unicode", Warning, "A file is found only by ignoring how its accents are encoded.",
     "It loads here and on macOS, but not on Windows or Linux. Rename the file, typing its name anew."},
    {PathAbsolute, "path-absolute", Warning, "An image's path is absolute.",
     "It loads on this machine only. Write it relative to the file that holds it."},
    {MapMissing, "map-missing", Warning, "A folder or ZIP holds no map.",
     "A game has no level to load, and nothing about levels was checked. Restore the maps, or check the right folder."},
    {NumberNotFinite, "number-not-finite", Warning,
     "A tilemap-editor file holds NaN, Infinity or a number that overflows.",
     "The editor and the runtime load it, but it is no JSON, and other tools refuse the file. Write a finite number."},
    {FileUnlisted, "file-unlisted", Warning, "The manifest omits a map, tileset or entity file.",
     "A game that follows the manifest never loads it. It is usually left from before a rename: delete it, or export "
     "into an empty folder."},
    {FileName, "file-name", Note, "A file's name does not follow from the name inside it.",
     "Lost Editor derives one from the other, so the file was changed by hand and the next export will rename it."},
    {FileUnused, "file-unused", Note, "Nothing uses an image, collision or nodes file.",
     "Delete it, unless the game loads it by itself."},
    {VersionUnknown, "version-unknown", Warning, "A file has a version that tilescope does not know.",
     "It is read as far as it goes. Compare the picture with the editor's. A map of Lost's desktop editor is not read, "
     "which is an error."},
    {FeatureUnsupported, "feature-unsupported", Warning, "The file uses something that tilescope does not draw.",
     "The message names it. The file may well be sound, but pictures and picks of that part differ from the editor's."},
    {IdDuplicate, "id-duplicate", Error, "Two things of one kind share an id.",
     "Whatever refers to that id finds only one of them. Give one a new id. It is a warning for an object key in one "
     "layer, where the runtime keeps the last, and a note for layers in different LDtk levels."},
    {IdCounter, "id-counter", Warning, "An object's id is not below the map's nextobjectid.",
     "Tiled will give that id to a new object too. A merge often causes this; raise nextobjectid above every id."},
    {MapOverlap, "map-overlap", Warning, "Two maps of a world overlap.",
     "A game that loads them side by side draws one over the other. Move one, unless that is meant. Maps that only "
     "touch are fine."},
    {NeighboursStale, "neighbours-stale", Warning,
     "An LDtk level's list of neighbours does not match where the levels lie.",
     "A game that loads levels by that list misses one, or loads the wrong one. Open the project in LDtk and save it "
     "again."},
    {TocStale, "toc-stale", Warning, "An LDtk project's table of contents does not match its entities.",
     "A game that finds entities through the table gets the wrong ones, or the wrong places. Open the project in LDtk "
     "and save it again."},
    {ScaleInvalid, "scale-invalid", Error,
     "A map's render_scale is not positive, or makes its cells smaller than a pixel.",
     "The runtime cannot lay out the map. Set a scale at which a tile is at least one pixel."},
    {PointFractional, "point-fractional", Warning, "A point such as \"16.0;16.0\" has a fraction.",
     "The runtime reads only the digits next to the separator, and silently gets other numbers. Write whole numbers."},
    {LayerTypeUnknown, "layer-type-unknown", Warning, "A layer has a type that nothing draws.",
     "Correct the type, or remove the layer."},
    {LayerNameDuplicate, "layer-name-duplicate", Warning, "Two layers of a tilemap-editor map share a name.",
     "A game that looks a layer up by name only finds the first. Rename one."},
    {LayerContent, "layer-content", Warning, "A layer holds tiles or objects that its type does not use.",
     "They are never drawn. Move them to a layer of the right type."},
    {LayerDataInvalid, "layer-data-invalid", Error,
     "A layer's data does not decode or unpack, or has the wrong number of cells.",
     "Tiled refuses such a map, and a game reads the cells in the wrong places. The cells before the fault are still "
     "drawn. Restore the layer from an earlier version."},
    {CellUndefined, "cell-undefined", Warning, "An IntGrid cell has a value that its layer does not define.",
     "The game still reads the number, though the editor no longer shows it. Define the value again, or repaint the "
     "cells."},
    {LayerHiddenCollides, "layer-hidden-collides", Note, "A hidden layer has colliders.",
     "Hidden layers still block. If that is not meant, set collision_enabled to false on the layer."},
    {LayerParallaxCollides, "layer-parallax-collides", Note, "A layer with parallax has colliders.",
     "Its art slides as the camera moves, so it lines up with its colliders in one place only. Set the parallax to 1, "
     "or use art without colliders."},
    {PlacementSkipped, "placement-skipped", Warning, "An image layer has a placement that the runtime skips.",
     "It needs a pid of 1 or more that is not used before, whole numbers, and a positive size."},
    {BlendUnknown, "blend-unknown", Warning, "A blend mode is none that tilescope knows.",
     "It is drawn as normal, so the picture may differ from the game's."},
    {TilesetOrder, "tileset-order", Error, "Two tilesets share an order.",
     "Tile ids cannot tell them apart. Export again. It is a warning if the orders merely do not follow the names."},
    {TilesetCount, "tileset-count", Warning, "A tileset's tile_count or firstgid disagrees with the images.",
     "A sheet was resized after the map was saved, and a new width also renumbers its tiles. Check the map in the "
     "editor and save it again."},
    {TilesetOverlap, "tileset-overlap", Warning, "A tileset has grown past the firstgid of the next one in a map.",
     "Its last tiles cannot be named in that map, and a game that counts tiles gives their gids to the wrong tileset. "
     "Open the map in Tiled and save it, which numbers the tilesets anew."},
    {TilesetSpacing, "tileset-spacing", Warning, "A tile sheet seems to have gaps between its tiles.",
     "Neither editor knows spacing or a margin, so each tile is cut further off than the last. Export the sheet "
     "without them."},
    {ChunkInvalid, "chunk-invalid", Error, "A chunk has a bad key, length or entry.",
     "The key is \"cx,cy\" and the value is one tile id for each cell. Export again."},
    {TileTilesetMissing, "tile-tileset-missing", Error, "A tile, object or sprite names no tileset.",
     "It is not drawn. Add the tileset again, or erase or repaint the tiles."},
    {TileOutsideImage, "tile-outside-image", Error,
     "The source rectangle of a tile, object or sprite leaves its image.",
     "It is not drawn. The sheet shrank, or the tile names the wrong tileset. Repaint it, or restore the sheet."},
    {TileOffGrid, "tile-off-grid", Warning, "A tile's source is not on its tileset's grid.",
     "It shows parts of several tiles. The tile size probably changed after it was painted. Repaint it."},
    {TilePosition, "tile-position", Warning, "A tile's key and its pos differ.",
     "The editor uses the key and the runtime uses pos, so they show it in different cells. Make them equal."},
    {TileDuplicate, "tile-duplicate", Warning, "Two tiles of one layer have the same pos.",
     "The runtime keeps the last. Remove the other."},
    {TileGid, "tile-gid", Warning, "A tile's gid is not firstgid + variant.",
     "With gid lookup it collides as another tile. Save the map again in the editor."},
    {FlipNotBoolean, "flip-not-boolean", Warning, "A tile's flip is not true or false.",
     "The runtime takes any text, \"false\" included, as true. Write a JSON boolean."},
    {EntityDefinitionMissing, "entity-definition-missing", Error, "An entity names no definition.",
     "It has no sprites, colliders or defaults. Restore the definition, or delete the entity."},
    {EntityLayerMissing, "entity-layer-missing", Error, "An entity names no layer of its map.",
     "It is not drawn. Move it to a layer that exists."},
    {EntityFarOutside, "entity-far-outside", Warning,
     "An entity or object is over 2,000 px from the map's tiles and frame.",
     "A player is unlikely to meet it. Move it back, or delete it."},
    {EntityOutside, "entity-outside", Warning,
     "An LDtk entity, or a point in one of its fields, lies wholly outside its level.",
     "Making a level smaller leaves these behind. Move it back, or delete it. An entity whose definition allows it to "
     "be out of bounds is not reported."},
    {EntityLimit, "entity-limit", Warning, "There are more instances of an entity than its definition allows.",
     "A game that expects one finds several. Copying a level is the usual cause. Delete the extra ones, or raise the "
     "limit."},
    {EntityConstraint, "entity-constraint", Warning,
     "An entity has a size that its definition forbids, or is on a layer whose tags exclude it.",
     "The definition was probably changed after the entity was placed. Correct the entity, or the definition."},
    {SpriteOrigin, "sprite-origin", Warning, "A sprite's origin is far outside 0 to 1.",
     "Tilescope reads origins as fractions of the frame. If this export gives them in pixels, the sprite is drawn in "
     "the wrong place."},
    {PropertyInvalid, "property-invalid", Error, "A value or a default does not fit its type, options or constraints.",
     "Correct the value. For Lost's color and ref, whose spelling is assumed, it is a warning."},
    {PropertyUndeclared, "property-undeclared", Warning, "An entity sets a property that its definition lacks.",
     "It was probably renamed or removed. Declare it, or remove the value."},
    {TypeMissing, "type-missing", Warning, "A property's class or enum is not in the project's file.",
     "Its defaults and the names of its values are unknown. Add the type again, or give the property another. Without "
     "a project file nothing is reported."},
    {RefDangling, "ref-dangling", Warning, "A ref points at an id that nothing has.",
     "Point it at something that exists, or clear it."},
    {RefAmbiguous, "ref-ambiguous", Warning, "A ref's id is not in its own map, and is in several others.",
     "Which one a game finds depends on what it has loaded. A copied map is the usual cause: give the copies new ids."},
    {PhysicsLayerUndefined, "physics-layer-undefined", Error,
     "A collider or a collidesWith list names a physics layer that the manifest lacks.",
     "Define the layer, or choose another."},
    {PhysicsOneSided, "physics-one-sided", Warning, "One side accepts another that does not accept it.",
     "Two things collide only if each accepts the other, so these never do. Change either side so that they agree."},
    {PhysicsBits, "physics-bits", Warning, "A collision layer or mask is 0, or a layer has several bits.",
     "With 0 nothing collides. Layers are bit values: editor layer 3 is 4, while 3 means layers 1 and 2."},
    {PolygonDegenerate, "polygon-degenerate", Warning, "A polygon has under three distinct vertices, or no area.",
     "It blocks nothing. Redraw or delete it."},
    {PolygonSelfCrossing, "polygon-self-crossing", Warning, "A polygon's edges cross.",
     "Its inside and its normals are ambiguous. Reorder the vertices."},
    {PolygonConcave, "polygon-concave", Note, "A polygon is concave.",
     "Many engines need convex shapes. It is a warning for tilemap-editor objects and characters, whose tests assume "
     "convex ones. Split it."},
    {PolygonInvertedNormal, "polygon-inverted-normal", Warning,
     "The runtime turns the normal of a tile polygon's edge inward.",
     "It points normals away from the average of the vertices, which fails on some concave shapes, so a floor stops "
     "being walkable. Split the shape into convex ones."},
    {PolygonRepeatedVertex, "polygon-repeated-vertex", Note, "Two successive vertices of a polygon are equal.",
     "The edge between them has no normal, which some engines refuse. Delete one; a polygon closes by itself."},
    {ColliderOutsideTile, "collider-outside-tile", Warning,
     "A tile's collider reaches more than half a pixel beyond the tile.",
     "Games search only nearby cells, so the overhang blocks unreliably. Move the vertices inside."},
    {ColliderSeam, "collider-seam", Warning,
     "Two shapes' floors or walls meet with a small step, or two floors with a gap of up to 1 px.",
     "A step counts from 0.01 px up to 1 px or an eighth of a cell, whichever is more. Any such lip stops a top-down "
     "character. In the runtime's platformer modes, one under 2 world px in a solid floor stops nobody, but a walker "
     "falls through a one-way floor that rises by over 0.5, and a lip in a wall is a ledge to land on and jump from. "
     "Snap the shapes to each other."},
    {OneWaySlope, "one-way-slope", Warning, "A one-way shape has a sloped top, as it is placed.",
     "The runtime's basic platformer mode compares with the highest vertex only, so characters fall through. Flatten "
     "it, or use the slope-aware mode."},
    {FloorHole, "floor-hole", Note, "One or two tiles in the surface of a solid floor have no collider.",
     "They look like floor, and a character that is narrow enough drops in. Give them a shape, unless it is a secret "
     "way."},
    {SpawnInSolid, "spawn-in-solid", Warning, "A point or the centre of a node of type spawn is inside the ground.",
     "A character that starts there may be stuck for good. Move it onto the surface."},
    {CollisionMissing, "collision-missing", Warning,
     "A tilemap-editor project has tiles and a character, but no collision file for tiles or objects.",
     "Nothing is solid, so the character falls for ever or walks through walls. Restore the collision folder."},
    {CollisionOverwritten, "collision-overwritten", Warning,
     "A tile with no shape is in a solid tile's cell, on a layer that is later in the file.",
     "Runtime 5 keeps only the last tile of a cell, so the ground is gone there. Put the decoration's layer earlier in "
     "the file, have the game leave it out, or use runtime 6."},
    {CollisionGhost, "collision-ghost", Warning,
     "Tiles of a tileset with no collision file would take another tileset's shapes.",
     "The runtime's default lookup goes by variant alone, which gives walls that are not drawn. Look up by gid, or "
     "turn collision off for that layer."},
    {CollisionGids, "collision-gids", Note, "A tileset's collision would break if the game looked it up by gid.",
     "Its tile_count is absent or 0, or its firstgid is not 0. Save the map with a current editor, and name the owning "
     "tileset in the game."},
    {CollisionName, "collision-name", Note, "A collision file's tileset_name is not its image's stem.",
     "Runtimes that pair by tileset_name find no owner. Set it to the stem."},
    {CollisionTileSize, "collision-tile-size", Warning, "A collision file's tile_size is not the map's.",
     "Shapes are not rescaled, so they do not match the art. Draw them again at the map's tile size."},
    {CollisionKey, "collision-key", Warning, "A collision entry's key is not its tile_id, or is off the sheet.",
     "The runtime uses the key and the editor uses tile_id. Make them equal, or delete the entry."},
    {ObjectCollision, "object-collision", Warning, "Objects get other collision than the editor suggests.",
     "The runtime gives every region to every object of the tileset, whatever its crop, with the layer and mask of the "
     "first. Use one image for each object, and name the collision file after it."},
    {CharacterOffset, "character-offset", Warning, "A character's polygon has an offset.",
     "The runtime ignores it. Add it to the vertices."},
    {AnimationMissing, "animation-missing", Warning,
     "A sprite or a tile names a texture, animation or clip that does not exist.",
     "A sprite falls back to its texture's first animation, and a tile to its tileset's. Correct the name."},
    {AnimationInvalid, "animation-invalid", Error,
     "A tileset's or an object's animation block is incomplete or inconsistent.",
     "The runtime refuses the map. It needs a frame_count of 1 or more, a frame_duration_ms, and as many frames as it "
     "counts."},
    {AnimationStride, "animation-stride", Warning, "A tileset's animation has no frame_stride.",
     "Runtime 5 refuses the map, and runtime 6 takes 1. Add it."},
    {FrameOutsideSheet, "frame-outside-sheet", Error, "A frame's rectangle leaves its sheet.",
     "The picture blinks out on that frame. Correct the frame, or restore the sheet."},
    {FrameBlank, "frame-blank", Note, "A frame of a looping sprite clip is wholly transparent.",
     "The sprite blinks out once in each loop. Remove the frame, unless that is meant."},
    {SheetSize, "sheet-size", Warning, "A sheet is not the size that is stored for it.",
     "The image changed afterwards, so frames or tiles may be cut wrongly. Save or export again."},
    {TrimOutsideFrame, "trim-outside-frame", Warning, "A trimmed picture reaches outside its full frame.",
     "The sprite jumps on that frame. Export again."},
    {KeyAfterEnd, "key-after-end", Warning, "A key lies after the end of its clip, or at the end of one that loops.",
     "It never plays. Move it, or lengthen the clip."},
    {ClipZeroDuration, "clip-zero-duration", Error, "An animation loops and takes no time.",
     "It hangs the game, or is refused. Give it a duration."},
    {ClipValue, "clip-value", Warning, "A tile clip has a frame that is dropped, or an unknown mode.",
     "A frame needs a sheet, a whole variant of 0 or more and a positive duration. The modes are default and "
     "random_start_times."},
    {MarkerOutOfRange, "marker-out-of-range", Warning, "A marker or hitbox names a frame that its clip lacks.",
     "The runtime silently moves a marker to the nearest frame. Correct the frame number."},
    {TileFramesUnknown, "tile-frames-unknown", Note, "A Lost tile's frames have a shape that tilescope does not know.",
     "The still tile is drawn. The Inspector shows the raw JSON."},
    {NodeMalformed, "node-malformed", Error, "A node lacks its node_id, name or area.",
     "The runtime then drops every node of the file. Mend or delete the node."},
    {NodesNotFound, "nodes-not-found", Warning, "The runtime's search does not reach a map's nodes file.",
     "It looks beside the map and in ../nodes. Move the map or the file, or name the folder in the game."},
    {NodesAmbiguous, "nodes-ambiguous", Warning, "A map has two nodes files, or two maps share one.",
     "The editor and the game may read different nodes. Keep one file for each map, and give maps distinct names."},
    {AreaEmpty, "area-empty", Warning, "An area node has no width or no height.",
     "Nothing ever overlaps it, so it never triggers. Give it a size."},
    {EmitterValue, "emitter-value", Warning, "The runtime would clamp or replace an emitter's value.",
     "The effect differs from what the file asks for. Write the value that the message gives."},
    {EmitterCapped, "emitter-capped", Note, "spawn_rate times the mean lifetime exceeds max_particles.",
     "The emitter stalls at its cap, so it is thinner than asked for or comes in pulses. Raise the cap, or lower the "
     "rate."},
    {EmitterDirection, "emitter-direction", Note, "An emitter's direction is negative, and not -1.",
     "Any negative direction means random. Add 360 to aim it."},
    {EmitterIdle, "emitter-idle", Note, "An emitter spawns nothing by itself.",
     "Its spawn_rate is 0, so it shows only when the game fires a burst. It is a warning for a field with point "
     "emission, which has no area to fill."},
    {EmitterFade, "emitter-fade", Warning, "An emitter with fade_in really fades out.",
     "fade_in runs from the end alpha to the start alpha. Swap the two."},
    {EmitterInvisible, "emitter-invisible", Warning, "An emitter's particles are transparent for their whole life.",
     "Nothing shows. Raise an alpha that its alpha_fade uses."},
    {EmitterKey, "emitter-key", Warning,
     "An emitter has an unknown key that nearly spells a setting which it does not set.",
     "The runtime ignores the key and uses the default. Correct the spelling."},
    {GameDiffers, "game-differs", Note, "The runtime draws or places this otherwise than the editor.",
     "The message says how. Tilescope draws what the file says."},
    {EngineLimit, "engine-limit", Note, "An LDtk project uses something that some engines' loaders mishandle.",
     "That is a tileset with no image, or tiles of another size than their layer's grid. If the game shows the level "
     "as the editor does, nothing needs to change."},
    {RuleUnused, "rule-unused", Warning, "A rule of tilescope.json picks nothing in any map.",
     "What it was meant for has no role, so a search may pass through walls or over hazards. Correct its condition, "
     "which `tilescope list` can try, or remove it."},
    {ArrivalBlocked, "arrival-blocked", Error, "At a start or a warp's end, the player is inside something solid.",
     "It is deeper in than stepHeight, so most engines leave it stuck there. Move the place into the open."},
    {ArrivalDeadly, "arrival-deadly", Error, "At a start or a warp's end, the player dies without any input.",
     "It is in a hazard, or falls into one. Move the place over safe ground."},
    {WarpDangling, "warp-dangling", Error, "A warp names a map or a place that does not exist.",
     "It leads nowhere, and a search takes it to have no effect. Correct the name."},
    {KeyMissing, "key-missing", Warning, "No pickup gives what a door needs.",
     "The door never opens. Place the key; or if the game gives it in some other way, add it to the player's "
     "\"with\"."},
});

static_assert(std::ranges::is_sorted(table, {}, &CodeInfo::code) &&
              table.size() == static_cast<std::size_t>(KeyMissing) + 1);

} // namespace

std::span<const CodeInfo> allCodes() {
    return table;
}

const CodeInfo& infoOf(Code code) {
    return table[static_cast<std::size_t>(code)];
}

std::optional<Code> parseCode(std::string_view name) {
    const auto* found = std::ranges::find(table, name, &CodeInfo::name);
    return found == table.end() ? std::nullopt : std::optional(found->code);
}

std::string_view nameOf(Severity severity) {
    constexpr std::array<std::string_view, 3> names{"note", "warning", "error"};
    return names[static_cast<std::size_t>(severity)];
}

} // namespace tilescope
