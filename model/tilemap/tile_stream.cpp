#include "model/tilemap/tile_stream.hpp"

#include "model/base/hash.hpp"
#include "model/base/scoped_value.hpp"
#include "model/base/text.hpp"
#include "model/tilemap/schema.hpp"

#include <fmt/core.h>

#include <charconv>

namespace tilescope::tilemap {
namespace {

/// Python's truth of any value, which is how the runtime reads a flip.
bool readFlip(const Field& field) {
    if (!field.present() || field.is(JsonType::Boolean))
        return field.boolean(false);
    const bool truth = field.truth();
    field.report(Code::FlipNotBoolean, fmt::format("{} is {}, which the runtime takes as {}; write true or false",
                                                   field.key(), field.shown(), truth));
    return truth;
}

bool isUsualKey(std::string_view key, Cell cell) {
    std::array<char, 32> text{};
    char* end = std::to_chars(text.data(), text.data() + 15, cell.x).ptr;
    *end++ = ';';
    return key == std::string_view(text.data(), std::to_chars(end, text.data() + text.size(), cell.y).ptr);
}

/// The variant of a tile that is as the editor writes it, with its key as its `pos`. Nothing for any other, which needs
/// a closer look. Nearly all are such, and this takes one pass where the schema takes one for each of its keys.
std::optional<std::int64_t> variantIfUsual(const Field& tile) {
    bool hasPos = false;
    std::optional<std::int64_t> variant;
    for (const Field& member : tile) {
        const std::string_view key = member.key();
        const bool isInteger = member.is(JsonType::Integer);
        if (key == "pos" && member.isString() && member.asText() == tile.key())
            hasPos = true;
        else if (key == "variant" && isInteger && member.asUnsigned().value_or(UINT64_MAX) <= naturals.max)
            variant = member.integer();
        else if (!(isInteger && (key == "ttype" || key == "gid")) && !(key == "properties" && member.isObject()) &&
                 !key.starts_with("flip_"))
            return std::nullopt;
    }
    return hasPos ? variant : std::nullopt;
}

RawTile readTile(const Field& field, std::int64_t variant) {
    RawTile tile{.id = {.variant = variant}};
    for (const Field& member : field) { // one pass: this runs for every tile of the map
        const std::string_view key = member.key();
        if (key == "ttype" && member.isString())
            tile.id.ttype = std::string(member.asText());
        else if (key == "ttype")
            tile.id.ttype = member.integer({}, 0);
        else if (key == "gid" && member.present())
            tile.id.gid = member.integer();
        else if (key == "flip_h")
            tile.flip.x = readFlip(member);
        else if (key == "flip_v")
            tile.flip.y = readFlip(member);
        else if (key == "flip_d")
            tile.flip.diagonal = readFlip(member);
        else if (key == "properties")
            tile.properties = member.properties();
    }
    return tile;
}

std::uint64_t hashOf(const RawTile& tile) {
    const auto* index = std::get_if<std::int64_t>(&tile.id.ttype);
    std::uint64_t hash =
        hashMix(index != nullptr ? *index : hashText(std::get<std::string>(tile.id.ttype)), tile.id.variant);
    hash = hashMix(hash, tile.id.gid.value_or(-1));
    for (const Property& property : tile.properties)
        hash = hashMix(hash, hashText(textOf(property.value)));
    return hash;
}

} // namespace

TileStream::TileStream(JsonFile& file) : file_(file) {
    routes_.push_back({{"data", "layers", "*", "tiles"}, [this](JsonTree::NodeIndex node) {
                           const Field field(file_, node);
                           take(field, Form::Layer, layers_[field.parent().parent().position()]);
                       }});
    routes_.push_back({{"data", "ongrid"}, [this](JsonTree::NodeIndex node) {
                           const ScopedValue diverted(file_.sink, &legacyFindings_);
                           take(Field(file_, node), Form::Legacy, legacy_);
                       }});
}

TileStream::Collected TileStream::takeLegacyLayer() {
    file_.sink->merge(legacyFindings_);
    return std::move(legacy_);
}

void TileStream::takeNonFinite(JsonTree::NodeIndex node) {
    const Field field(file_, node);
    const bool isLegacy = field.source().pointer.starts_with("/data/ongrid/");
    const ScopedValue diverted(file_.sink, isLegacy ? &legacyFindings_ : file_.sink);
    field.report(Code::NumberNotFinite,
                 fmt::format("{} is {}, which only Python reads as JSON; write a finite number",
                             field.key().empty() ? "An entry" : inQuotes(field.key()), field.shown()));
}

void TileStream::take(const Field& field, Form form, Collected& into) {
    if (!field.parent().isObject() || !field.requireObject())
        return;
    const auto keyed = parsePoint(field.key());
    if (const auto variant = keyed && isUsualKey(field.key(), *keyed) ? variantIfUsual(field) : std::nullopt)
        return place(field, *keyed, *variant, into);

    checkTypes(field, form == Form::Layer ? Schema::Tile : Schema::LegacyTile);
    const Field pos = field["pos"];
    std::optional<Cell> cell = form == Form::Layer || pos.present() ? readPoint(pos) : std::nullopt;
    const bool usualKey = cell && isUsualKey(field.key(), *cell);
    if (!usualKey) {
        if (cell && keyed != cell)
            field.report(
                Code::TilePosition,
                fmt::format(
                    R"(The editor shows this tile at its key "{}", and the runtime at its pos "{}"; make them equal)",
                    field.key(), pos.asText()));
        else if (!cell && !keyed && !pos.present() && form == Form::Legacy)
            pos.reject(R"(two whole numbers, as in "3;4", since the key is not)");
        cell = cell ? cell : keyed;
    }
    const auto variant = field["variant"].integer();
    if (!cell || !variant)
        return;
    place(field, *cell, *variant, into);
    if (!usualKey && !isUsualKey(field.key(), *cell))
        into.irregularKeys[{cell->x, cell->y}] = field.key();
}

void TileStream::place(const Field& field, Cell cell, std::int64_t variant, Collected& into) {
    if (into.grid.set(cell, kindOf(readTile(field, variant))))
        return;
    field.report(Code::TileDuplicate,
                 fmt::format("Two tiles of this layer are at {};{}, and the runtime keeps this one; remove the other",
                             cell.x, cell.y));
    into.irregularKeys.erase({cell.x, cell.y});
}

KindIndex TileStream::kindOf(RawTile tile) {
    const std::uint64_t hash = hashOf(tile);
    for (auto [entry, end] = kindsByHash_.equal_range(hash); entry != end; ++entry)
        if (kinds_[entry->second] == tile)
            return entry->second;
    kinds_.push_back(std::move(tile));
    return kindsByHash_.emplace(hash, static_cast<KindIndex>(kinds_.size() - 1))->second;
}

} // namespace tilescope::tilemap
