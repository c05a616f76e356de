#include "panels/tools/play_tool.hpp"

#include "model/base/limits.hpp"
#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/inspect/description.hpp"
#include "panels/ui/widgets.hpp"

#include <fmt/core.h>

#include <set>

namespace tilescope {
namespace {

void dragSetting(const char* label, double& value, double least, double most, const char* format = "%.4g") {
    double dragged = value;
    ImGui::SetNextItemWidth(ui::em(7));
    ImGui::DragScalar(label, ImGuiDataType_Double, &dragged,
                      static_cast<float>(std::max(value, least) / 200 + (least > 0 ? 0 : 0.02)), &least, &most, format,
                      ImGuiSliderFlags_AlwaysClamp);
    if (!std::isnan(dragged)) // which can be typed, and passes the clamp
        value = dragged;
}

bool drawMotion(Motion& motion) {
    const Motion before = motion;
    if (const auto mode =
            ui::choice("##mode", ui::room().x, static_cast<std::size_t>(motion.mode), moveModeNames.size(),
                       [](std::size_t index) { return std::string(moveModeNames[index]); }))
        motion.mode = static_cast<MoveMode>(*mode);
    for (const NumberSetting& setting : numberSettings)
        if (setting.mattersIn(motion.mode))
            dragSetting(setting.name, motion.settings.*setting.member, 0, setting.most);
    if (motion.mode == MoveMode::Slide)
        ImGui::Checkbox("deflect", &motion.settings.deflect);
    dragSetting("step, in seconds", motion.stepSeconds, limits::shortestStep, limits::longestStep, "%.4f");
    return motion != before;
}

/// A tick for each of `names`, which is set while `list` has it. Returns whether that changed.
bool drawTicks(const char* title, const std::set<std::string>& names, std::vector<std::string>& list) {
    const ui::Scope tree = ui::opened(!names.empty() && ImGui::TreeNode(title), ImGui::TreePop);
    if (!tree)
        return false;
    bool changed = false;
    for (std::size_t id = 0; const std::string& name : names) {
        if (ui::row(id++, {.text = name, .badge = contains(list, name) ? "✓" : "·", .badgeColor = ui::accentColor})) {
            if (std::erase(list, name) == 0)
                list.push_back(name);
            changed = true;
        }
    }
    return changed;
}

/// Where `check` reports this tile as a hole in a floor; null if it does not.
const Occurrence* floorHoleAt(const Project& project, std::span<const Finding> findings, const TileRef& tile) {
    const Place place = placeOf(project, tile);
    // A hole of two cells is reported at its first.
    const Vec2 before = place.at - Vec2{project.maps[tile.map].layers[tile.layer].lattice.cellSize.x, 0};
    for (const Finding& finding : findings)
        if (finding.code == Code::FloorHole)
            for (const Occurrence& one : finding.occurrences)
                if (one.place && one.place->map == place.map && (one.place->at == place.at || one.place->at == before))
                    return &one;
    return nullptr;
}

} // namespace

void PlayTool::activate() {
    play_.prepare();
    if (navigator_.tab != Tab::Reach)
        navigator_.tab = Tab::Play;
}

bool PlayTool::press(std::string_view chord) {
    if (chord == info().chord)
        play_.togglePause();
    else if (chord == "," || chord == ".")
        play_.stepBy(chord == "." ? Step::Forward : Step::Back);
    else if (chord == "Home")
        play_.seek(0);
    else
        return contains(std::array{"Left", "Right", "Up", "Down", "Space"}, chord);
    return true;
}

Tool::Then PlayTool::drag(const Drag& drag) {
    if (drag.clicked)
        play_.startAt(drag.to);
    return Then::Stay;
}

void PlayTool::annotate(const Pen& pen, std::optional<Vec2> /*hovered*/) const {
    const Run* run = play_.run();
    if (run == nullptr)
        return pen.instruct(play_.problem().empty() ? "Click where the character starts"
                                                    : "This cannot be played; see the Inspector");
    std::string text =
        isTopDown(run->walk().motion.mode) ? "Arrows or WASD move" : "Arrows or A and D run  ·  Space jumps";
    if (run->mover().hasLeftMap(run->stanceAt(play_.step()).feet))
        text = run->mover().solids().world().map().hasColliders()
                   ? "It has left the map. Rewind, or click for a new start"
                   : "Nothing on this map has a collider, so there is no ground";
    pen.instruct(run->mover().isStandIn() ? fmt::format("{}  ·  {}", text, standInLabel) : text);
}

bool PlayTool::drawCharacter(Walk& walk) const {
    const std::vector<Actor> actors = actorsOf(document_.project());
    const Run* run = play_.run();
    const auto current = run != nullptr ? indexOf(actors, &Actor::source, run->mover().actor().source)
                                        : indexOf(actors, &Actor::name, walk.character);
    const auto chosen =
        ui::choice("##character", ui::room().x, walk.size ? actors.size() : current, actors.size() + 1,
                   [&](std::size_t index) { return index < actors.size() ? actors[index].name : "A plain box"; });
    if (chosen) {
        walk.character =
            *chosen < actors.size() ? std::optional(uniqueNameOf(document_.project(), actors[*chosen])) : std::nullopt;
        walk.size = walk.character ? std::nullopt : std::optional(Vec2{12, 20});
    }
    return (walk.size && ui::dragPair("Size", *walk.size, 1, limits::bodySide)) || chosen;
}

bool PlayTool::drawBlockers(Walk& walk) const {
    const Project& project = document_.project();
    std::set<std::string> definitions(walk.solid.begin(), walk.solid.end());
    for (const EntityDefinition& definition : project.definitions)
        if (!definition.colliders.empty())
            definitions.insert(definition.name);
    std::set<std::string> layers(walk.ignoreLayers.begin(), walk.ignoreLayers.end());
    if (const Run* run = play_.run())
        for (const Layer& layer : run->mover().solids().world().map().layers)
            layers.insert(layer.name);
    const bool solidChanged = drawTicks("Entities that block", definitions, walk.solid);
    return drawTicks("Layers that the game leaves out", layers, walk.ignoreLayers) || solidChanged;
}

void PlayTool::drawJumpSize(const Motion& motion) const {
    const auto jump = isTopDown(motion.mode) ? std::nullopt : jumpSizeOf(motion);
    if (!jump || play_.run() == nullptr)
        return;
    const Solids& solids = play_.run()->mover().solids();
    const Vec2 size{jump->length, jump->height};
    ui::Fields fields("jump");
    for (const auto& [name, axis] : {std::pair{"Jump height", 1}, {"Jump length", 0}})
        fields.add(name, fmt::format("{:.1f} px  ·  {:.1f} cells", solids.toMap(size)[axis],
                                     (size / solids.cellSize())[axis]));
}

Tool::Then PlayTool::drawObstacle(const RunEvent& event) {
    const ColliderRef collider = event.obstacle->collider;
    ui::section(play_.step() <= event.lastStep ? "Stopped" : fmt::format("Last stopped at step {}", event.step));
    ui::wrapped(describe(document_.project(), event) + ".", palette::vermilion);
    const bool inspects = ui::link("Inspect this collider");
    source_.drawPlace(colliderOf(document_.project(), collider).source);
    if (inspects)
        navigator_.select(collider);
    return inspects ? Then::Leave : Then::Stay;
}

Tool::Then PlayTool::drawDrop(const RunEvent& event) {
    const Project& project = document_.project();
    ui::section(fmt::format("Dropped through at step {}", event.step));
    ui::wrapped(describe(project, event) + ".", palette::vermilion);
    if (const Occurrence* hole = floorHoleAt(project, document_.findings(), *event.tile);
        hole != nullptr && ui::link(fmt::format("Show the finding {}", infoOf(Code::FloorHole).name))) {
        navigator_.reveal(Code::FloorHole, *hole);
        navigator_.tab = Tab::Findings;
        return Then::Leave;
    }
    const bool inspects = ui::link("Inspect this tile");
    const auto source = describe(project, *event.tile).source;
    source_.drawPlace(source);
    if (inspects)
        navigator_.select(*event.tile, source);
    return inspects ? Then::Leave : Then::Stay;
}

Tool::Then PlayTool::drawDetails() {
    ui::heading("Play");
    if (!play_.problem().empty())
        ui::wrapped(play_.problem(), palette::vermilion);
    if (document_.project().format.runtime == Runtime::Unknown)
        ui::hint(standInCaveat);
    Walk walk = play_.walk();
    bool changed = drawCharacter(walk);
    changed = drawMotion(walk.motion) || changed;
    drawJumpSize(walk.motion);
    changed = drawBlockers(walk) || changed;
    if (changed)
        play_.change(std::move(walk));
    const RunEvent* mishap = play_.lastMishap();
    if (mishap != nullptr && mishap->tile)
        return drawDrop(*mishap);
    return mishap != nullptr && mishap->obstacle ? drawObstacle(*mishap) : Then::Stay;
}

} // namespace tilescope
