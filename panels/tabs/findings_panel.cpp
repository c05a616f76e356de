#include "panels/tabs/findings_panel.hpp"

#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/checks/check.hpp"
#include "model/files/paths.hpp"
#include "panels/ui/widgets.hpp"

#include <fmt/core.h>

namespace tilescope {

std::string FindingsPanel::mapNameOf(const Occurrence& occurrence) const {
    const auto map = mapOf(document_.project(), occurrence);
    return map ? document_.project().maps[*map].name : "";
}

bool FindingsPanel::passesFilter(Subject subject) const {
    std::string words =
        subject.entry != nullptr
            ? join(std::array{subject.entry->code, subject.entry->file, subject.entry->message, subject.entry->reason},
                   " ")
            : "";
    if (const Finding* finding = subject.finding) {
        if (!filter_.shown[static_cast<std::size_t>(finding->severity)])
            return false;
        words += fmt::format(" {} {} {} {} {}", infoOf(finding->code).name, headlineOf(finding->code),
                             mapNameOf(finding->first()), finding->first().source.file, finding->first().message);
    }
    return folded(words).find(folded(filter_.text)) != std::string::npos;
}

const std::vector<FindingsPanel::Line>& FindingsPanel::lines() {
    return lines_.get({document_.revision(), filter_}, [&] {
        // By their order, and then their titles.
        std::map<std::pair<int, std::string>, std::vector<Subject>> groups;
        for (const Finding& finding : document_.findings()) {
            const std::string map = mapNameOf(finding.first());
            const std::array<std::string, 4> titles{"", std::string(infoOf(finding.code).name),
                                                    finding.first().source.file,
                                                    map.empty() ? "The whole project" : "Map " + map};
            if (passesFilter({&finding}))
                groups[{0, titles[static_cast<std::size_t>(filter_.grouping)]}].push_back({&finding});
        }
        for (const Accepted& accepted : *document_.loaded().accepted)
            if (const Subject subject = Subject::of(accepted); filter_.showsAccepted && passesFilter(subject))
                groups[accepted.finding ? std::pair{1, "Accepted"} : std::pair{2, "Accepted, and no longer occurs"}]
                    .push_back(subject);

        std::vector<Line> result;
        for (const auto& [group, members] : groups) {
            if (!group.second.empty())
                result.emplace_back(fmt::format("{}  ({})", group.second, members.size()));
            result.insert(result.end(), members.begin(), members.end());
        }
        return result;
    });
}

std::optional<FindingsPanel::Subject> FindingsPanel::current() const {
    if (!cursor_ || !document_.isOpen())
        return std::nullopt;
    if (!cursor_->entry) {
        const auto index = indexOf(document_.findings(), &Finding::fingerprint, cursor_->fingerprint);
        return index ? std::optional(Subject{&document_.findings()[*index]}) : std::nullopt;
    }
    const std::vector<Accepted>& all = *document_.loaded().accepted;
    const auto index = filter_.showsAccepted ? indexOf(all, &Accepted::entry, *cursor_->entry) : std::nullopt;
    return index ? std::optional(Subject::of(all[*index])) : std::nullopt;
}

FindingsPanel::Standing FindingsPanel::standing() const {
    const Subject subject = current().value_or(Subject());
    if (subject.finding == nullptr)
        return Standing::None;
    return subject.entry != nullptr ? Standing::Accepted : Standing::Open;
}

Sighting FindingsPanel::sighting() const {
    const Subject subject = current().value();
    return {*subject.finding, occurrenceIn(*subject.finding), subject.entry != nullptr};
}

void FindingsPanel::go(Subject subject, std::size_t occurrence) {
    cursor_ = subject.entry != nullptr ? Cursor{subject.entry->fingerprint, *subject.entry, occurrence}
                                       : Cursor{subject.finding->fingerprint, std::nullopt, occurrence};
    if (subject.finding != nullptr)
        navigator_.reveal(subject.finding->code, subject.finding->occurrences[occurrence]);
    navigator_.tab = Tab::Findings;
}

void FindingsPanel::step(Step direction) {
    const bool forward = direction == Step::Forward;
    const std::vector<Line>& all = lines();
    const std::optional<Subject> now = current();
    const auto own = now ? indexWhere(all, [&](const Line& line) { return line == Line(*now); }) : std::nullopt;
    // If the current one has just been accepted or mended, the next has moved up into its line.
    const std::size_t vacated = !now && cursor_ && lastLine_ < all.size() ? lastLine_ : 0;
    std::size_t line = own.value_or(forward ? vacated + all.size() - 1 : vacated);
    for (std::size_t tried = 0; tried < all.size(); ++tried) {
        line = (line + (forward ? 1 : all.size() - 1)) % all.size();
        if (const auto* next = std::get_if<Subject>(&all[line])) {
            scrollTo_ = lastLine_ = line;
            return go(*next, 0);
        }
    }
}

void FindingsPanel::stepPlace(Step direction) {
    if (standing() == Standing::None)
        return step(direction);
    const Subject subject = *current();
    const std::size_t places = subject.finding->occurrences.size();
    go(subject, (occurrenceIn(*subject.finding) + (direction == Step::Forward ? 1 : places - 1)) % places);
}

void FindingsPanel::drawControls() {
    const Tally tally = Tally::of(document_.findings());
    for (const auto& [severity, count] : {std::pair{Severity::Error, tally.errors},
                                          {Severity::Warning, tally.warnings},
                                          {Severity::Note, tally.notes}}) {
        bool& shown = filter_.shown[static_cast<std::size_t>(severity)];
        const ui::Scope color = ui::withText(shown ? palette::of(severity) : ui::dimColor);
        if (ui::toggle(
                fmt::format("{} {}###{}", ui::symbolOf(severity), counted(count, nameOf(severity)), nameOf(severity))
                    .c_str(),
                false, "Show or hide these"))
            shown = !shown;
        ImGui::SameLine(0, 0);
    }
    if (const std::vector<Accepted>& accepted = *document_.loaded().accepted; !accepted.empty()) {
        const auto gone = std::ranges::count_if(accepted, [](const Accepted& one) { return !one.finding; });
        if (ui::toggle(fmt::format("✓ {} accepted###accepted", accepted.size()).c_str(), filter_.showsAccepted,
                       "Show or hide the accepted findings" +
                           (gone > 0 ? fmt::format(". No longer occurring: {}", gone) : ""))) {
            scrollTo_ = filter_.showsAccepted ? 0 : lines().size(); // they come after the others
            filter_.showsAccepted = !filter_.showsAccepted;
        }
    }
    ImGui::SameLine();
    ui::textInput("##filter", "Filter", filter_.text,
                  std::clamp<double>(ui::room().x - ui::em(14), ui::em(3.5), ui::em(14)));
    ui::sameLineIfFits("By severity ▾▾");
    constexpr std::array titles{"By severity", "By code", "By file", "By map"};
    if (const auto chosen = ui::choice("##grouping", ui::em(7.5), static_cast<std::size_t>(filter_.grouping),
                                       titles.size(), [&](std::size_t index) { return titles[index]; }))
        filter_.grouping = static_cast<Grouping>(*chosen);
    ui::sameLineIfFits("▾ On map");
    if (bool marked = view_.scene.shows(Overlay::Findings); ImGui::Checkbox("On map", &marked))
        view_.scene.presentation.overlays.set(Overlay::Findings, marked);
}

void FindingsPanel::drawRow(std::size_t line, Subject subject, const std::optional<Subject>& selected) {
    const bool isAccepted = subject.entry != nullptr;
    ui::Row row{.selected = subject == selected,
                .color = isAccepted ? ui::dimColor : ui::textColor,
                .badge = "✓",
                .badgeColor = ui::dimColor,
                .hasTooltip = !selected};
    std::string text;
    std::string detail;
    if (const Finding* finding = subject.finding) {
        // Beside the details there is room only for what is wrong, and where.
        text = headlineOf(finding->code) +
               (selected ? ""
                         : "  ·  " + (isAccepted && !subject.entry->reason.empty() ? subject.entry->reason
                                                                                   : finding->first().message));
        const std::string map = mapNameOf(finding->first());
        detail = fmt::format("{}in {}", finding->count > 1 ? fmt::format("×{} ", finding->count) : "",
                             map.empty() ? std::string(paths::nameOf(finding->first().source.file)) : "map " + map);
        row.badge = isAccepted ? row.badge : ui::symbolOf(finding->severity);
        row.badgeColor = palette::of(finding->severity);
    } else {
        text = subject.entry->code + (selected ? "" : "  ·  " + subject.entry->message);
        detail = fmt::format("in {}", paths::nameOf(subject.entry->file));
    }
    row.text = text;
    row.detail = detail;
    if (ui::row(line, row)) {
        lastLine_ = line;
        go(subject, 0);
    }
}

void FindingsPanel::drawList() {
    const std::vector<Line>& all = lines();
    const std::optional<Subject> selected = current();
    if (all.empty())
        ui::hint(document_.findings().empty() && !filter_.showsAccepted ? "No findings but the accepted ones."
                                                                        : "No finding matches the filter.");
    if (const auto line = std::exchange(scrollTo_, std::nullopt))
        ImGui::SetScrollY(std::max(0.0F, (static_cast<float>(*line) - 2) * ImGui::GetTextLineHeightWithSpacing()));
    ui::forVisibleRows(all.size(), [&](std::size_t line) {
        if (const auto* title = std::get_if<std::string>(&all[line]))
            ui::fitted(*title, ui::dimColor);
        else
            drawRow(line, std::get<Subject>(all[line]), selected);
    });
}

void FindingsPanel::draw() {

    const Document& loaded = document_.loaded();
    if (!loaded.baselineProblem.empty())
        ui::wrapped(loaded.baselineProblem, palette::vermilion);
    if (loaded.findings->empty() && loaded.accepted->empty())
        return ui::hint("No findings: every file reads, and all that it refers to is there.");
    drawControls();
    if (const ui::Scope list = ui::child("findings", {current() ? ui::room().x * 0.44 : 0, 0}))
        drawList();
    if (const auto subject = current()) {
        ImGui::SameLine(0, ui::em(0.8));
        if (const ui::Scope detail = ui::child("finding"))
            details_.draw(*subject, subject->finding != nullptr ? occurrenceIn(*subject->finding) : 0);
    }
    details_.commit();
}

} // namespace tilescope
