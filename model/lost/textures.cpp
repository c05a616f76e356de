#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/files/paths.hpp"
#include "model/lost/assumptions.hpp"

#include <fmt/core.h>

namespace tilescope::lost {
namespace {

/// Times are in milliseconds; the animator's older files gave seconds under a key without "Ms".
std::optional<double> readTime(const Field& owner, std::string_view msKey, std::string_view secondsKey) {
    if (!owner[msKey].present() && owner[secondsKey].asNumber())
        return owner[secondsKey].number(0) * 1000;
    return owner[msKey].number();
}

void readFrame(Context& context, const Texture& own, const Field& field, Key& key) {
    const Texture* sheet = &own;
    if (const auto id = readSourceId(field["spritesheetId"])) {
        if (const auto index = indexOf(context.textures, &Texture::id, *id))
            sheet = &context.textures[*index];
        else
            field["spritesheetId"].report(
                Code::AnimationMissing,
                fmt::format("index.json has no sprite sheet {}, so \"{}\" is used; export again",
                            field["spritesheetId"].shown(), own.name));
    }
    key.piece.image = sheet->image;
    if (field["rect"].present()) {
        key.piece.rect = readRect(field["rect"].assumed()).value_or(PixelRect{});
    } else if (field["frame"].isObject()) {
        const auto pixels = [&](std::string_view axis, int side) {
            return static_cast<int>(field["frame"][axis].assumed().integer({0, 16'383}, 0)) * side;
        };
        key.piece.rect = {pixels("x", sheet->frameSize.x), pixels("y", sheet->frameSize.y), sheet->frameSize.x,
                          sheet->frameSize.y};
    }
    key.trim = field["trim"].assumed().point({0, 0});
    key.offset = field["offset"].assumed().point({0, 0});
    const std::string_view flip = field["flip"].asText();
    key.flip = {.x = flip == "horizontal" || flip == "both", .y = flip == "vertical" || flip == "both"};
}

Track readTrack(Context& context, const Texture& texture, const Field& field, double clipMs) {
    const std::string type = lowercase(field["type"].assumed().text("sprite"));
    Track track{TrackKind::Event, field["name"].assumed().text(type)};
    if (type == "sprite" || type == "tween")
        track.kind = type == "sprite" ? TrackKind::Sprite : TrackKind::Tween;

    for (const Field& documented : field["keys"].array()) {
        const Field entry = track.kind == TrackKind::Sprite ? documented : documented.assumed();
        const auto time = entry.requireObject() ? readTime(entry, "timeMs", "time") : std::nullopt;
        if (!time)
            continue;
        Key key{.timeMs = *time, .label = entry["name"].assumed().text(""), .source = entry.source()};
        if (track.kind == TrackKind::Sprite) {
            readFrame(context, texture, entry, key);
        } else if (track.kind == TrackKind::Tween) {
            key.durationMs = std::max(0.0, readTime(entry, "durationMs", "duration").value_or(0));
            key.label = entry["easing"].text(key.label);
        }
        for (const Field& anchor : entry["anchors"].assumed().object())
            if (const auto position = anchor.point())
                key.anchors.push_back({std::string(anchor.key()), *position});
        track.keys.push_back(std::move(key));
    }
    std::ranges::stable_sort(track.keys, {}, &Key::timeMs);
    for (std::size_t i = 0; track.kind == TrackKind::Sprite && i < track.keys.size(); ++i)
        track.keys[i].durationMs =
            std::max(0.0, (i + 1 < track.keys.size() ? track.keys[i + 1].timeMs : clipMs) - track.keys[i].timeMs);
    return track;
}

bool readAnimations(Context& context, Texture& texture, const std::string& path) {
    JsonFile file = context.file(path);
    if (!context.parse(file, FileKind::Animation) || !Field(file)["animations"].assumed().requireArray())
        return false;
    for (const Field& entry : Field(file)["animations"]) {
        if (!entry.requireObject())
            continue;
        Clip clip{.sheet = texture.name,
                  .name = entry["name"].text().value_or(""),
                  .frameSize = texture.frameSize,
                  .durationMs = std::max(0.0, readTime(entry, "durationMs", "duration").value_or(0)),
                  .loop = entry["loop"].boolean(true),
                  .source = entry.source()};
        for (const Field& track : entry["tracks"].array())
            if (track.requireObject())
                clip.tracks.push_back(readTrack(context, texture, track, clip.durationMs));
        texture.clips.push_back(context.project.clips.emplace_back(std::make_shared<const Clip>(std::move(clip))));
        texture.clipIds.push_back(entry["id"].asId().value_or(""));
    }
    return true;
}

void readSheet(Context& context, const Field& field) {
    if (!field.requireObject() || !field["id"].id()) {
        context.losses.textures = true;
        return;
    }
    Texture texture{.id = readSourceId(field["id"]).value_or("0"),
                    .name = field["name"].text(""),
                    .image = context.image(field["path"])};
    context.project.packedSheets.insert(texture.image);
    const Size actual = texture.image != nullptr ? texture.image->size : Size{1, 1};
    texture.frameSize = {field["tileWidth"].integer(pixelSizes).value_or(actual.x),
                         field["tileHeight"].integer(pixelSizes).value_or(actual.y)};
    const Size declared{field["imageWidth"].integer(naturals, actual.x),
                        field["imageHeight"].integer(naturals, actual.y)};
    if (texture.image != nullptr && declared != actual)
        field.report(Code::SheetSize, fmt::format("\"{}\" is {} x {} px, but is declared as {} x {}; export again",
                                                  texture.image->path, actual.x, actual.y, declared.x, declared.y));
    if (indexOf(context.textures, &Texture::id, texture.id))
        field["id"].report(Code::IdDuplicate, fmt::format("Two textures have the id {}; export again", texture.id));
    context.textures.push_back(std::move(texture));
}

/// An animation file's name ends in its texture's id.
Texture* ownerOf(Context& context, const Field& entry) {
    const std::string_view stem = paths::stemOf(entry["path"].asText());
    auto index = indexWhere(context.textures, [&](const Texture& texture) { return stem.ends_with("_" + texture.id); });
    if (!index)
        index = indexOf(context.textures, &Texture::name, entry["name"].asText());
    return index ? &context.textures[*index] : nullptr;
}

} // namespace

void readTextures(Context& context) {
    const auto path = context.reading.resolver().find("index.json");
    if (!path) {
        // It may be left out when there are no textures.
        context.losses.textures =
            !context.reading.files([](std::string_view file) { return paths::hasSuffix(file, ".lostanim"); }).empty();
        if (context.losses.textures) {
            context.reading.mark("index.json", FileKind::Index, FileStatus::Missing);
            context.reading.sink().add(
                {Code::FileMissing, {"index.json"}, "The export has animation files but no index.json; export again"});
        }
        return;
    }
    JsonFile file = context.file(*path);
    if (!context.parse(file, FileKind::Index)) {
        context.losses.textures = true;
        return;
    }
    for (const Field& entry : Field(file)["resources"].array())
        readSheet(context, entry);
    for (const Field& entry : Field(file)["animationFiles"].array()) {
        if (!entry.requireObject())
            continue;
        const auto animations = context.resolve(entry["path"], FileKind::Animation);
        if (Texture* texture = ownerOf(context, entry))
            texture->clipsLost = !animations || !readAnimations(context, *texture, *animations);
        else if (!context.losses.textures)
            entry.report(Code::AnimationMissing,
                         fmt::format("{} belongs to no texture in index.json; export again", entry["path"].shown()));
    }
}

} // namespace tilescope::lost
