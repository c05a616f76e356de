#include "model/base/limits.hpp"
#include "model/tilemap/map_tilesets.hpp"

#include <fmt/core.h>

namespace tilescope::tilemap {
namespace {

constexpr double editorFrameMs = 200;

void reportFatal(const Field& field, std::string_view expected, Code code = Code::AnimationInvalid) {
    field.report(code, fmt::format("The animation's {} is {}, so the runtime refuses the map; it must be {}",
                                   field.key(), field.shown(), expected));
}

std::int64_t readFrameCount(const Field& field) {
    const std::int64_t count = field.integer({}, field.present() ? 1 : 0);
    if (count < 1)
        reportFatal(field, "1 or more");
    if (count > limits::generatedFrames)
        field.report(Code::LimitExceeded, fmt::format("The animation has {} frames; only the first {} are played",
                                                      count, limits::generatedFrames));
    return std::clamp<std::int64_t>(count, 1, limits::generatedFrames);
}

std::vector<std::int64_t> readFrameList(const Field& list, const Field& count) {
    std::vector<std::int64_t> steps;
    for (const Field& entry : list) {
        steps.push_back(entry.integer().value_or(0));
        if (steps.back() < 0)
            entry.report(Code::AnimationInvalid,
                         fmt::format("The frame number {} is negative, so the runtime refuses the map", steps.back()));
    }
    if (count.asNumber().value_or(0) >= 1 && count.asNumber() != static_cast<double>(steps.size()))
        list.report(
            Code::AnimationInvalid,
            fmt::format(
                "The animation lists {} frames but has frame_count {}, so the runtime refuses the map; make them agree",
                steps.size(), count.shown()));
    return steps;
}

} // namespace

std::optional<AnimationBlock> readAnimationBlock(const Field& field, BlockOwner owner) {
    if (!field.present() || !field.requireObject())
        return std::nullopt;
    const std::int64_t count = readFrameCount(field["frame_count"]);
    const Field duration = field["frame_duration_ms"];
    AnimationBlock block{.frameMs = duration.number(editorFrameMs),
                         .loop = field["loop"].boolean(true),
                         .staggered = field["animation_mode"].asText() == "random_start_times" ||
                                      field["random_phase"].boolean(false),
                         .frameSize = {field["frame_w"].integer({0, pixelSizes.max}, 0),
                                       field["frame_h"].integer({0, pixelSizes.max}, 0)},
                         .source = field.source()};
    if (!duration.present() || block.frameMs <= 0) {
        reportFatal(duration, "a positive number",
                    duration.present() && block.loop ? Code::ClipZeroDuration : Code::AnimationInvalid);
        block.frameMs = editorFrameMs;
    }

    std::int64_t stride = 1;
    if (owner == BlockOwner::Tileset) {
        stride = field["frame_stride"].integer({}, 1);
        if (!field["frame_stride"].exists())
            field.report(Code::AnimationStride,
                         "The animation has no frame_stride, so runtime 5 refuses the map; add it, usually as 1");
    } else {
        if (const double speed = field["speed"].number(1); speed > 0)
            block.frameMs = std::clamp(block.frameMs / speed, 1e-3, limits::number);
        if (field["frames"].array().isArray())
            block.steps = readFrameList(field["frames"], field["frame_count"]);
    }
    if (block.steps.empty())
        for (std::int64_t frame = 0; frame < count; ++frame)
            block.steps.push_back(frame * stride);
    return block;
}

} // namespace tilescope::tilemap
