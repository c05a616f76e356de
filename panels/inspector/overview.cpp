#include "panels/inspector/overview.hpp"

#include "model/base/text.hpp"
#include "model/checks/check.hpp"
#include "model/inspect/extent.hpp"
#include "panels/tools/play_tool.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

void drawSuggestions(Details& details, Actions& actions) {
    const auto suggest = [&](const char* label, const char* chord) {
        return ui::row(std::hash<std::string_view>()(label), {label, chord, false, ui::accentColor});
    };
    ui::section("Try");
    if (!details.document.findings().empty() && suggest("Go to the worst finding", infoOf(Action::NextFinding).chord))
        actions.perform(Action::NextFinding);
    if (!details.document.hasMap())
        return;
    if (details.view.scene.map().inWorld && !details.view.scene.showsWorld() &&
        suggest("Show the whole world", infoOf(Action::ToggleWorld).chord))
        actions.perform(Action::ToggleWorld);
    if (suggest("Say what is solid, deadly or a ladder", ""))
        details.navigator.tab = Tab::Rules;
    if (suggest("Play the level", "K"))
        details.tools.choose<PlayTool>();
    if (suggest("See what can be reached", ""))
        details.navigator.tab = Tab::Reach;
    const bool hasCells = details.view.scene.map().cellCount() > 0;
    if (const Action toggle = hasCells ? Action::ToggleCells : Action::ToggleColliders;
        suggest(hasCells ? "Show the cells" : "Show the colliders", infoOf(toggle).chord))
        actions.perform(toggle);
    ui::hint(
        "Click anything on the map to see what it is, and which line of which file says so. Another click goes to what "
        "lies beneath.");
}

void drawHoldings(const Project& project) {
    std::vector<std::string> parts;
    for (const auto& [count, name] :
         {std::pair{project.tilesets.size(), "tileset"},
          {static_cast<std::size_t>(std::ranges::count(project.definitions, true, &EntityDefinition::declared)),
           "definition"},
          {project.worlds.size(), "world"},
          {project.types.size(), "type"},
          {project.clips.size(), "clip"},
          {project.characters.size(), "character"},
          {project.shapeFiles.size(), "collision file"},
          {project.presets.size(), "particle preset"}})
        if (count > 0)
            parts.push_back(counted(count, name));
    parts.insert(parts.begin(), counted(project.maps.size(), "map"));
    ui::hint(join(parts) + ".");
}

} // namespace

void Overview::drawMap(Details& details, std::size_t index, MapCard& card) const {
    const Map& map = details.project().maps[index];
    const Vec2 picture = floored(Vec2{ui::em(6), ui::em(4)});
    const ui::Scope id = ui::withId(index);
    const Rect area = Rect::at(ui::cursor(), picture);
    const double width = ui::room().x - picture.x - ui::em(0.5);
    if (ImGui::Selectable("##map", index == details.view.scene.mapIndex, 0, {0, static_cast<float>(picture.y)}))
        details.view.showMap(index);

    Scene scene = Scene::of(details.project(), index);
    scene.presentation.background = palette::shade;
    scene.presentation.mapBackground = true;
    scene.presentation.overlays.set(Overlay::Cells, map.hasBareCells());
    card.bounds = card.bounds ? *card.bounds : mainBounds(scene);
    const Vec2 fit = picture / card.bounds->size();
    const Camera camera{card.bounds->centre(), std::min(fit.x, fit.y) * ui::pixelRatio(), ui::canvasFor(picture)};
    ui::drawTarget(card.thumbnail.update(details.document.renderer(), scene, camera.viewport()), area);

    const auto line = [&](double row, std::string_view text, Color color) {
        ui::drawText({area.max.x + ui::em(0.5), area.min.y + ui::em(0.2 + 1.25 * row)}, width, text, color);
    };
    const Tally& tally = card.findings;
    line(0, map.name, ui::textColor);
    if (map.deferred)
        return line(1, "Not read yet", ui::dimColor);
    line(1, fmt::format("{}, {}", counted(map.tileCount(), "tile"), counted(map.entities.size(), "entity", "entities")),
         ui::dimColor);
    line(2, tally.summary(),
         tally.errors + tally.warnings == 0 ? ui::dimColor
                                            : palette::of(tally.errors > 0 ? Severity::Error : Severity::Warning));
}

void Overview::draw(Details& details, Actions& actions) {
    const Project& project = details.project();
    std::vector<MapCard>& cards = cards_.get(details.document.revision(), [&] {
        std::vector<std::vector<Finding>> findings(project.maps.size());
        for (const Finding& finding : details.document.findings())
            if (const auto map = mapOf(project, finding.first()))
                findings[*map].push_back({.severity = finding.severity});
        std::vector<MapCard> fresh(project.maps.size());
        for (std::size_t map = 0; map < fresh.size(); ++map)
            fresh[map].findings = Tally::of(findings[map]);
        return fresh;
    });
    ui::heading("Overview");
    drawHoldings(project);
    drawSuggestions(details, actions);
    if (!cards.empty())
        ui::section("Maps");
    ui::forVisibleRows(cards.size(), [&](std::size_t index) { drawMap(details, index, cards[index]); });
}

} // namespace tilescope
