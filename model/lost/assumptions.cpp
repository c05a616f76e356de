#include "model/lost/assumptions.hpp"

#include "model/base/text.hpp"
#include "model/files/paths.hpp"

#include <fmt/core.h>

namespace tilescope::lost {
namespace {

/// What `readTint` makes of a channel that the file gives as 1.
constexpr float one = Color::fromBytes(1, 1, 1).r;
/// Stands for a channel that is left out until the range is settled, so that it has no say in that.
constexpr double unset = -255;

void collectTargets(const Field& field, std::vector<Id>& targets) {
    if (field.isArray()) {
        for (const Field& element : field)
            collectTargets(element, targets);
    } else if (const auto id = (field.isObject() ? field["id"] : field).optionalId(); id && *id != "0") {
        targets.push_back(*id);
    }
}

} // namespace

Color readTint(const Field& field) {
    const Field tint = field.object();
    const auto channel = [&](std::string_view name) {
        return tint[name].present() ? std::clamp(tint[name].number(255), 0.0, 255.0) : unset;
    };
    return Color::fromBytes(channel("r"), channel("g"), channel("b"), channel("a"));
}

void settleTintRange(Project& project) {
    std::vector<Color*> tints;
    for (Map& map : project.maps)
        for (Layer& layer : map.layers)
            tints.push_back(&layer.tint);
    for (EntityDefinition& definition : project.definitions)
        for (Sprite& sprite : definition.sprites)
            tints.push_back(&sprite.tint);

    const bool unitColor =
        std::ranges::all_of(tints, [](const Color* t) { return std::max({t->r, t->g, t->b}) <= one; });
    const bool unitAlpha = std::ranges::all_of(tints, [](const Color* t) { return t->a <= one; });
    const auto settled = [](float channel, bool isUnit) { return channel < 0 ? 1 : channel / (isUnit ? one : 1); };
    for (Color* tint : tints)
        *tint = {settled(tint->r, unitColor), settled(tint->g, unitColor), settled(tint->b, unitColor),
                 settled(tint->a, unitAlpha)};
}

Blend readBlend(const Field& field) {
    using enum Blend;
    constexpr auto spellings = std::to_array<std::pair<std::string_view, Blend>>({{"normal", Normal},
                                                                                  {"source-over", Normal},
                                                                                  {"alpha", Normal},
                                                                                  {"add", Add},
                                                                                  {"additive", Add},
                                                                                  {"lighter", Add},
                                                                                  {"multiply", Multiply},
                                                                                  {"screen", Screen},
                                                                                  {"overlay", Overlay}});
    for (const auto& [spelling, blend] : spellings)
        if (lowercase(field.asText()) == spelling)
            return blend;
    if (field.present())
        field.report(Code::BlendUnknown,
                     fmt::format("The blend mode {} is drawn as normal; tilescope knows normal, add, "
                                 "multiply, screen and overlay",
                                 field.shown()));
    return Normal;
}

std::optional<PixelRect> readRect(const Field& field) {
    if (!field.requireObject())
        return std::nullopt;
    const auto x = field["x"].integer();
    const auto y = field["y"].integer();
    const auto width = field[field["w"].present() ? "w" : "width"].integer({0, pixelSizes.max});
    const auto height = field[field["h"].present() ? "h" : "height"].integer({0, pixelSizes.max});
    if (!x || !y || !width || !height)
        return std::nullopt;
    return PixelRect{static_cast<int>(*x), static_cast<int>(*y), static_cast<int>(*width), static_cast<int>(*height)};
}

Vec2 readScale(const Field& field) {
    return field.asNumber() ? Vec2{field.number(1)} : field.point({1, 1});
}

Vec2 readOrigin(const Field& field) {
    constexpr double plausible = 3;
    const Vec2 origin = field.assumed().point({0, 0});
    if (std::max(std::abs(origin.x), std::abs(origin.y)) > plausible)
        field.report(Code::SpriteOrigin,
                     fmt::format("The origin ({}, {}) is read as fractions of the frame; if it means "
                                 "pixels, the sprite is drawn in the wrong place",
                                 origin.x, origin.y));
    return origin;
}

std::vector<Vec2> readPath(const Field& nodes, Vec2 start) {
    std::vector<Vec2> path;
    for (const Field& node : nodes.assumed().array())
        if (const auto point = node.point(); point && (!path.empty() || *point != start))
            path.push_back(*point);
    return path;
}

std::vector<Reference> readRefs(const Field& field) {
    std::vector<Reference> refs;
    for (const Field& entry : field.assumed().object())
        collectTargets(entry, refs.emplace_back(Reference{std::string(entry.key())}).targets);
    return refs;
}

std::vector<PropertyDeclaration> readDeclarations(const Field& field) {
    std::vector<PropertyDeclaration> declarations;
    for (const Field& entry : field.isObject() ? field : field.assumed().array()) {
        PropertyDeclaration declaration{.name = std::string(entry.key()), .source = entry.source()};
        if (field.isObject() && !entry.isObject()) {
            declaration.fallback = entry.value();
            declarations.push_back(std::move(declaration));
            continue;
        }
        if (!entry.requireObject())
            continue;
        declaration.name = field.isObject() ? entry["name"].text(entry.key()) : entry["name"].text().value_or("");
        const auto type = parsePropertyType(lowercase(entry["type"].asText()));
        if (!type)
            entry["type"].reject("string, number, integer, float, boolean, enum, color or ref");
        declaration.type = type.value_or(PropertyType::Untyped);
        declaration.fallback = entry["default"].value();
        for (const Field& option : entry["options"].array())
            declaration.options.push_back(textOf(option.value()));
        declarations.push_back(std::move(declaration));
    }
    return declarations;
}

std::optional<Id> readSourceId(const Field& field) {
    auto id = field.optionalId();
    if (id && id->starts_with("tex_"))
        id->erase(0, 4);
    return id == "0" ? std::nullopt : id;
}

std::shared_ptr<const Clip> readTileFrames(const Field& tile, const Tileset& tileset, PixelRect rect) {
    Field frames = tile["frames"].present() ? tile["frames"] : tile["animation"];
    if (frames["frames"].exists())
        frames = frames["frames"];
    if (!frames.present() || ((frames.isArray() || frames.isObject()) && frames.size() == 0))
        return nullptr;

    Clip clip{.sheet = tileset.name,
              .name = fmt::format("tile {},{}", rect.x, rect.y),
              .frameSize = rect.size(),
              .source = frames.source()};
    bool understood = frames.isArray();
    for (const Field& frame : frames) {
        const auto x = frame["x"].asUnsigned();
        const auto y = frame["y"].asUnsigned();
        const auto duration = frame["durationMs"].asNumber();
        understood = understood && x && y && std::max(*x, *y) <= 0xFFFF && duration >= 0 && duration < 1e12;
        if (understood)
            clip.appendFrame({tileset.image, {static_cast<int>(*x), static_cast<int>(*y), rect.width, rect.height}},
                             *duration, frame.source());
    }
    if (understood)
        return std::make_shared<const Clip>(std::move(clip));
    frames.report(Code::TileFramesUnknown,
                  "These frames are not an array of {x, y, durationMs}, so the still tile is drawn");
    return nullptr;
}

std::vector<const Image*> readTilesetFrames(Context& context, const Field& imagePath) {
    const std::string sheet = paths::joined("", paths::withForwardSlashes(imagePath.asText()));
    const std::string prefix = folded(paths::joined(paths::folderOf(sheet), paths::stemOf(sheet))) + "_frame";
    std::map<std::int64_t, std::string> numbered;
    for (auto image = context.images.lower_bound(prefix);
         image != context.images.end() && image->first.starts_with(prefix); ++image)
        if (const std::string_view alike = image->first;
            const auto number = parseInteger(alike.substr(prefix.size(), alike.rfind('.') - prefix.size())))
            numbered.emplace(*number, image->second);

    std::vector<const Image*> frames;
    for (const auto& [number, path] : numbered) {
        context.reading.mark(path, FileKind::Image).referrers.push_back(imagePath.source());
        frames.push_back(context.reading.image(path));
    }
    return frames;
}

} // namespace tilescope::lost
