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

std::string heldText(const Devices& devices, const Holdings& holdings) {
    std::vector<Device::Possession> held;
    for (Device::Possession possession = 0; possession < holdings.counts.size(); ++possession)
        held.insert(held.end(), holdings.counts[possession], possession);
    return devices.textOf(held);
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
    else if (chord == "Enter")
        play_.tryAgain();
    else
        return contains(std::array{"Left", "Right", "Up", "Down", "Space"}, chord);
    return true;
}

Tool::Then PlayTool::drag(const Drag& drag) {
    if (handles_.isHeld() && drag.from != drag.to && !drag.clicked)
        handles_.dragTo(drag.exact);
    else if (drag.clicked && !handles_.isHeld())
        play_.startAt(drag.to);
    if (drag.released)
        handles_.release();
    return Then::Stay;
}

void PlayTool::annotate(const Pen& pen, std::optional<Vec2> /*hovered*/) const {
    const Run* run = play_.run();
    if (run == nullptr)
        return pen.instruct(play_.problem().empty() ? "Click where the character starts"
                                                    : "This cannot be played; see the Inspector");
    handles_.draw(pen);
    if (!handles_.isHeld())
        pen.instruct(instruction(*run));
}

std::string PlayTool::instruction(const Run& run) const {
    const Mover& mover = run.moverAt(play_.step());
    const Stance& stance = run.stanceAt(play_.step());
    if (stance.hasEnded())
        return describe(document_.project(), run.events().back()) + "  ·  Enter tries again";
    if (mover.hasLeftMap(stance.feet))
        return mover.solids().bounds().empty() ? "Nothing here is solid yet. Right-click the ground, and say that it is"
                                               : "It has left the map  ·  Enter tries again";
    std::string text = isTopDown(mover.motion().mode) ? "Arrows or WASD move" : "Arrows or A and D run  ·  Space jumps";
    if (mover.isStandard())
        text =
            fmt::format("Arrows or WASD  ·  Space jumps{}", mover.standardMoves().canDash() ? "  ·  Shift dashes" : "");
    const Devices& devices = run.playfield().devices();
    if (std::ranges::any_of(mover.devicesAt(stance.feet),
                            [&](Device::Index device) { return devices[device].needsUse(); }))
        text = "E uses it";
    if (const std::string held = heldText(devices, *run.situationAt(play_.step()).holdings); !held.empty())
        return fmt::format("{}  ·  Holds {}", text, held);
    if (mover.rules().isGuessed)
        return fmt::format("{}  ·  {}", text, guessedLabel);
    return mover.isStandIn() ? fmt::format("{}  ·  {}", text, standInLabel) : text;
}

bool PlayTool::drawCharacter(Walk& walk) const {
    const std::vector<Actor> actors = actorsOf(document_.project());
    const Run* run = play_.run();
    const auto current = run != nullptr ? indexOf(actors, &Actor::source, run->playfield().mover().actor().source)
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
        for (const Layer& layer : run->playfield().mover().solids().world().map().layers)
            layers.insert(layer.name);
    const bool solidChanged = drawTicks("Entities that block", definitions, walk.solid);
    return drawTicks("Layers that the game leaves out", layers, walk.ignoreLayers) || solidChanged;
}

bool PlayTool::drawHoldings(Walk& walk) const {
    const Run* run = play_.run();
    if (run == nullptr || run->playfield().devices().names().empty())
        return false;
    const Devices& devices = run->playfield().devices();
    const std::string held = heldText(devices, *run->situationAt(play_.step()).holdings);
    ui::wrapped("Holds " + (held.empty() ? "nothing" : held));

    const ui::Scope tree = ui::opened(ImGui::TreeNode("What it starts with"), ImGui::TreePop);
    bool changed = false;
    for (Device::Possession possession = 0; tree && possession < devices.names().size(); ++possession) {
        const std::string& name = devices.names()[possession];
        const bool isLeftOut = contains(walk.without, name);
        const bool isHeld = contains(walk.with, name);
        if (!ui::row(possession, {.text = devices.wordFor(possession),
                                  .detail = isLeftOut ? "left out of the game" : "",
                                  .badge = isHeld ? "✓" : (isLeftOut ? "×" : "·"),
                                  .badgeColor = ui::accentColor}))
            continue;
        std::erase(walk.with, name);
        std::erase(walk.without, name);
        if (!isLeftOut) // a click goes from held to left out, and then to neither
            (isHeld ? walk.without : walk.with).push_back(name);
        changed = true;
    }
    return changed;
}

void PlayTool::drawKeepButton() {
    if (ui::button("Keep as the game's player",
                   "Put this character and its settings into the rules, for every command to use",
                   !play_.isRulesPlayer() && play_.problem().empty() && rules_.canEdit())) {
        rules_.setPlayer(play_.walk());
        navigator_.tab = Tab::Rules;
    }
}

Tool::Then PlayTool::drawObstacle(const RunEvent& event) {
    const Item thing = event.obstacle->thing;
    const Description description = describe(document_.project(), thing);
    ui::section(play_.step() <= event.lastStep ? "Stopped" : fmt::format("Last stopped at step {}", event.step));
    ui::wrapped(describe(document_.project(), event) + ".", palette::vermilion);
    const bool inspects = ui::link(fmt::format("Inspect this {}", description.kind));
    source_.drawPlace(description.source);
    if (inspects)
        navigator_.select(thing);
    return inspects ? Then::Leave : Then::Stay;
}

Tool::Then PlayTool::drawDeath(const RunEvent& event) {
    const Project& project = document_.project();
    ui::section(fmt::format("Died at step {}", event.step));
    ui::wrapped(describe(project, event) + ".", palette::vermilion);
    const std::optional<Item> thing = event.thing;
    if (const Rule* rule =
            thing ? play_.run()->playfield().mover().solids().shapes().matcher().ruleOf(*thing) : nullptr)
        ui::hint(fmt::format("The rule on line {} makes {} deadly.", rule->line, rule->selection()));
    if (ui::button("Try again", "From the same start (Enter)"))
        play_.tryAgain();
    ImGui::SameLine();
    const bool inspects = thing && ui::button("Inspect it");
    if (inspects)
        navigator_.select(*thing);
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

Tool::Then PlayTool::drawMishap(const RunEvent& event) {
    if (event.kind != EventKind::Died && !event.tile && !event.obstacle)
        return Then::Stay;
    const Then then = event.tile ? drawDrop(event) : (event.obstacle ? drawObstacle(event) : drawDeath(event));
    ui::section("Character");
    return then;
}

Tool::Then PlayTool::drawDetails() {
    ui::heading("Play");
    if (!play_.problem().empty())
        ui::wrapped(play_.problem(), palette::vermilion);
    // A copy, since a button among its details may replace the run.
    if (const RunEvent* mishap = play_.lastMishap(); mishap != nullptr && drawMishap(RunEvent(*mishap)) == Then::Leave)
        return Then::Leave;
    Walk walk = play_.walk();
    if (walk.motion.mode == MoveMode::Standard || document_.project().format.runtime != Runtime::TilemapParser)
        ui::hint(standInCaveat(walk.motion.mode));
    bool changed = drawHoldings(walk);
    changed = drawCharacter(walk) || changed;
    const Map& map = view_.scene.map();
    changed = motion_.draw(walk.motion, map.lattice.cellSize * map.renderScale) || changed;
    changed = drawBlockers(walk) || changed;
    if (changed)
        play_.change(std::move(walk));
    drawKeepButton();
    return Then::Stay;
}

} // namespace tilescope
