#include "model/ldtk/levels.hpp"

#include "model/base/text.hpp"
#include "model/files/paths.hpp"
#include "model/ldtk/field_values.hpp"
#include "model/ldtk/layers.hpp"
#include "model/scene/patches.hpp"

#include <fmt/format.h>

namespace tilescope::ldtk {

namespace {

constexpr std::string_view levelKeys =
    "identifier iid uid worldX worldY worldDepth pxWid pxHei bgColor useAutoIdentifier bgRelPath bgPos bgPivotX "
    "bgPivotY externalRelPath fieldInstances layerInstances";

/// Where LDtk worked out that the image goes: a part of it, scaled, at a corner.
std::optional<Backdrop> storedPlacement(const Field& place, Vec2 imageSize) {
    std::vector<double> crop;
    for (const Field& number : place["cropRect"].array())
        crop.push_back(number.number(0));
    const Vec2 scale = place["scale"].point({1, 1});
    if (crop.size() != 4 || !(std::min(scale.x, scale.y) > 0))
        return std::nullopt;
    const Vec2 corner = place["topLeftPx"].point({0, 0});
    return Backdrop{{.area = Rect::at(corner - Vec2{crop[0], crop[1]} * scale, imageSize * scale)},
                    Rect::at(corner, Vec2{crop[2], crop[3]} * scale)};
}

Backdrop backdropOf(const Field& level, const Image& image, const Rect& frame) {
    const std::string_view mode = level["bgPos"].asText();
    const Vec2 size = image.size;
    std::optional<Backdrop> backdrop = mode == "Repeat" ? std::nullopt : storedPlacement(level["__bgPos"], size);
    if (!backdrop) {
        const BoxArt art{.piece = {&image, image.whole()},
                         .fit = mode == "Contain"      ? BoxFit::Inside
                                : mode == "Cover"      ? BoxFit::Cover
                                : mode == "CoverDirty" ? BoxFit::Stretch
                                                       : BoxFit::Cropped,
                         .pivot = pairIn(level, "bgPivotX", "bgPivotY", {0.5, 0.5})};
        backdrop = {{.area = patchesOf(art, frame).front().area}, frame};
    }
    if (mode == "Repeat") {
        backdrop->picture.fit = PictureFit::Repeat;
        backdrop->picture.endless = {true, true};
    }
    backdrop->picture.image = &image;
    backdrop->picture.source = level["bgRelPath"].source();
    backdrop->clip = backdrop->clip.clipped(frame);
    return *backdrop;
}

void readBackground(Context& context, const Field& level, Map& map) {
    map.background = colorIn(level[level["__bgColor"].present() ? "__bgColor" : "bgColor"]);
    if (const auto own = colorIn(level["bgColor"]))
        map.extras.push_back({"background", own->hex()});
    const std::string path = level["bgRelPath"].text("");
    if (path.empty())
        return;
    map.extras.push_back(
        {"background image",
         fmt::format("{}, {} at {}", paths::nameOf(paths::withForwardSlashes(path)), level["bgPos"].text("Unscaled"),
                     pointText(pairIn(level, "bgPivotX", "bgPivotY", {0.5, 0.5})))});
    if (const Image* image = imageAt(context.reading, level["bgRelPath"], context.folder))
        map.backdrop = backdropOf(level, *image, map.frame);
}

void readContent(Context& context, const Field& level, Bulk& bulk, Map& map) {
    const std::size_t index = context.project().maps.size();
    const FieldSet& fields = context.definitions.levelFields;
    map.source = level.source();
    map.frame =
        Rect::at({0, 0}, {level["pxWid"].integer(naturals).value_or(0), level["pxHei"].integer(naturals).value_or(0)});
    map.footprint = corners(map.frame);
    map.extras = unknownMembers(level, levelKeys);
    map.inherited = {{PropertyOrigin::Definition, fields.defaults}};
    map.properties = readFieldValues(context, level, fields, FieldOwner::ofLevel(map, index));
    readBackground(context, level, map);
    readLayers(context, level["layerInstances"], bulk, map, index);
}

/// False if the file is missing or broken, which is reported.
bool readLevelFile(Context& context, const Field& link, Map& map) {
    const auto path = context.reading.resolve(link, context.folder, FileKind::Map);
    if (!path)
        return false;
    JsonFile file{*path, Typing::Exact, &context.reading.sink()};
    Bulk bulk(file, context.looks);
    if (!context.reading.parse(file, bulk.routes()) || !Field(file).requireObject() ||
        !Field(file)["layerInstances"].requireArray()) {
        context.reading.mark(*path, FileKind::Map, FileStatus::Broken);
        return false;
    }
    readContent(context, Field(file), bulk, map);
    return true;
}

LevelHead headOf(const Field& level, std::optional<std::size_t> world) {
    LevelHead head{world,
                   uidIn(level["uid"]),
                   pairIn(level, "worldX", "worldY"),
                   static_cast<int>(level["worldDepth"].integer({}, 0)),
                   std::nullopt,
                   level.source()};
    if (level["__neighbours"].isArray())
        head.neighbours.emplace();
    for (const Field& entry : level["__neighbours"].array())
        head.neighbours->push_back(
            {entry[entry["levelIid"].present() ? "levelIid" : "levelUid"].asId().value_or(""), entry["dir"].text("")});
    return head;
}

} // namespace

void readLevel(Context& context, const Field& head, Bulk& bulk, std::optional<std::size_t> world) {
    if (!head.requireObject())
        return;
    Map map{
        .id = head["iid"].text(""), .name = head["identifier"].text().value_or(""), .entityIds = IdScope::Universal};
    const bool isInside = head["layerInstances"].present() || !head["externalRelPath"].present();
    const bool hasLayers =
        isInside ? head["layerInstances"].requireArray() : readLevelFile(context, head["externalRelPath"], map);
    // A level whose own file is lost stays in its world, with no layers.
    if (isInside || !hasLayers)
        readContent(context, head, bulk, map);
    context.isWhole = context.isWhole && hasLayers;
    context.levels.push_back(headOf(head, world));
    context.project().maps.push_back(std::move(map));
}

} // namespace tilescope::ldtk
