#include "model/diff/fact_text.hpp"

#include "model/collision/physics.hpp"
#include "model/inspect/physics_text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace tilescope {

namespace {

std::string opacityText(const TileKind& kind) {
    return kind.opacity == 1 ? "" : fmt::format(" alpha {}", kind.opacity);
}

} // namespace

std::string exactText(double number) {
    return fmt::format("{:.12g}", std::abs(number) < 1e-9 ? 0.0 : number);
}

std::string exactText(Vec2 point) {
    return exactText(point.x) + "," + exactText(point.y);
}

std::string exactText(const Rect& rect) {
    return exactText(rect.min) + " " + exactText(rect.max);
}

std::string typedText(const Value& value) {
    if (const auto* text = std::get_if<std::string>(&value))
        return inQuotes(*text);
    const auto* nested = std::get_if<JsonText>(&value);
    if (nested == nullptr)
        return textOf(value);
    const auto makeWhole = [](int /*depth*/, nlohmann::json::parse_event_t, nlohmann::json& parsed) {
        constexpr double exactLimit = 0x1p53;
        if (const double number = parsed.is_number_float() ? parsed.get<double>() : 0.5;
            number == std::trunc(number) && std::abs(number) < exactLimit)
            parsed = static_cast<std::int64_t>(number);
        return true;
    };
    const auto sorted = nlohmann::json::parse(nested->json, makeWhole, /*allow_exceptions=*/false);
    return sorted.is_discarded() ? nested->json : sorted.dump();
}

std::string rectText(PixelRect rect) {
    return fmt::format("{},{} {}x{}", rect.x, rect.y, rect.width, rect.height);
}

std::string flipText(Flip flip) {
    return flip == Flip{}
               ? ""
               : fmt::format(" flipped {}{}{}", flip.x ? "x" : "", flip.y ? "y" : "", flip.diagonal ? "d" : "");
}

std::string propertiesText(Properties properties) {
    std::ranges::sort(properties, {}, &Property::name);
    return listText(
        properties,
        [](const Property& property) { return fmt::format(" {}={}", property.name, typedText(property.value)); }, "");
}

std::string polygonText(Polygon polygon, Vec2 origin) {
    if (signedArea(polygon) < 0)
        std::ranges::reverse(polygon);
    std::ranges::rotate(polygon,
                        std::ranges::min_element(polygon, {}, [](Vec2 point) { return std::pair(point.y, point.x); }));
    return listText(polygon, [&](Vec2 point) { return exactText(point - origin); }, " ");
}

std::string filterText(const Project& project, const Collider& collider) {
    return collider.group ? describeFilter(project.physics[*collider.group]) : "undefined";
}

std::string collidersText(const Project& project, std::span<const Collider> colliders) {
    std::vector<std::string> texts;
    std::ranges::transform(colliders, std::back_inserter(texts), [&](const Collider& collider) {
        return fmt::format("{}{} (physics {}{}{}){}", polygonText(collider.points), collider.oneWay ? " one-way" : "",
                           filterText(project, collider), collider.name.empty() ? "" : ", " + collider.name,
                           collider.type.empty() ? "" : ", " + collider.type, propertiesText(collider.properties));
    });
    std::ranges::sort(texts);
    return join(texts, "; ");
}

std::string framesText(const Look& look) {
    if (!look.clip)
        return "";
    return listText(look.clip->frames(),
                    [](const Key& key) {
                        return fmt::format("{} for {} ms", rectText(key.piece.rect), exactText(key.durationMs));
                    }) +
           (look.clip->loop ? "" : "; once") + (look.staggerSeed ? "; staggered" : "");
}

std::string tileText(const Project& project, const TileKind& kind) {

    const PixelRect source = kind.look.still.rect;
    return fmt::format("{} {}({},{}){}{}", kind.tileset ? project.tilesets[*kind.tileset].name : "missing tileset",
                       kind.localId ? fmt::format("#{} ", *kind.localId) : "", source.x, source.y,
                       flipText(kind.flip) + opacityText(kind), propertiesText(kind.properties));
}

std::string tileKey(const Edition& edition, const TileKind& kind) {
    if (!kind.tileset)
        return tileText(edition.project, kind);
    const Tileset& tileset = edition.project.tilesets[*kind.tileset];
    const std::string sheet = edition.keyOf(tileset);

    std::string key = kind.localId && tileset.image == nullptr // a collection, or a sheet of unknown columns
                          ? fmt::format("{} #{}", sheet, *kind.localId)
                          : fmt::format("{} {},{}", sheet, kind.look.still.rect.x, kind.look.still.rect.y);
    key += flipText(kind.flip) + opacityText(kind) + propertiesText(kind.properties);
    if (!kind.fit.upright())
        key += " turned to " + exactText(kind.fit.xAxis);
    // Two tilesets may cut one image, and say different things of the same piece.
    if (!tileset.namedAfterImage && tileset.id.empty() &&
        std::ranges::any_of(edition.project.tilesets, [&](const Tileset& other) {
            return other.identity() == tileset.identity() && other.map == tileset.map && other.name != tileset.name;
        }))
        key += " of " + tileset.name;
    // An edited animation is reported once, for its tileset or clip. These two cases would show nowhere else.
    const bool sheetIsShared = std::ranges::any_of(edition.project.tilesets, [&](const Tileset& other) {
        return &other != &tileset && other.identity() == tileset.identity() && other.map == tileset.map &&
               (other.animationSummary != tileset.animationSummary || other.tileSize != tileset.tileSize);
    });
    if (sheetIsShared || (kind.localId && edition.regridded.contains(sheet)))
        key += exactText(kind.look.size) + framesText(kind.look);
    return key;
}

} // namespace tilescope
