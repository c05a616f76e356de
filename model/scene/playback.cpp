#include "model/scene/playback.hpp"

namespace tilescope {
namespace {

/// Keys this close to the clock count as reached, so that sums of fractional durations do not show a frame late.
constexpr double slackMs = 1e-6;

} // namespace

std::int64_t staggerHash(Cell position, std::int64_t seed) {
    return (std::int64_t{position.x} * 73856093) ^ (std::int64_t{position.y} * 19349663) ^ (seed * 83492791);
}

double clipRate(const Clip& clip, Moment moment) {
    return clip.timing == ClipTiming::Assumed ? assumedFrameMs / moment.frameMs : 1;
}

double clipTime(const Clip& clip, Moment moment, std::size_t startFrame) {
    const double elapsed = moment.timeMs * clipRate(clip, moment);
    if (clip.durationMs <= 0 || (!clip.loop && elapsed >= clip.durationMs))
        return clip.durationMs;
    const double start = startFrame == 0 ? 0 : clip.frames()[startFrame].timeMs;
    const double wrapped = std::fmod(elapsed + start, clip.durationMs);
    return wrapped + slackMs >= clip.durationMs ? 0 : wrapped;
}

std::optional<std::size_t> keyAt(std::span<const Key> keys, double timeMs) {
    const auto after = std::ranges::upper_bound(keys, timeMs + slackMs, {}, &Key::timeMs);
    return after == keys.begin() ? std::nullopt : std::optional<std::size_t>(after - keys.begin() - 1);
}

std::size_t startFrame(const Look& look, Cell position) {
    const std::int64_t frameCount = look.clip && look.staggerSeed ? std::ssize(look.clip->frames()) : 0;
    return frameCount > 0 ? floorMod(staggerHash(position, *look.staggerSeed), frameCount) : 0;
}

double lookTime(const Look& look, Moment moment, Cell position) {
    return clipTime(*look.clip, moment, startFrame(look, position));
}

Piece pieceAt(const Look& look, Moment moment, Cell position) {
    return pieceFrom(look, moment, startFrame(look, position));
}

Piece pieceFrom(const Look& look, Moment moment, std::size_t startFrame) {
    if (!look.clip)
        return look.still;
    const std::span<const Key> frames = look.clip->frames();
    const auto index = keyAt(frames, clipTime(*look.clip, moment, startFrame));
    return index ? frames[*index].piece : Piece{};
}

double stepTime(const Clip& clip, Moment moment, Step step) {
    const double rate = clipRate(clip, moment);
    const double now = moment.timeMs * rate;
    const bool cycles = clip.loop && clip.durationMs > 0;
    const double cycleStart = cycles ? now - clipTime(clip, moment) : 0;
    std::optional<double> best;
    for (const double cycle : {-1.0, 0.0, 1.0}) {
        for (const Key& key : clip.frames()) {
            const double time = cycleStart + (cycles ? cycle * clip.durationMs : 0) + key.timeMs;
            if (step == Step::Forward ? time > now + slackMs && time < best.value_or(time + 1)
                                      : time < now - slackMs && time > best.value_or(time - 1))
                best = time;
        }
    }
    return std::max(0.0, best.value_or(now) / rate);
}

} // namespace tilescope
