#include "app/report/findings_section.hpp"

#include "model/base/text.hpp"
#include "model/checks/positions.hpp"
#include "viewer/output/screenshot.hpp"
#include "viewer/paint/palette.hpp"
#include "viewer/scene/layers.hpp"

namespace tilescope {

namespace {

/// These keep the page to a size that a browser opens quickly; it says where they cut a list short.
constexpr std::size_t placesPerFinding = 12, cropLimit = 400;
constexpr Vec2 cropPicture{168, 120};

} // namespace

FindingsSection::FindingsSection(Sheet& sheet, std::span<const Finding> findings) : sheet_(sheet), unsorted_(findings) {
    std::map<Code, std::size_t> firstOfCode;
    for (const Finding& finding : findings) {
        firstOfCode.try_emplace(finding.code, findings_.size());
        findings_.push_back(&finding);
    }
    std::ranges::stable_sort(findings_, {}, [&](const Finding* finding) { return firstOfCode[finding->code]; });
}

void FindingsSection::begin() {
    if (findings_.empty())
        sheet_.html.add(R"(<p class="dim">Nothing was found.</p>)");
    const Project& project = sheet_.project;
    if (std::ranges::any_of(project.maps, [&](const Map& map) { return hasPlaceholders(project, map); }) &&
        !findings_.empty())
        sheet_.html.add(
            R"(<p class="dim">In the pictures, a white dot marks the place, and a pink cross what cannot be drawn.</p>)");
    addFilters();

    positions_ = positionsOf(*project.tree, unsorted_);
    for (std::size_t clip = 0; clip < project.clips.size(); ++clip)
        for (const Track& track : project.clips[clip]->tracks)
            for (const Key& key : track.kind == TrackKind::Sprite ? std::span(track.keys) : std::span<const Key>())
                keys_.try_emplace(key.source, clip, key.timeMs);
}

/// Ticks that hide findings through the style sheet alone, since the page has no script.
void FindingsSection::addFilters() {
    std::set<Severity, std::greater<>> severities;
    std::set<std::string_view> codes;
    for (const Finding* finding : findings_) {
        severities.insert(finding->severity);
        codes.insert(infoOf(finding->code).name);
    }
    const auto addTick = [&](std::string_view name) {
        sheet_.html.add(R"(<input type="checkbox" checked id="show-{0}"><label for="show-{0}">{0}</label>)"
                        R"(<style>#show-{0}:not(:checked) ~ .{0} {{ display: none; }}</style>)",
                        name);
    };
    for (const Severity severity : severities)
        addTick(nameOf(severity));
    sheet_.html.add("<br>");
    std::ranges::for_each(codes, addTick);
}

void FindingsSection::add(std::size_t position) {
    const Finding& finding = *findings_[position];
    const Occurrence& first = finding.first();
    const CodeInfo& info = infoOf(finding.code);
    Html& html = sheet_.html;
    if (explained_.insert(finding.code).second)
        html.add(R"(<header class="{} {}"><h3>{}</h3>)"
                 R"(<details class="dim"><summary>Why it matters</summary>{} {}</details></header>)",
                 nameOf(finding.severity), info.name, headlineOf(finding.code), info.summary, info.explanation);
    html.add(R"(<article class="{0} {1}" id="finding-{2}"><p><span class="tone">{0}</span> <code>{1}</code> )"
             R"(<span class="dim">{3}</span><a class="anchor" href="#finding-{2}">Link</a></p><p>{4}</p>)",
             nameOf(finding.severity), info.name, fmt::format("{:016x}", finding.fingerprint),
             finding.count > 1 ? counted(finding.count, "place") : "", withoutRepeatedAdvice(finding));
    addSource("", first.source);
    for (const Source& source : first.mendAt)
        addSource("Mend it at ", source);

    html.add(R"(<div class="row">)");
    std::size_t shown = 0;
    for (const Occurrence& occurrence : finding.occurrences) {
        if (shown < (pictures_ < cropLimit ? placesPerFinding : 1) && (addFrame(occurrence) || addPlace(occurrence))) {
            ++shown;
            ++pictures_;
        }
    }
    html.add(R"(</div><p class="dim">{}</p></article>)",
             shown > 0 && shown < finding.count ? fmt::format("Showing {} of {} places.", shown, finding.count) : "");
}

std::string_view FindingsSection::withoutRepeatedAdvice(const Finding& finding) {
    const std::string_view message = finding.first().message;
    const std::size_t advice = message.rfind("; "); // a message says what is wrong, and after that what would mend it
    return advice == std::string_view::npos || advised_.emplace(finding.code, message.substr(advice)).second
               ? message
               : message.substr(0, advice);
}

void FindingsSection::addSource(std::string_view label, const Source& source) {
    sheet_.html.add(R"(<p class="dim">{}<code>{}:{} {}</code></p>)", label, source.file, positions_.at(source).line,
                    source.pointer);
}

bool FindingsSection::addPlace(const Occurrence& occurrence) {
    constexpr double cellsAcross = 7;
    if (!occurrence.place)
        return false;
    const auto [index, at] = *occurrence.place;
    const Map& map = sheet_.project.maps[index];
    Composition crop = composeView(sheet_.renderer, sheet_.viewAround({index, at + map.lattice.cellSize / 2.0},
                                                                      {Overlay::Colliders, Overlay::Placeholders},
                                                                      cellsAcross, cropPicture));
    crop.panes.front().paint = [&painter = sheet_.painter, paint = crop.panes.front().paint, point = at] {
        paint();
        painter.disc(point, 6, palette::shade);
        painter.disc(point, 4, palette::white);
    };
    sheet_.addFigure(crop, fmt::format("Map {} at {}, {}", map.name, brief(at.x), brief(at.y)));
    return true;
}

bool FindingsSection::addFrame(const Occurrence& occurrence) {
    // Only the nearest can hold it, since no key lies within another.
    const auto next = keys_.upper_bound(occurrence.source);
    if (next == keys_.begin() || !std::prev(next)->first.holds(occurrence.source))
        return false;
    const auto [index, timeMs] = std::prev(next)->second;
    const Clip& clip = *sheet_.project.clips[index];
    if (clip.frames().empty())
        return false;
    sheet_.addFigure(composeFrameInContext(sheet_.renderer, clip, timeMs, fittingScale(clip.frameSize, Vec2{96, 96})),
                     fmt::format("{} at {} ms, outlined", clip.fullName(), brief(timeMs)));
    return true;
}

} // namespace tilescope
