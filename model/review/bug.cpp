#include "model/review/bug.hpp"

#include "model/base/overloaded.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/checks/check.hpp"
#include "model/files/paths.hpp"
#include "model/inspect/catalog.hpp"
#include "model/inspect/description.hpp"
#include "model/json/json_locator.hpp"
#include "model/review/earlier.hpp"
#include "model/review/markdown.hpp"
#include "model/scene/naming.hpp"
#include "model/scene/shell_word.hpp"
#include "model/scene/view_options.hpp"
#include "model/system/native_path.hpp"

#include <fmt/core.h>

namespace tilescope {

namespace {

class BugWriter {
public:
    explicit BugWriter(const Bug& bug) : bug_(bug) {}

    std::string write() {
        std::visit([this](const auto& subject) { add(subject); }, bug_.subject);
        addFact("Revision", origin_.commit ? fmt::format("{} {}{}", markdownCode(origin_.commit->shortId()),
                                                         markdownText(origin_.commit->subject),
                                                         origin_.isModified ? " (with uncommitted changes)" : "")
                                           : "not kept in git");
        addFact("Seen with", "tilescope " + bug_.version);
        paragraphs_.push_back(join(facts_, "\n"));
        if (!commands_.empty()) {
            paragraphs_.push_back(origin_.commit ? "To see it, from the top of the repository:"
                                                 : fmt::format("To see it, from the folder that holds {}:",
                                                               markdownCode(split(origin_.path, '/').front())));
            paragraphs_.push_back(markdownBlock(bug_.shell == platform::Shell::Posix ? "sh" : "powershell", commands_));
        }
        return join(paragraphs_, "\n\n") + "\n";
    }

private:
    void add(const Sighting& sighting) {
        const Finding& finding = sighting.finding;
        const Occurrence& occurrence = finding.occurrences[sighting.occurrence];
        const CodeInfo& info = infoOf(finding.code);
        const auto map = mapOf(project_, occurrence);
        addTitle(headlineOf(finding.code) + (map ? " in map " + inQuotes(project_.maps[*map].name)
                                                 : fmt::format(" ({})", paths::nameOf(occurrence.source.file))));
        paragraphs_.push_back(markdownQuote(occurrence.message));
        paragraphs_.push_back(fmt::format("**About this finding:** {} {}", info.summary, info.explanation));

        addFact("Finding", fmt::format("{} {}{}", nameOf(finding.severity), markdownCode(info.name),
                                       finding.count > 1 ? fmt::format(", one of {} places", finding.count) : ""));
        addSources("File", {&occurrence.source, 1});
        addSources("Mend it at", occurrence.mendAt);
        commands_.push_back(commandFor("tilescope check") + (map ? mapOption(*map) : "") +
                            (sighting.isAccepted ? " --no-baseline" : ""));
        if (occurrence.place)
            addPlace(*occurrence.place, headlineOf(finding.code), viewAround(*occurrence.place));
        else if (const auto item = itemAt(project_, occurrence.source); item && std::holds_alternative<ClipRef>(*item))
            addPicture({.scale = 2,
                        .presentation = {.background = bug_.presentation.background},
                        .clip = Naming(project_.clips, &Clip::fullName).uniqueName(std::get<ClipRef>(*item).clip),
                        .strip = true});
    }

    void add(const Note& note) {
        constexpr std::size_t longestTitle = 72;
        const std::string_view firstLine = trimmed(split(trimmed(note.text), '\n').front());
        const std::size_t cut = characterStart(firstLine, longestTitle);
        addTitle(firstLine.empty() ? "A note in map " + inQuotes(note.map)
                                   : fmt::format("{}{}", firstLine.substr(0, cut), cut < firstLine.size() ? "…" : ""));
        if (cut < trimmed(note.text).size())
            paragraphs_.push_back(markdownQuote(note.text));

        const NoteStatus status = NoteStatus::of(project_, note);
        if (!status.flag.empty())
            paragraphs_.push_back(markdownText(status.flag));
        if (note.thing)
            addFact("About", markdownText(note.thing->title()));
        if (!status.map)
            return;
        const Source source = describe(project_, status.item.value_or(MapRef{*status.map})).source;
        addSources("File", {&source, 1});
        const Place place{*status.map, note.at};
        addPlace(place, note.text, note.view ? viewAsSeen(*note.view, place) : viewAround(place));
    }

    void addTitle(std::string_view title) { paragraphs_.push_back("### " + markdownText(title)); }
    void addFact(std::string_view name, std::string_view markdown) {
        facts_.push_back(fmt::format("- **{}:** {}", name, markdown));
    }

    void addSources(std::string_view name, std::span<const Source> sources) {
        std::vector<std::string> places;
        for (const auto& [source, position] : locate(*project_.tree, sources)) {
            const std::string file = paths::joined(origin_.root.value_or(""), source.file);
            places.push_back(markdownCode(paths::isImage(file) ? file : fmt::format("{}:{}", file, position.line)));
        }
        if (!places.empty())
            addFact(name, join(places) + (origin_.root ? "" : " in " + markdownCode(origin_.path)));
    }

    View viewAround(Place place) const {
        constexpr Vec2 picture{800, 500};
        constexpr double cellsAcross = 12;
        const double scale =
            std::clamp(std::floor(picture.x / cellsAcross / project_.maps[place.map].lattice.cellSize.x), 1.0, 8.0);
        return {.map = viewOf(Scene::of(project_, place.map)).map,
                .region = Rect::at(rounded(place.at - picture / scale / 2.0), rounded(picture / scale)),
                .scale = scale,
                .presentation = {.overlays = bug_.presentation.overlays, .background = bug_.presentation.background}};
    }

    /// Less the layers and groups that the project has lost since, which `render` would refuse.
    View viewAsSeen(View seen, Place place) const {
        seen.map = viewOf(Scene::of(project_, place.map)).map;
        View view = viewOf(resolveView(project_, seen, UnknownNames::Skip));
        view.region = seen.region;
        view.scale = seen.scale;
        return view;
    }

    void addPicture(View view) {
        view.presentation.overlays.set(Overlay::Notes, false);
        commands_.push_back(renderCommand(view, input(), "bug.png", bug_.shell) + rulesOption());
    }

    void addPlace(Place place, const std::string& label, View view) {
        addFact("Place", fmt::format("{} in map {}", pointText(place.at), markdownCode(project_.maps[place.map].name)));
        commands_.push_back(commandFor("tilescope") + mapOption(place.map) + " " +
                            shellOption("--at", pointText(place.at), bug_.shell));
        view.markup.notes = {{place.at + resolveView(project_, view).viewShift(), label}};
        addPicture(std::move(view));
    }

    /// With a dot in front, so that it cannot be taken for a command or an option.
    std::string input() const { return origin_.path.empty() ? "." : "./" + origin_.path; }

    std::string commandFor(std::string_view start) const {
        return fmt::format("{} {}{}", start, shellWord(input(), bug_.shell), rulesOption());
    }

    std::string mapOption(std::size_t map) const {
        return " " + shellOption("--map", viewOf(Scene::of(project_, map)).map.value(), bug_.shell);
    }

    std::string rulesOption() const {
        FileChoice rules = bug_.rules;
        if (rules.kind == FileChoice::Kind::Named) {
            const disk::Path opened = disk::realPath(bug_.opened).value_or(bug_.opened);
            const disk::Path file = disk::realPath(rules.file).value_or(rules.file);
            rules.file = toPath("./" + paths::joined(origin_.path, toSlashedText(file.lexically_relative(opened))));
        }
        const auto spelling = rules.spelling();
        return spelling ? " " + shellOption("--rules", *spelling, bug_.shell) : "";
    }

    const Bug& bug_;
    const Project& project_ = *bug_.project;
    Origin origin_ = Origin::of(project_, bug_.opened);
    std::vector<std::string> paragraphs_, facts_, commands_;
};

} // namespace

std::string markdownOf(const Bug& bug) {
    return BugWriter(bug).write();
}

} // namespace tilescope
