#include "viewer/output/screenshot.hpp"

#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/files/file_source.hpp"
#include "model/inspect/appearance.hpp"
#include "model/inspect/counterpart.hpp"
#include "model/inspect/extent.hpp"
#include "model/scene/view_options.hpp"
#include "model/system/native_path.hpp"
#include "viewer/output/gif.hpp"
#include "viewer/paint/palette.hpp"
#include "viewer/scene/guides.hpp"
#include "viewer/scene/layers.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

constexpr int captionHeight = 22;
constexpr int captionPadding = 6;

Composition::Pane captionPane(Painter& painter, int x, int y, int width, std::string text) {
    return {.area = {x, y, width, captionHeight},
            .background = palette::shade,
            .paint = [&painter, line = std::move(text)] { painter.text({captionPadding, 3}, line, palette::white); }};
}

int captionWidth(Painter& painter, std::string_view text) {
    return static_cast<int>(painter.textPixels(text)) + 2 * captionPadding;
}

Composition single(const View& view, const Rect& region, std::function<void()> paint) {
    const Size size = pictureSize(region.size(), view.scale);
    return {size,
            {{{0, 0, size.x, size.y},
              region.min,
              view.scale,
              view.presentation.background.value_or(palette::transparent),
              std::move(paint)}}};
}

void drawFrame(Renderer& renderer, const Clip& clip, double timeMs, const OverlaySet& overlays) {
    drawClip(renderer.painter(), clip, timeMs);
    if (overlays.has(Overlay::Colliders))
        renderer.colliders().drawHitboxes(renderer.painter(), clip, timeMs);
}

/// Each frame with its number and time below it, in rows. If one is `singled` out, only that and its neighbours.
Composition composeStrip(Renderer& renderer, const View& view, const Clip& clip,
                         std::optional<std::size_t> singled = std::nullopt) {
    constexpr int gap = 2;
    constexpr int usualWidth = 1200;
    const std::span<const Key> frames = clip.frames();
    if (frames.empty())
        throw Error(fmt::format("--strip: the clip \"{}\" has no frames", clip.fullName()));
    const auto labelOf = [&](std::size_t index) {
        return fmt::format("{} · {} ms", index, brief(frames[index].timeMs));
    };
    const Size picture = pictureSize(clip.frameSize, view.scale);
    const Size cell{std::max(picture.x, captionWidth(renderer.painter(), labelOf(frames.size() - 1)) + captionPadding) +
                        gap,
                    picture.y + captionHeight + gap};
    const std::size_t first = singled && *singled > 0 ? *singled - 1 : 0;
    const int count = static_cast<int>((singled ? std::min(*singled + 2, frames.size()) : frames.size()) - first);
    const int columns = std::clamp(usualWidth / cell.x, 1, count);
    const int rows = (count + columns - 1) / columns;

    Composition strip{pictureSize(Vec2{columns, rows} * Vec2(cell) - double{gap}, 1)};
    for (int index = 0; index < count; ++index) {
        const Cell corner = Cell{index % columns, index / columns} * cell;
        const std::size_t frame = first + index;
        const int margin = (cell.x - gap - picture.x) / 2;
        strip.panes.push_back(
            {{corner.x, corner.y, cell.x - gap, picture.y},
             {-margin / view.scale, 0},
             view.scale,
             view.presentation.background.value_or(palette::transparent),
             [&renderer, &clip, timeMs = frames[frame].timeMs, overlays = view.presentation.overlays,
              isSingled = frame == singled] {
                 drawFrame(renderer, clip, timeMs, overlays);
                 Painter& painter = renderer.painter();
                 painter.outline(Rect::at({0, 0}, clip.frameSize).grown(-painter.viewport().units(isSingled ? 1 : 0.5)),
                                 isSingled ? palette::vermilion : palette::grey.faded(0.7F), isSingled ? 2 : 1);
                 drawCross(painter, originOf(renderer.project(), clip) * Vec2(clip.frameSize), palette::white);
             }});
        strip.panes.push_back(
            captionPane(renderer.painter(), corner.x, corner.y + picture.y, cell.x - gap, labelOf(frame)));
    }
    return strip;
}

} // namespace

std::optional<std::string> viewTextIn(const std::filesystem::path& file) {
    const std::string bytes = readFile(file);
    return bytes.starts_with("GIF") ? viewInGif(bytes) : storedView(bytes);
}

void addCaption(Painter& painter, Composition& composition, const std::string& text) {
    const Size picture = composition.size;
    composition.size = {std::max(picture.x, captionWidth(painter, text)), picture.y + captionHeight};
    composition.panes.push_back(captionPane(painter, 0, picture.y, composition.size.x, text));
}

Composition composeView(Renderer& renderer, const View& view, const Annotations& annotations) {
    View stored = view;
    Composition composition;
    std::string subject;
    if (view.clip) {
        const Clip& clip = clipNamed(renderer.project(), *view.clip);
        subject = clip.fullName();
        composition = view.strip ? composeStrip(renderer, view, clip)
                                 : single(view, view.region.value_or(Rect::at({0, 0}, clip.frameSize)),
                                          [&renderer, &clip, shown = view.presentation] {
                                              drawFrame(renderer, clip, clipTime(clip, shown.moment), shown.overlays);
                                          });
    } else {
        const Scene scene = resolveView(renderer.project(), view);
        const Rect region = view.region ? *view.region : drawnBounds(scene).moved(scene.viewShift());
        stored.map = viewOf(scene).map;
        stored.region = region;
        subject = fmt::format("{}  ·  x {}  y {}  ·  {} × {} px",
                              scene.showsWorld() ? renderer.project().worlds[scene.map().inWorld->world].name
                                                 : scene.map().name,
                              brief(region.min.x), brief(region.min.y), brief(region.size().x), brief(region.size().y));
        composition = single(view, region.moved(-scene.viewShift()),
                             [&renderer, scene, annotations] { renderer.draw(scene, annotations); });
    }
    if (view.caption)
        addCaption(renderer.painter(), composition,
                   fmt::format("{}  ·  {} s", subject, brief(view.presentation.moment.timeMs / 1000)));
    composition.view = serialize(stored);
    return composition;
}

Composition composeFrameInContext(Renderer& renderer, const Clip& clip, double timeMs, double scale) {
    return composeStrip(
        renderer, {.scale = scale, .presentation = {.overlays = {Overlay::Colliders}, .background = palette::canvas}},
        clip, keyAt(clip.frames(), timeMs).value_or(0));
}

double fittingScale(Vec2 size, Vec2 room) {
    constexpr double largest = 6;
    const double fit = std::min({room.x / size.x, room.y / size.y, largest});
    return fit >= 1 ? std::floor(fit) : fit;
}

Composition composeComparison(Renderer& before, Renderer& after, const Scene& scene, const Marks& marks,
                              const Framing& framing) {
    constexpr int gap = 4;
    constexpr Vec2 usualSide{1000, 1000};
    constexpr double cellsAround = 6;
    const std::optional<Scene> oldScene = counterpart(scene, before.project());
    Rect whole = drawnBounds(scene);
    if (oldScene)
        whole.include(drawnBounds(*oldScene));
    const Rect changed = marks.boundsOn(scene.mapIndex);
    whole.include(changed.grown(1));
    const Rect region = framing.region.value_or(
        (changed.empty() ? whole : changed.grown(scene.map().lattice.cellSize.x * cellsAround).clipped(whole))
            .wholePixels());
    const double scale = framing.scale.value_or(fittingScale(region.size(), usualSide));

    Painter& painter = after.painter();
    const Size side = pictureSize(region.size(), scale);
    const int width = std::max(side.x, captionWidth(painter, "Before: " + scene.map().name));
    Composition composition{pictureSize({2.0 * width + gap, side.y + captionHeight}, 1)};
    const auto addSide = [&](int x, std::string_view title, Renderer& renderer, const std::optional<Scene>& shown) {
        composition.panes.push_back(
            captionPane(painter, x, 0, width, fmt::format("{}: {}", title, shown ? shown->map().name : "no such map")));
        composition.panes.push_back({{x, captionHeight, width, side.y},
                                     region.min,
                                     scale,
                                     scene.presentation.background.value_or(palette::canvas),
                                     [&renderer, &marks, shown, scene] {
                                         if (shown)
                                             renderer.draw(*shown);
                                         marks.draw(renderer.painter(), scene);
                                     }});
    };
    addSide(0, "Before", before, oldScene);
    addSide(width + gap, "After", after, scene);
    return composition;
}

bool holdsView(const std::filesystem::path& file) {
    return viewTextIn(file).has_value();
}

View readStoredView(const std::filesystem::path& file) {
    const auto text = viewTextIn(file);
    try {
        if (!text)
            throw Error("holds no view; only a picture that tilescope wrote has one, and some programs strip it");
        return parseView(*text);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", toText(file), error.what()));
    }
}

} // namespace tilescope
