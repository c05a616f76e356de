#include "app/report/report_page.hpp"

#include "app/report/findings_section.hpp"
#include "app/report/html.hpp"
#include "app/report/notes_section.hpp"
#include "app/report/physics_section.hpp"
#include "app/report/play_section.hpp"
#include "app/system/build_info.hpp"
#include "model/base/progress.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/checks/check.hpp"
#include "model/inspect/extent.hpp"
#include "model/load/load.hpp"
#include "model/review/earlier.hpp"
#include "model/scene/naming.hpp"
#include "viewer/output/screenshot.hpp"
#include "viewer/paint/palette.hpp"

#include <embedded/report_assets.hpp>

#include <future>

namespace tilescope {
namespace {

/// These keep the page to a size that a browser opens quickly; it says where they cut a list short.
constexpr std::size_t changeLimit = 1000, stripFrameLimit = 256;

/// What the page needs that takes long and draws nothing.
struct Groundwork {
    Origin origin;
    std::vector<Change> changes;
    std::vector<LevelOutcome> outcomes;
};

} // namespace

class ReportWriter::Page {
public:
    Page(Painter& painter, ReportContent content, const ByteSink& sink)
        : content_(std::move(content)), sheet_(painter, content_.game, sink) {
        std::erase_if(content_.notes, [](const Note& note) { return note.done; });
        if (content_.game.file)
            levelTests_ = levelTestsOf(content_.game);
        std::erase_if(levelTests_, [](const LevelTest& test) { return !test.map; });
        plan();
        pending_ = std::async(std::launch::async, [this] {
            return Groundwork{Origin::of(project_, content_.opened),
                              content_.earlier ? diffProjects(*content_.earlier->project, project_)
                                               : std::vector<Change>(),
                              runLevelTests(content_.game, levelTests_, progress_)};
        });
    }
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;
    ~Page() { progress_.cancel(); }

    bool advance() {
        if (pending_.valid() && pending_.wait_for(std::chrono::milliseconds(10)) == std::future_status::ready)
            groundwork_ = pending_.get();
        if (!pending_.valid() && taken_ < steps_.size())
            steps_[taken_++]();
        return taken_ < steps_.size();
    }

    std::size_t stepCount() const { return steps_.size(); }
    std::size_t stepsTaken() const { return taken_; }

private:
    void plan() {
        steps_.emplace_back([this] { addHead(); });
        if (content_.earlier)
            planSection(
                "Changes", [this] { addChanges(); }, project_.maps.size(),
                [this](std::size_t map) { addChangesOn(map); });
        if (!content_.notes.empty())
            planSection(
                "Open notes", [] {}, content_.notes.size(),
                [this](std::size_t note) { addNote(sheet_, content_.notes[note], note); });
        planSection(
            "Findings", [this] { findings_.begin(); }, content_.findings->size(),
            [this](std::size_t finding) { findings_.add(finding); });
        if (!levelTests_.empty())
            planSection("Game", [this] { addGameSection(sheet_, levelTests_, groundwork_.outcomes); });
        if (content_.walk)
            planSection("Play", [this] { addPlaySection(sheet_, *content_.walk); });
        planSection(
            "Maps", [this] { excuse(project_.maps.empty(), "The project has no map."); }, project_.maps.size(),
            [this](std::size_t map) { addMap(map); });
        planSection("Physics", [this] { addPhysicsSection(html_, project_); });
        planSection(
            "Clips", [this] { excuse(project_.clips.empty(), "The project has no animation files."); },
            project_.clips.size(), [this](std::size_t clip) { addClip(clip); });
        steps_.emplace_back([this] { html_.add("</body></html>"); });
    }

    /// The last word of its title.
    static std::string anchorOf(std::string_view title) { return lowercase(split(title, ' ').back()); }

    void planSection(std::string_view title, const std::function<void()>& begin, std::size_t parts = 0,
                     const std::function<void(std::size_t)>& addPart = nullptr) {
        titles_.push_back(title);
        steps_.emplace_back([this, title, begin] {
            html_.add(R"(<details open id="{}"><summary><h2>{}</h2></summary>)", anchorOf(title), title);
            begin();
        });
        for (std::size_t part = 0; part < parts; ++part)
            steps_.emplace_back([addPart, part] { addPart(part); });
        steps_.emplace_back([this] { html_.add("</details>"); });
    }

    void excuse(bool isEmpty, std::string_view reason) {
        if (isEmpty)
            html_.add(R"(<p class="dim">{}</p>)", reason);
    }

    void addHead() {
        const std::string title = displayName(content_.opened);
        html_.add(
            R"(<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">)");
        html_.add("<title>{}: QA report</title>", title);
        html_.addStyleSheet(embedded::reportStyle());
        const Origin& origin = groundwork_.origin;
        html_.add(
            R"(</head><body><h1>{}</h1><p class="dim">Made by tilescope {} from the {} project <code>{}</code>{}{}.</p>)",
            title, version(), project_.format.words.editor, origin.path.empty() ? title : origin.path,
            origin.commit ? " at " : "", origin.revision());
        if (content_.earlier)
            html_.add(R"(<p class="dim">Compared with {}.</p>)", content_.earlier->title);
        if (content_.baseline)
            html_.add(R"(<p class="dim">The findings that <code>{}</code> accepts are left out.</p>)",
                      displayName(*content_.baseline));
        addTotals();
        html_.add("<nav>");
        for (const std::string_view section : titles_)
            html_.add(R"(<a href="#{}">{}</a>)", anchorOf(section), section);
        html_.add("</nav>");
        addIndex();
    }

    void addIndex() {
        if (project_.maps.size() < 2)
            return;
        std::vector<std::vector<Finding>> findings(project_.maps.size());
        for (const Finding& finding : *content_.findings)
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

    void addTotals() {
        const Tally tally = Tally::of(*content_.findings);
        html_.add(R"(<div class="row">)");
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
        html_.add("</div>");
    }

    void addChanges() {
        const std::vector<ChangeGroup> groups = summarize(groundwork_.changes);
        changeMarks_.emplace(Marks::ofChanges(groundwork_.changes));
        earlierRenderer_.emplace(sheet_.painter, content_.earlier->project);
        html_.add(R"(<p class="dim">{} since {}.</p><ul>)", counted(groundwork_.changes.size(), "change"),
                  content_.earlier->title);
        for (const ChangeGroup& group : std::span(groups).first(std::min(groups.size(), changeLimit)))
            html_.add(R"(<li><span class="tone {}">{}</span> {}{}</li>)", nameOf(group.type), nameOf(group.type),
                      group.map.empty() ? "" : "Map " + group.map + ": ", group.text);
        if (groups.size() > changeLimit)
            html_.add(R"(<li class="dim">and {} more, which <code>tilescope diff</code> lists</li>)",
                      groups.size() - changeLimit);
        html_.add("</ul>");
    }

    void addChangesOn(std::size_t map) {
        if (!changeMarks_->boundsOn(map).empty())
            sheet_.addFigure(
                composeComparison(*earlierRenderer_, sheet_.renderer, Scene::of(project_, map), *changeMarks_, {}),
                "Map " + project_.maps[map].name);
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

    void addMap(std::size_t index) {
        const Map& map = project_.maps[index];
        const bool hasCells = map.cellCount() > 0;
        View view = sheet_.viewOfMap(index, hasCells ? OverlaySet{Overlay::Colliders, Overlay::Cells, Overlay::Points}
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

    void addClip(std::size_t index) {
        constexpr Vec2 framePicture{96, 96};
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
                                                           .clip = clipNames_.uniqueName(index),
                                                           .strip = true}),
                             facts);
    }

    ReportContent content_;
    Sheet sheet_;
    const Project& project_ = sheet_.project;
    Html& html_ = sheet_.html;
    FindingsSection findings_{sheet_, *content_.findings};
    Naming clipNames_{project_.clips, &Clip::fullName};
    std::vector<LevelTest> levelTests_;
    std::optional<Marks> changeMarks_;
    std::optional<Renderer> earlierRenderer_;

    std::vector<std::string_view> titles_;
    std::vector<std::function<void()>> steps_;
    std::size_t taken_ = 0;

    Groundwork groundwork_;
    Progress progress_;
    /// Last, so that its thread has ended before the rest is destroyed.
    std::future<Groundwork> pending_;
};

ReportWriter::ReportWriter(Painter& painter, ReportContent content, const ByteSink& sink)
    : page_(std::make_unique<Page>(painter, std::move(content), sink)) {}

ReportWriter::~ReportWriter() = default;

bool ReportWriter::advance() {
    return page_->advance();
}

std::size_t ReportWriter::stepCount() const {
    return page_->stepCount();
}

std::size_t ReportWriter::stepsTaken() const {
    return page_->stepsTaken();
}

} // namespace tilescope
