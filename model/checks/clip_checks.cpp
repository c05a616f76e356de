#include "model/base/text.hpp"
#include "model/checks/check.hpp"
#include "model/inspect/frame_facts.hpp"
#include "model/scene/playback.hpp"

#include <fmt/core.h>

#include <set>

namespace tilescope {
namespace {

void checkKey(const Clip& clip, const Key& key, FindingSink& sink) {
    const auto report = [&](Code code, std::string_view problem) {
        // What tiles and objects play is cut for each of them, but has one cause in one animation block.
        sink.add({code, key.source,
                  fmt::format("The key at {} ms of \"{}\" {}", brief(key.timeMs), clip.fullName(), problem),
                  key.source == clip.source ? clip.sheet : clip.fullName(),
                  fmt::format("{}@{}", clip.name, key.timeMs)});
    };
    const PixelRect rect = key.piece.rect;
    if (key.piece.offSheet())
        report(Code::FrameOutsideSheet, fmt::format("takes {} x {} px at {},{} from \"{}\", which is only {} x {} px; "
                                                    "correct the frame, or restore the sheet",
                                                    rect.width, rect.height, rect.x, rect.y, key.piece.image->path,
                                                    key.piece.image->size.x, key.piece.image->size.y));
    const Rect placed = Rect::at(key.trim, rect.size());
    if (clip.fit == PieceFit::AsItIs && !rect.empty() && placed.clipped(Rect::at({0, 0}, clip.frameSize)) != placed)
        report(Code::TrimOutsideFrame,
               fmt::format("puts {} x {} px at {} in a frame of {} x {} px; export again", rect.width, rect.height,
                           pointText(key.trim), clip.frameSize.x, clip.frameSize.y));
    if ((clip.loop ? key.timeMs >= clip.durationMs : key.timeMs > clip.durationMs) && clip.durationMs > 0)
        report(Code::KeyAfterEnd,
               fmt::format("never plays, since the clip ends at {} ms; move it, or lengthen the clip",
                           brief(clip.durationMs)));
}

void checkClip(const Clip& clip, FindingSink& sink) {
    if (clip.loop && clip.durationMs <= 0 && !clip.frames().empty())
        sink.add(
            {Code::ClipZeroDuration, clip.source,
             fmt::format("\"{}\" loops and takes no time, which hangs a game; give it a duration", clip.fullName()),
             clip.fullName()});
    for (const Track& track : clip.tracks)
        for (const Key& key : track.keys)
            checkKey(clip, key, sink);
}

void checkBlankFrames(const Clip& clip, FindingSink& sink) {
    for (const Key& key : clip.loop&& clip.player == ClipPlayer::Sprites ? clip.frames() : std::span<const Key>{}) {
        if (isBlank(clip, key))
            sink.add({Code::FrameBlank, key.source,
                      fmt::format("The frame at {} ms of \"{}\" is wholly transparent, so the sprite blinks out in "
                                  "each loop; remove it, unless that is meant",
                                  brief(key.timeMs), clip.fullName()),
                      clip.fullName(), fmt::format("{}", key.timeMs)});
    }
}

} // namespace

void checkClips(const Project& project, FindingSink& sink) {
    for (const auto& clip : project.clips)
        checkBlankFrames(*clip, sink);
    std::set<std::pair<Source, std::string>> checked;
    const auto check = [&](const std::shared_ptr<const Clip>& clip) {
        if (clip && checked.emplace(clip->source, clip->name).second)
            checkClip(*clip, sink);
    };
    std::ranges::for_each(project.clips, check);
    for (const Tileset& tileset : project.tilesets)
        for (const auto& [corner, tile] : tileset.tiles)
            check(tile->clip);
    for (const EntityDefinition& definition : project.definitions)
        for (const Sprite& sprite : definition.sprites)
            check(sprite.look.clip);
    for (const Map& map : project.maps)
        for (const auto& [kind, uses] : map.tileKinds)
            if (uses > 0)
                check(kind->look.clip);
}

} // namespace tilescope
