#include "panels/tools/probe_tool.hpp"

#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/inspect/markup_text.hpp"
#include "model/inspect/physics_text.hpp"
#include "model/scene/naming.hpp"
#include "panels/ui/widgets.hpp"
#include "viewer/paint/palette.hpp"

#include <fmt/format.h>

namespace tilescope {

std::optional<Vec2> ProbeTool::position() const {
    return markup().probe ? std::optional(*markup().probe - feetOf(probe())) : std::nullopt;
}

void ProbeTool::takeShapeOf(const Character& character) {
    const std::vector<Probe> probes = choices();
    const auto index = indexOf(probes, &Probe::group, character.body.group);
    markup().probeShape = index ? std::optional(Naming(probes, &Probe::name).uniqueName(*index)) : std::nullopt;
}

std::vector<Overlap> ProbeTool::overlaps() const {
    return markup().probe ? overlapsOf(CollisionWorld(view_.scene), probe(), *position()) : std::vector<Overlap>{};
}

Tool::Then ProbeTool::drag(const Drag& drag) {
    markup().probe = drag.to + feetOf(probe());
    return Then::Stay;
}

void ProbeTool::annotate(const Pen& pen, std::optional<Vec2> /*hovered*/) const {
    if (!markup().probe)
        pen.instruct("Drag the probe over the map");
}

void ProbeTool::drawChoices() {
    const std::vector<Probe> probes = choices();
    const Probe shown = probe();
    const auto current =
        indexWhere(probes, [&](const Probe& one) { return one.name == shown.name && one.shape == shown.shape; });
    Vec2 size = boundsOf(shown.shape).size();
    if (const auto chosen =
            ui::choice("##shape", ui::room().x, current ? *current + 1 : 0, probes.size() + 1,
                       [&](std::size_t index) { return index == 0 ? "A plain box" : probes[index - 1].name; })) {
        markup().probeShape =
            *chosen == 0 ? std::nullopt : std::optional(Naming(probes, &Probe::name).uniqueName(*chosen - 1));
        markup().probeSize = *chosen == 0 ? std::optional(size) : std::nullopt;
    }
    if (!current && ui::dragPair("Size", size, 0.1, 512))
        markup().probeSize = size;
    if (markup().probe) {
        ui::dragPair("Feet", *markup().probe, -1e12, 1e12);
        if (ui::button("Take it off the map"))
            markup().probe.reset();
    }
}

Tool::Then ProbeTool::drawDetails() {
    ui::heading("Probe");
    drawChoices();
    if (!markup().probe) {
        ui::hint("Drag on the map to move the probe. It snaps to whole pixels unless Shift is held.");
        return Then::Stay;
    }
    const Project& project = *view_.scene.project;
    const std::optional<std::size_t> mover = probe().group;
    const std::vector<Overlap> found = overlaps();
    ui::section(found.empty() ? "Overlaps nothing" : "Overlaps " + counted(found.size(), "collider"));
    ui::hint(describeOverlaps(found));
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
