#include "panels/tools/probe_tool.hpp"

#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/inspect/physics_text.hpp"
#include "model/scene/naming.hpp"
#include "panels/ui/widgets.hpp"
#include "viewer/paint/palette.hpp"

#include <fmt/format.h>

namespace tilescope {

std::optional<std::size_t> ProbeTool::chosenAmong(const std::vector<Probe>& probes) const {
    const auto found = shape_ ? Naming(probes, &Probe::name).find(*shape_) : std::vector<std::size_t>{};
    return found.empty() ? std::nullopt : std::optional(found.front());
}

Probe ProbeTool::probe() const {
    const std::vector<Probe> probes = choices();
    const auto chosen = chosenAmong(probes);
    Probe current = chosen ? probes[*chosen] : boxProbe(boxSize_);
    current.group = current.group ? current.group : view_.scene.as;
    return current;
}

void ProbeTool::takeShapeOf(const Character& character) {
    const std::vector<Probe> probes = choices();
    const auto index = indexOf(probes, &Probe::group, character.body.group);
    shape_ = index ? std::optional(Naming(probes, &Probe::name).uniqueName(*index)) : std::nullopt;
}

std::vector<Overlap> ProbeTool::overlaps() const {
    return position_ ? overlapsOf(CollisionWorld(view_.scene), probe(), *position_) : std::vector<Overlap>{};
}

Tool::Then ProbeTool::drag(const Drag& drag) {
    position_ = drag.to;
    return Then::Stay;
}

void ProbeTool::annotate(const Pen& pen, std::optional<Vec2> /*hovered*/) const {
    if (!position_)
        return pen.instruct("Drag the probe over the map");
    const std::vector<Overlap> found = overlaps();
    for (const Overlap& overlap : found)
        pen.outline(overlap.collider, overlap.blocks ? palette::vermilion : palette::grey, 1.5);
    const auto deepest = std::ranges::find(found, true, &Overlap::blocks);
    const Polygon shape = transformed(probe().shape, Transform::translation(*position_));
    pen.stroke(shape, deepest != found.end() ? palette::yellow : palette::green, 2);
    if (deepest != found.end())
        pen.stroke({*position_, *position_ + deepest->push}, palette::white, 1.5);
    pen.label(boundsOf(shape).max,
              deepest != found.end() ? fmt::format("Blocked, {} px deep", brief(length(deepest->push))) : "Free");
}

void ProbeTool::drawChoices() {
    const std::vector<Probe> probes = choices();
    const auto current = chosenAmong(probes);
    if (const auto chosen =
            ui::choice("##shape", ui::room().x, current ? *current + 1 : 0, probes.size() + 1,
                       [&](std::size_t index) { return index == 0 ? "A plain box" : probes[index - 1].name; }))
        shape_ = *chosen == 0 ? std::nullopt : std::optional(Naming(probes, &Probe::name).uniqueName(*chosen - 1));
    if (!current)
        ui::dragPair("Size", boxSize_, 0.1, 512);
    if (position_)
        ui::dragPair("Centre", *position_, -1e12, 1e12);
}

Tool::Then ProbeTool::drawDetails() {
    ui::heading("Probe");
    drawChoices();
    if (!position_) {
        ui::hint("Drag on the map to move the probe. It snaps to whole pixels unless Shift is held.");
        return Then::Stay;
    }
    const Project& project = *view_.scene.project;
    const std::optional<std::size_t> mover = probe().group;
    const std::vector<Overlap> found = overlaps();
    ui::section(found.empty() ? "Overlaps nothing" : "Overlaps " + counted(found.size(), "collider"));
    Then then = Then::Stay;
    for (const Overlap& overlap : found) {
        if (ui::link(describe(project, overlap.collider).name)) {
            navigator_.select(overlap.collider);
            then = Then::Leave;
        }
        ui::verdict(overlap.blocks,
                    fmt::format("it: {} px deep, out by {}", brief(length(overlap.push)), ui::pair(overlap.push)),
                    explainBlocking(project, colliderOf(project, overlap.collider), mover));
        ImGui::Spacing();
    }
    return then;
}

} // namespace tilescope
