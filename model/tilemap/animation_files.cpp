#include "model/base/text.hpp"
#include "model/files/paths.hpp"
#include "model/tilemap/context.hpp"

#include <fmt/core.h>

namespace tilescope::tilemap {
namespace {

struct Sheet {
    std::string name;
    const Image* image = nullptr;
    Size frameSize{32, 32};
    Size origin{0, 0};

    Piece frame(std::int64_t variant) const {
        const int columns = image != nullptr ? std::max(1, (image->size.x - origin.x) / frameSize.x) : 1;
        return {image, gridCell(variant, columns, frameSize, origin)};
    }
};

Size readPair(const Field& field, IntegerRange range, Size fallback) {
    if (!field.present() || !((field.isArray() && field.size() == 2) || field.reject("an array of two whole numbers")))
        return fallback;
    return {(*field.begin()).integer(range).value_or(fallback.x),
            Field(*++field.begin()).integer(range).value_or(fallback.y)};
}

void readMarkers(const Field& list, Clip& clip) {
    Track markers{TrackKind::Marker, "Markers"};
    const std::span<const Key> frames = clip.frames();
    for (const Field& marker : list.array()) {
        const auto name = marker.requireObject() ? marker["name"].text() : std::nullopt;
        const auto index = name ? marker["frame_index"].integer() : std::nullopt;
        if (!index || frames.empty())
            continue;
        const std::int64_t frame = std::clamp<std::int64_t>(*index, 0, std::ssize(frames) - 1);
        if (frame != *index)
            marker["frame_index"].report(
                Code::MarkerOutOfRange,
                fmt::format(R"(Marker "{}" is on frame {}, but "{}" has frames 0 to {}; correct the number)", *name,
                            *index, clip.name, frames.size() - 1));
        markers.keys.push_back({.timeMs = frames[frame].timeMs, .label = *name, .source = marker.source()});
    }
    std::ranges::stable_sort(markers.keys, {}, &Key::timeMs);
    if (!markers.keys.empty())
        clip.tracks.push_back(std::move(markers));
}

void attachHitboxes(Context& context, Clip& clip) {
    for (const HitboxFile& file : context.hitboxFiles) {
        // By its name if any sheet has that, and else by its character's.
        if (!contains(slugsOfSheet(clip.source.file),
                      context.sheetSlugs.contains(file.slug) ? file.slug : file.characterSlug))
            continue;
        for (auto [entry, end] = file.hitboxes.equal_range(clip.name); entry != end; ++entry) {
            const Hitbox& hitbox = clip.hitboxes.emplace_back(entry->second);
            context.reading.mark(file.path, FileKind::Collision).referrers = {{clip.source.file}};
            if (hitbox.lastFrame >= clip.frames().size() || hitbox.firstFrame > hitbox.lastFrame)
                context.report(
                    {Code::MarkerOutOfRange, hitbox.source.child("frames"),
                     fmt::format(R"(Hitbox "{}" is on frames {} to {}, but "{}" has {}; correct the numbers)",
                                 hitbox.name, hitbox.firstFrame, hitbox.lastFrame, clip.name,
                                 counted(clip.frames().size(), "frame")),
                     clip.name, hitbox.name});
        }
    }
}

/// The runtime crops each frame by itself and forgets by how much, which shifts frames against each other.
void checkTrimming(const Field& trim, const Clip& clip) {
    const std::span<const Key> frames = clip.frames();
    const auto differs = [&](const Key& key) {
        return visibleBounds(key.piece) != visibleBounds(frames.front().piece);
    };
    if (trim.boolean(false) && std::ranges::any_of(frames, differs))
        trim.report(Code::GameDiffers,
                    fmt::format("The runtime trims each frame of \"{}\" differently and loses the offsets, so "
                                "it jitters in the game; turn trim_transparent off",
                                clip.name));
}

} // namespace

void readSpriteClips(Context& context, const Field& root) {
    const Sheet sheet{
        std::string(paths::nameBefore(root.source().file, "")),
        root["spritesheet_path"].present() ? context.image(root["spritesheet_path"], Lookup::OrFromRoot) : nullptr,
        readPair(root["tile_size"], pixelSizes, {32, 32}), readPair(root["grid_offset"], {0, pixelSizes.max}, {0, 0})};
    for (const Field& entry : root["animations"].object()) {
        if (!entry.requireObject())
            continue;
        Clip clip{.sheet = sheet.name,
                  .name = std::string(entry.key()),
                  .frameSize = sheet.frameSize,
                  .loop = entry["loop"].boolean(true),
                  .source = entry.source()};
        for (const Field& frame : entry["frames"].array())
            if (const auto variant = frame.requireObject() ? frame["variant_id"].integer() : std::nullopt)
                clip.appendFrame(sheet.frame(*variant), std::max(0.0, frame["duration_ms"].number(100)),
                                 frame.source());
        readMarkers(entry["markers"], clip);
        attachHitboxes(context, clip);
        checkTrimming(root["trim_transparent"], clip);
        context.project.clips.push_back(std::make_shared<const Clip>(std::move(clip)));
    }
}

void readTileClips(Context& context, const Field& root) {
    const std::string stem(paths::nameBefore(root.source().file, ".tanim.json"));
    for (const Field& entry : root["clips"].object()) {
        if (!entry.requireObject())
            continue;
        const Field mode = entry["mode"];
        TileClip clip{.stem = stem,
                      .name = std::string(entry.key()),
                      .loop = entry["loop"].boolean(true),
                      .staggered = mode.asText() == "random_start_times",
                      .source = entry.source()};
        if (mode.present() && !clip.staggered && mode.asText() != "default")
            mode.report(
                Code::ClipValue,
                fmt::format(
                    "The runtime plays the unknown mode {} as default; write \"random_start_times\" to stagger tiles",
                    mode.shown()));
        for (const Field& frame : entry["frames"].array()) {
            const double variant = frame["variant"].is(JsonType::Integer) ? *frame["variant"].asNumber() : -1;
            const double duration = frame["duration_ms"].present() ? frame["duration_ms"].asNumber().value_or(0) : 100;
            if (!frame["sheet"].asText().empty() && variant >= 0 && variant <= naturals.max && duration > 0 &&
                duration < 1e12)
                clip.frames.push_back({std::string(frame["sheet"].asText()), static_cast<std::int64_t>(variant),
                                       duration, frame.source()});
            else
                frame.report(Code::ClipValue, fmt::format("The runtime drops this frame of \"{}\"; it needs a sheet, a "
                                                          "whole variant of 0 or more and a positive duration",
                                                          clip.name));
        }
        context.tileClips.push_back(std::move(clip));
    }
}

} // namespace tilescope::tilemap
