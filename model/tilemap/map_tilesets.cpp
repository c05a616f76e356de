#include "model/tilemap/map_tilesets.hpp"

#include "model/base/lookup.hpp"
#include "model/base/overloaded.hpp"
#include "model/base/text.hpp"
#include "model/files/paths.hpp"

#include <fmt/core.h>

namespace tilescope::tilemap {

namespace {

/// The tile's `anim_clip` property, from its placement or else its definition; null if it has none.
const Value* tileClipName(const TileKind& kind) {
    const Value* name = findProperty(kind.properties, "anim_clip");
    if (name == nullptr && kind.definition)
        name = findProperty(kind.definition->properties, "anim_clip");
    const auto* text = std::get_if<std::string>(name);
    return text != nullptr && !text->empty() ? name : nullptr;
}

std::string summaryOf(const AnimationBlock& block) {
    return fmt::format(
        "{} of {} ms, stride {}{}{}{}", counted(block.steps.size(), "frame"), brief(block.frameMs),
        block.steps.size() > 1 ? block.steps[1] : 1,
        block.frameSize == Size{0, 0} ? "" : fmt::format(", {} x {} px", block.frameSize.x, block.frameSize.y),
        block.loop ? "" : ", once", block.staggered ? ", random start times" : "");
}

} // namespace

MapTilesets::MapTilesets(Context& context, const Field& resources, Size tileSize)
    : context_(context), mapFile_(resources.source().file), tileSize_(tileSize) {
    for (const Field& entry : resources.isArray() ? resources : resources.object()["tilesets"].array())
        read(entry);
}

void MapTilesets::read(const Field& field) {
    const Field path = field.isObject() ? field["path"] : field;
    const auto found = context_.reading.resolve(path, paths::folderOf(mapFile_), FileKind::Image, Lookup::OrFromRoot);
    if (field.isString())
        field.report(Code::GameDiffers, "The runtime accepts a tileset given as a bare path, but the editor does not "
                                        "load it properly; write {\"path\": …}");

    const Entry& entry = entries_.emplace_back(
        Entry{context_.project.tilesets.size(), std::string(path.asText()), field["type"].text("tile") == "object",
              readAnimationBlock(field["animation"], BlockOwner::Tileset), field["firstgid"].integer({}, 0)});
    const std::int64_t number = std::ssize(entries_) - 1;
    Tileset tileset{
        .name = std::string(paths::stemOf(entry.path)),
        .namedAfterImage = true,
        .number = number,
        .map = context_.project.maps.size(),
        .image = found ? context_.reading.image(*found) : nullptr,
        .imagePath = found ? *found : paths::joined(paths::folderOf(mapFile_), paths::withForwardSlashes(entry.path)),
        .animationSummary = entry.animation ? summaryOf(*entry.animation) : "",
        .holdsObjects = entry.holdsObjects,
        .tileSize = tileSize_,

        .properties = field["properties"].properties(),
        .numbering = {{"ttype", number}, {"firstgid", entry.firstGid}},
        .source = field.source()};
    tileset.handedDown = {{PropertyOrigin::Tileset, std::make_shared<const Properties>(tileset.properties)}};
    defineTiles(context_, tileset, field["tile_properties"]);
    checkCounts(field, tileset);
    context_.project.tilesets.push_back(std::move(tileset));
}

void MapTilesets::checkCounts(const Field& field, const Tileset& tileset) {
    const auto report = [&](Code code, std::string_view key, std::string message) {
        context_.report({code, field[key].source(), std::move(message), tileset.name + "/" + std::string(key)});
    };
    const std::int64_t firstGid = entries_.back().firstGid;
    const std::int64_t declared = field["tile_count"].integer({}, 0);
    if (tileset.image != nullptr && declared != 0) {
        const Size size = tileset.image->size;
        if (const std::int64_t actual = std::int64_t{size.x / tileSize_.x} * (size.y / tileSize_.y); actual != declared)
            report(Code::TilesetCount, "tile_count",
                   fmt::format("\"{}\" has tile_count {}, but its {} x {} px image holds {}; check the tiles and save "
                               "the map again",
                               tileset.name, declared, size.x, size.y, actual));
    }
    if (nextGid_ && field["firstgid"].present() && firstGid != nextGid_) {
        report(Code::TilesetCount, "firstgid",
               fmt::format("\"{}\" has firstgid {}, but the tilesets before it count {} tiles; save the map again",
                           tileset.name, firstGid, *nextGid_));
        nextGid_.reset();
    }
    nextGid_ = nextGid_ && field["tile_count"].present() ? std::optional(*nextGid_ + declared) : std::nullopt;

    if (tileset.tileShapes && declared == 0)
        report(Code::CollisionGids, "tile_count",
               fmt::format(
                   "\"{}\" has collision but no tile_count, so nothing is solid if the game looks tiles up by gid; "
                   "save the map with a current editor",
                   tileset.name));
    else if (tileset.tileShapes && firstGid != 0)
        report(Code::CollisionGids, "firstgid",
               fmt::format("\"{}\" has collision and firstgid {}, so runtime 5 finds the wrong shapes by gid; "
                           "name it as the owner in the game",
                           tileset.name, firstGid));
}

std::vector<NumberedTileset> MapTilesets::numbered() const {
    std::vector<NumberedTileset> tilesets;
    for (const Entry& entry : entries_)
        tilesets.push_back({entry.index, entry.firstGid});
    return tilesets;
}

const MapTilesets::Entry* MapTilesets::find(const std::variant<std::int64_t, std::string>& ttype) const {
    if (const auto* index = std::get_if<std::int64_t>(&ttype))
        return *index >= 0 && *index < std::ssize(entries_) ? &entries_[*index] : nullptr;
    const auto& path = std::get<std::string>(ttype);
    const std::string resolved = paths::joined(paths::folderOf(mapFile_), paths::withForwardSlashes(path));
    auto index = indexOf(entries_, &Entry::path, path);
    if (!index)
        index = indexWhere(entries_, [&](const Entry& entry) { return tilesetOf(entry).imagePath == resolved; });
    if (!index)
        index =
            indexWhere(entries_, [&](const Entry& entry) { return paths::nameOf(entry.path) == paths::nameOf(path); });
    return index ? &entries_[*index] : nullptr;
}

const MapTilesets::Entry* MapTilesets::findSheet(std::string_view name) const {
    if (const auto exact = indexOf(entries_, &Entry::path, name))
        return &entries_[*exact];
    for (const auto part : {paths::nameOf, paths::stemOf}) {
        const auto matches = [&](const Entry& entry) { return composed(part(entry.path)) == composed(part(name)); };
        if (std::ranges::count_if(entries_, matches) == 1)
            return &*std::ranges::find_if(entries_, matches);
    }
    return nullptr;
}

std::shared_ptr<const Clip> MapTilesets::cut(const TileClip& clip, Piece fallback) const {
    Clip result{.sheet = std::string(paths::nameBefore(clip.source.file, "")),
                .name = clip.name,
                .frameSize = tileSize_,
                .loop = clip.loop,
                .player = clip.staggered ? ClipPlayer::StaggeredTiles : ClipPlayer::Tiles,
                .source = clip.source};
    for (const TileClip::Frame& frame : clip.frames) {
        const Entry* sheet = findSheet(frame.sheet);
        const Piece piece =
            sheet != nullptr ? Piece{tilesetOf(*sheet).image, tilesetOf(*sheet).rectOf(frame.variant)} : Piece{};
        result.appendFrame(piece.drawable() || fallback.image == nullptr ? piece : fallback, frame.durationMs,
                           frame.source);
    }
    return std::make_shared<const Clip>(std::move(result));
}

void MapTilesets::publishClips() {
    for (TileClip& clip : context_.tileClips) {
        const auto known = [&](const TileClip::Frame& frame) { return findSheet(frame.sheet) != nullptr; };
        if (clip.published || std::ranges::none_of(clip.frames, known))
            continue;
        clip.published = true;
        context_.project.clips.push_back(cut(clip, {}));
        for (const TileClip::Frame& frame : clip.frames)
            if (!known(frame))
                context_.report(
                    {Code::ClipValue, frame.source.child("sheet"),
                     fmt::format(
                         R"(No one tileset of "{}" is named "{}", so this frame of "{}" shows the still tile; correct the name)",
                         mapFile_, frame.sheet, clip.name),
                     clip.name + "/" + frame.sheet});
    }
}

TileKind MapTilesets::kindOf(const RawTile& tile) {
    const Entry* entry = find(tile.id.ttype);
    const Value ttype = match(tile.id.ttype, [](const auto& given) { return Value(given); });
    const Value storedGid = tile.id.gid ? Value(*tile.id.gid) : Value();
    const Value gid = entry != nullptr ? Value(entry->firstGid + tile.id.variant) : storedGid;
    TileKind kind{.keys = {{"ttype", ttype},
                           {"variant", tile.id.variant},
                           {"gid", gid, storedGid != gid ? std::optional(storedGid) : std::nullopt}},
                  .localId = tile.id.variant,
                  .look = {.size = tileSize_},
                  .flip = tile.flip,
                  .properties = tile.properties};
    if (entry == nullptr) {
        kind.fault = TileFault::TilesetMissing;
        kind.flaws = {std::holds_alternative<std::string>(ttype) ? TileFlaw::noTileset("path", inQuotes(textOf(ttype)))
                                                                 : TileFlaw::noTileset("ttype", textOf(ttype))};
        return kind;
    }
    const Tileset& tileset = tilesetOf(*entry);
    kind.tileset = entry->index;
    kind.look.still = {tileset.image, tileset.rectOf(tile.id.variant)};
    kind.definition = tileset.definitionAt(kind.look.still.rect.x, kind.look.still.rect.y);
    kind.flaws = flawsOf(tile.id, *entry);
    if (tileset.image == nullptr)
        kind.fault = TileFault::TilesetUnavailable;
    else if (kind.look.still.offSheet())
        kind.fault = TileFault::OutsideImage;
    else
        animate(kind, *entry);
    return kind;
}

const ShapeFile* MapTilesets::ghostOwner(const Tileset& own, std::int64_t variant) const {
    for (const Entry& other : entries_) {
        const auto shapes = tilesetOf(other).tileShapes;
        if (own.tileShapes || !shapes)
            continue;
        const ShapeFile& file = context_.project.shapeFiles[*shapes];
        if (std::ranges::any_of(file.entries, [&](const ShapeEntry& entry) {
                return entry.variant == variant && !entry.colliders.empty();
            }))
            return &file;
    }
    return nullptr;
}

std::vector<TileFlaw> MapTilesets::flawsOf(const EditorTileId& id, const Entry& entry) const {
    const Tileset& tileset = tilesetOf(entry);
    std::vector<TileFlaw> flaws;
    if (const std::int64_t expected = entry.firstGid + id.variant; id.gid.value_or(expected) != expected)
        flaws.push_back(
            {Code::TileGid, tileset.name,
             fmt::format("has gid {}, but firstgid {} and variant {} make {}; save the map again in the editor",
                         *id.gid, entry.firstGid, id.variant, expected)});
    if (const ShapeFile* file = ghostOwner(tileset, id.variant))
        flaws.push_back(
            {Code::CollisionGhost, tileset.name,
             fmt::format(
                 R"(is variant {} of "{}", which has no collision, but the runtime's default lookup gives it that tile's shape from "{}"; look up by gid, or exclude the layer)",
                 id.variant, tileset.name, file->stem),
             true});
    return flaws;
}

void MapTilesets::animate(TileKind& kind, const Entry& entry) {
    const Tileset& tileset = tilesetOf(entry);
    if (const Value* name = tileClipName(kind)) {
        const auto named = [&](const TileClip& clip) { return clip.name == textOf(*name) && !clip.frames.empty(); };
        auto index = indexWhere(context_.tileClips, [&](const TileClip& clip) {
            return named(clip) && folded(clip.stem) == folded(tileset.name);
        });
        if (!index)
            index = indexWhere(context_.tileClips, named);
        if (index) {
            kind.look.clip = cut(context_.tileClips[*index], kind.look.still);
            kind.look.staggerSeed = context_.tileClips[*index].staggered ? std::optional(tileset.number) : std::nullopt;
            return;
        }
        if (!context_.lostFiles)
            kind.flaws.push_back(
                {Code::AnimationMissing, textOf(*name),
                 fmt::format("has anim_clip \"{}\", which no .tanim.json file defines; correct the name",
                             textOf(*name))});
    }
    if (!entry.animation)
        return;
    const std::int64_t variant = *kind.localId;
    Clip clip{.sheet = tileset.name,
              .name = fmt::format("tile {}", variant),
              .frameSize = tileSize_,
              .source = entry.animation->source};
    for (const std::int64_t step : entry.animation->steps)
        clip.appendFrame({tileset.image, tileset.rectOf(variant + step)}, entry.animation->frameMs, clip.source);
    kind.look.clip = std::make_shared<const Clip>(std::move(clip));
    kind.look.staggerSeed = entry.animation->staggered ? std::optional(tileset.number) : std::nullopt;
}

} // namespace tilescope::tilemap
