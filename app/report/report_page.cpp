#include "app/report/report_page.hpp"

#include "app/report/html.hpp"
#include "app/report/physics_section.hpp"
#include "app/report/play_section.hpp"
#include "app/system/build_info.hpp"
#include "model/base/text.hpp"
#include "model/checks/check.hpp"
#include "model/inspect/extent.hpp"
#include "model/json/json_locator.hpp"
#include "model/scene/naming.hpp"
#include "viewer/output/screenshot.hpp"
#include "viewer/paint/palette.hpp"

#include <embedded/report_assets.hpp>

#include <set>

namespace tilescope {
namespace {

/// These keep the page to a size that a browser opens quickly; it says where they cut a list short.
constexpr std::size_t placesPerFinding = 12, cropLimit = 400, changeLimit = 1000, stripFrameLimit = 256;
constexpr Vec2 cropPicture{168, 120};

class ReportWriter {
public:
    ReportWriter(const ReportContent& content, const ByteSink& sink, Progress& progress)
        : content_(content), progress_(progress), sheet_(content.game, sink) {
        if (content.game.file)
            levelTests_ = levelTestsOf(content.game);
        std::erase_if(levelTests_, [](const LevelTest& test) { return !test.map; });
    }

    void write() {
        progress_.expect(content_.findings.size() + project_.maps.size() + project_.clips.size());
        html_.add(
            R"(<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">)");
        html_.add("<title>{}: QA report</title>", content_.title);
        html_.addStyleSheet(embedded::reportStyle());
        html_.add("</head><body>");
        addSummary();
        if (content_.earlier)
            addSection("changes", "Changes", [&] { addChanges(); });
        addSection("findings", "Findings", [&] { addFindings(); });
        if (!levelTests_.empty())
            addSection("game", "Game", [&] { addGameSection(sheet_, content_.game, levelTests_); });
        if (content_.walk)
            addSection("play", "Play", [&] { addPlaySection(sheet_, *content_.walk); });
        addSection("maps", "Maps", [&] { addMaps(); });
        addSection("physics", "Physics", [&] { addPhysicsSection(html_, project_); });
        addSection("clips", "Clips", [&] { addClips(); });
        html_.add("</body></html>");
    }

private:
    void addSection(std::string_view id, std::string_view title, const std::function<void()>& addContent) {
        html_.add(R"(<details open id="{}"><summary><h2>{}</h2></summary>)", id, title);
        addContent();
        html_.add("</details>");
    }

    void addIndex() {
        if (project_.maps.size() < 2)
            return;
        std::vector<std::vector<Finding>> findings(project_.maps.size());
        for (const Finding& finding : content_.findings)
            if (const auto map = mapOf(project_, finding.first()))
                findings[*map].push_back({.severity = finding.severity});
        html_.add(R"(<ul class="index">)");
        for (std::size_t map = 0; map < findings.size(); ++map) {
            const Tally tally = Tally::of(findings[map]);
            html_.add(R"(<li><a href="#map-{}">{}</a> <span class="{}">{}</span></li>)", map, project_.maps[map].name,
                      tally.errors > 0 ? "tone error" : "dim", findings[map].empty() ? "" : tally.summary());
        }
        html_.add("</ul>");
    }

    /// Ticks that hide findings through the style sheet alone, since the page has no script.
    void addFilters() {
        std::set<Severity, std::greater<>> severities;
        std::set<std::string_view> codes;
        for (const Finding& finding : content_.findings) {
            severities.insert(finding.severity);
            codes.insert(infoOf(finding.code).name);
        }
        const auto addTick = [&](std::string_view name) {
            html_.add(R"(<input type="checkbox" checked id="show-{0}"><label for="show-{0}">{0}</label>)"
                      R"(<style>#show-{0}:not(:checked) ~ article.{0} {{ display: none; }}</style>)",
                      name);
        };
        for (const Severity severity : severities)
            addTick(nameOf(severity));
        html_.add("<br>");
        std::ranges::for_each(codes, addTick);
    }

    void addSummary() {
        const Tally tally = Tally::of({content_.findings.begin(), content_.findings.end()});
        html_.add(R"(<h1>{}</h1><p class="dim">{} project, checked by tilescope {}</p><div class="row">)",
                  content_.title, project_.format.words.editor, version());
        std::size_t tiles = 0;
        std::size_t entities = 0;
        for (const Map& map : project_.maps) {
            tiles += map.tileCount();
            entities += map.entities.size();
        }
        const auto tile = [&](std::size_t count, std::string_view label, std::string_view tone = "") {
            html_.add(R"(<div class="tile {}">{}<b>{}</b></div>)", count > 0 ? tone : "", label, count);
        };
        tile(tally.errors, "Errors", "tone error");
        tile(tally.warnings, "Warnings", "tone warning");
        tile(tally.notes, "Notes", "tone note");
        tile(project_.maps.size(), "Maps");
        tile(tiles, "Tiles");
        tile(entities, "Entities");
        tile(project_.clips.size(), "Clips");
        html_.add("</div><nav>");
        if (content_.earlier)
            html_.add(R"(<a href="#changes">Changes</a>)");
        if (!levelTests_.empty())
            html_.add(R"(<a href="#game">Game</a>)");
        if (content_.walk)
            html_.add(R"(<a href="#play">Play</a>)");
        html_.add(
            R"(<a href="#findings">Findings</a><a href="#maps">Maps</a><a href="#physics">Physics</a><a href="#clips">Clips</a></nav>)");
        addIndex();
    }

    void addChanges() {
        const std::vector<Change> changes = diffProjects(*content_.earlier, project_);
        const std::vector<ChangeGroup> groups = summarize(changes);
        html_.add(R"(<p class="dim">{} since the earlier export.</p><ul>)", counted(changes.size(), "change"));
        for (const ChangeGroup& group : std::span(groups).first(std::min(groups.size(), changeLimit)))
            html_.add(R"(<li><span class="tone {}">{}</span> {}{}</li>)", nameOf(group.type), nameOf(group.type),
                      group.map.empty() ? "" : group.map + ": ", group.text);
        if (groups.size() > changeLimit)
            html_.add(R"(<li class="dim">and {} more, which <code>tilescope diff</code> lists</li>)",
                      groups.size() - changeLimit);
        html_.add("</ul>");
        Renderer earlier(sheet_.painter, content_.earlier);
        const Marks marks = Marks::ofChanges(changes);
        for (std::size_t map = 0; map < project_.maps.size(); ++map)
            if (!marks.boundsOn(map).empty())
                sheet_.addFigure(composeComparison(earlier, sheet_.renderer, Scene::of(project_, map), marks, {}),
                                 project_.maps[map].name);
    }

    void addCrop(const Place& place) {
        constexpr double cellsAcross = 7;
        const Map& map = project_.maps[place.map];
        View view = sheet_.viewOfMap(place.map, {Overlay::Colliders, Overlay::Placeholders});
        for (const Overlay overlay : {Overlay::Cells, Overlay::Points})
            view.presentation.overlays.set(overlay, map.cellCount() > 0);
        view.scale = fittingScale(Vec2{map.lattice.cellSize.x * cellsAcross, 1}, cropPicture);
        view.region = Rect::at(rounded(place.at + map.lattice.cellSize / 2.0 - cropPicture / view.scale / 2.0),
                               cropPicture / view.scale);
        Composition crop = composeView(sheet_.renderer, view);
        crop.panes.front().paint = [this, paint = crop.panes.front().paint, at = place.at] {
            paint();
            sheet_.painter.disc(at, 6, palette::shade);
            sheet_.painter.disc(at, 4, palette::white);
        };
        sheet_.addFigure(crop, fmt::format("{} at {}, {}", map.name, brief(place.at.x), brief(place.at.y)));
    }

    void addFindings() {
        if (content_.findings.empty())
            html_.add(R"(<p class="dim">Nothing was found.</p>)");
        addFilters();
        std::vector<Source> sources(content_.findings.size());
        std::ranges::transform(content_.findings, sources.begin(),
                               [](const Finding& finding) { return finding.first().source; });
        const auto positions = locate(*project_.tree, sources);
        std::size_t crops = 0;
        for (const Finding& finding : content_.findings) {
            progress_.advance(1);
            const Occurrence& first = finding.first();
            const CodeInfo& info = infoOf(finding.code);
            html_.add(
                R"(<article class="{} {}"><p><span class="tone">{}</span> <code>{}</code> <span class="dim">{}</span></p><p>{}</p>)",
                nameOf(finding.severity), info.name, nameOf(finding.severity), info.name,
                finding.count > 1 ? counted(finding.count, "place") : "", first.message);
            html_.add(R"(<p class="dim"><code>{}:{} {}</code><br>{}</p><div class="row">)", first.source.file,
                      positions.at(first.source).line, first.source.pointer, info.explanation);
            std::size_t shown = 0;
            for (const Occurrence& occurrence : finding.occurrences) {
                if (occurrence.place && shown < (crops < cropLimit ? placesPerFinding : 1)) {
                    addCrop(*occurrence.place);
                    ++shown;
                    ++crops;
                }
            }
            html_.add(R"(</div><p class="dim">{}</p></article>)",
                      shown > 0 && shown < finding.count ? fmt::format("Showing {} of {} places.", shown, finding.count)
                                                         : "");
        }
    }

    void addCellLegend(const Map& map) {
        for (const Layer& layer : map.layers) {
            if (!layer.visible || layer.cellCount() == 0)
                continue;
            html_.add(R"(<p class="dim">{}:)", layer.name);
            for (const CellType& type : layer.cells->types)
                html_.add(R"( <span style="color:{}">■</span> {} ({}))", type.color.hex(), type.label(),
                          counted(type.count, "cell"));
            html_.add("</p>");
        }
    }

    void addMaps() {
        if (project_.maps.empty())
            html_.add(R"(<p class="dim">The project has no map.</p>)");
        for (std::size_t index = 0; index < project_.maps.size(); ++index) {
            progress_.advance(1);
            const Map& map = project_.maps[index];
            const bool hasCells = map.cellCount() > 0;
            View view =
                sheet_.viewOfMap(index, hasCells ? OverlaySet{Overlay::Colliders, Overlay::Cells, Overlay::Points}
                                                 : OverlaySet{Overlay::Colliders});
            view.region = drawnBounds(resolveView(project_, view));
            view.scale = fittingScale(view.region->size(), Sheet::mapPicture);
            html_.add(
                R"(<details open id="map-{}"><summary><h3>{}</h3></summary><p class="dim"><code>{}</code> · {} × {} px · {} · {} · {}</p><div class="row pair">)",
                index, map.name, map.source.file, view.region->size().x, view.region->size().y,
                counted(map.layers.size(), "layer"), counted(map.tileCount(), "tile"),
                counted(map.entities.size(), "entity", "entities"));
            View plain = view;
            plain.presentation.overlays = {};
            sheet_.addFigure(composeView(sheet_.renderer, plain), "As drawn");
            sheet_.addFigure(composeView(sheet_.renderer, view),
                             hasCells ? "With cells and entities" : "With colliders, coloured as in the physics table");
            html_.add("</div>");
            addCellLegend(map);
            html_.add("</details>");
        }
    }

    void addClips() {
        constexpr Vec2 framePicture{96, 96};
        if (project_.clips.empty())
            html_.add(R"(<p class="dim">The project has no animation files.</p>)");
        const Naming names(project_.clips, &Clip::fullName);
        for (std::size_t index = 0; index < project_.clips.size(); ++index) {
            progress_.advance(1);
            const Clip& clip = *project_.clips[index];
            const std::string facts = fmt::format("{}, {} ms, {}", counted(clip.frames().size(), "frame"),
                                                  brief(clip.durationMs), clip.loop ? "loops" : "plays once");
            html_.add("<h3>{}</h3>", clip.fullName());
            if (clip.frames().empty() || clip.frames().size() > stripFrameLimit)
                html_.add(R"(<p class="dim">{}</p>)", facts);
            else
                sheet_.addFigure(composeView(sheet_.renderer, {.scale = fittingScale(clip.frameSize, framePicture),
                                                               .presentation = {.overlays = {Overlay::Colliders},
                                                                                .background = palette::canvas},
                                                               .clip = names.uniqueName(index),
                                                               .strip = true}),
                                 facts);
        }
    }

    const ReportContent& content_;
    Progress& progress_;
    Sheet sheet_;
    const Project& project_ = sheet_.project;
    Html& html_ = sheet_.html;
    std::vector<LevelTest> levelTests_;
};

} // namespace

void writeReport(const ReportContent& content, const ByteSink& sink, Progress& progress) {
    ReportWriter(content, sink, progress).write();
}

} // namespace tilescope
