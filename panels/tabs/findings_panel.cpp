#include "panels/tabs/findings_panel.hpp"

#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/checks/check.hpp"
#include "panels/ui/widgets.hpp"

#include <fmt/core.h>

namespace tilescope {

std::string FindingsPanel::mapNameOf(const Occurrence& occurrence) const {
    const auto map = mapOf(document_.project(), occurrence);
    return map ? document_.project().maps[*map].name : "";
}

const std::vector<FindingsPanel::Line>& FindingsPanel::lines() {
    return lines_.get({document_.revision(), filter_}, [&] {
        const std::vector<Finding>& findings = document_.findings();
        std::map<std::string, std::vector<std::size_t>> groups;
        for (std::size_t index = 0; index < findings.size(); ++index) {
            const Finding& finding = findings[index];
            const std::string code(infoOf(finding.code).name);
            const std::string map = mapNameOf(finding.first());
            const std::string searched =
                folded(fmt::format("{} {} {} {}", code, map, finding.first().source.file, finding.first().message));
            const std::array<std::string, 4> titles{"", code, finding.first().source.file,
                                                    map.empty() ? "The whole project" : map};
            if (filter_.shown[static_cast<std::size_t>(finding.severity)] &&
                searched.find(folded(filter_.text)) != std::string::npos)
                groups[titles[static_cast<std::size_t>(filter_.grouping)]].push_back(index);
        }
        std::vector<Line> result;
        for (const auto& [title, members] : groups) {
            if (!title.empty())
                result.emplace_back(fmt::format("{}  ({})", title, members.size()));
            result.insert(result.end(), members.begin(), members.end());
        }
        return result;
    });
}

const Finding* FindingsPanel::current() const {
    const std::vector<Finding>& findings = document_.findings();
    const auto index = cursor_ ? indexOf(findings, &Finding::fingerprint, cursor_->fingerprint) : std::nullopt;
    return index && cursor_->occurrence < findings[*index].occurrences.size() ? &findings[*index] : nullptr;
}

void FindingsPanel::go(const Finding& finding, std::size_t occurrence) {
    cursor_ = {finding.fingerprint, occurrence};
    navigator_.reveal(finding.code, finding.occurrences[occurrence]);
    navigator_.tab = Tab::Findings;
}

void FindingsPanel::step(Step direction) {
    const bool forward = direction == Step::Forward;
    const Finding* now = current();
    if (now != nullptr && (forward ? cursor_->occurrence + 1 < now->occurrences.size() : cursor_->occurrence > 0))
        return go(*now, forward ? cursor_->occurrence + 1 : cursor_->occurrence - 1);

    const std::vector<Finding>& findings = document_.findings();
    const std::vector<Line>& all = lines();
    const auto findingAt = [&](const Line& line) {
        return std::holds_alternative<std::size_t>(line) ? &findings[std::get<std::size_t>(line)] : nullptr;
    };
    std::size_t line = indexWhere(all, [&](const Line& candidate) {
                           return now != nullptr && findingAt(candidate) == now;
                       }).value_or(forward ? all.size() - 1 : 0);
    for (std::size_t tried = 0; tried < all.size(); ++tried) {
        line = (line + (forward ? 1 : all.size() - 1)) % all.size();
        if (const Finding* next = findingAt(all[line])) {
            scrollTo_ = line;
            return go(*next, forward ? 0 : next->occurrences.size() - 1);
        }
    }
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
    ImGui::SameLine();
    ui::textInput("##filter", "Filter", filter_.text,
                  std::clamp<double>(ui::room().x - ui::em(15), ui::em(4), ui::em(14)));
    ImGui::SameLine();
    constexpr std::array titles{"By severity", "By code", "By file", "By map"};
    if (const auto chosen = ui::choice("##grouping", ui::em(7.5), static_cast<std::size_t>(filter_.grouping),
                                       titles.size(), [&](std::size_t index) { return titles[index]; }))
        filter_.grouping = static_cast<Grouping>(*chosen);
    ImGui::SameLine();
    if (bool marked = view_.scene.shows(Overlay::Findings); ImGui::Checkbox("On map", &marked))
        view_.scene.presentation.overlays.set(Overlay::Findings, marked);
}

void FindingsPanel::drawList() {
    const std::vector<Line>& all = lines();
    const Finding* selected = current();
    if (all.empty())
        ui::hint("No finding matches the filter.");
    if (const auto line = std::exchange(scrollTo_, std::nullopt))
        ImGui::SetScrollY(std::max(0.0F, (static_cast<float>(*line) - 2) * ImGui::GetTextLineHeightWithSpacing()));
    ui::forVisibleRows(all.size(), [&](std::size_t line) {
        if (const auto* title = std::get_if<std::string>(&all[line]))
            return ui::fitted(*title, ui::dimColor);
        const Finding& finding = (document_.findings())[std::get<std::size_t>(all[line])];
        const std::string count = finding.count > 1 ? fmt::format("×{}", finding.count) : "";
        const std::string map = mapNameOf(finding.first());
        const std::string& file = finding.first().source.file;
        const std::string detail =
            fmt::format("{}  {}", count, map.empty() ? file.substr(file.rfind('/') + 1) : "in " + map);
        if (ui::row(line, {finding.first().message, detail, &finding == selected, ui::textColor,
                           ui::symbolOf(finding.severity), palette::of(finding.severity), selected == nullptr}))
            go(finding, 0);
    });
}

void FindingsPanel::drawDetail(const Finding& finding) {
    const CodeInfo& info = infoOf(finding.code);
    const std::size_t places = finding.occurrences.size();
    if (places > 1) {
        if (ImGui::SmallButton("Previous"))
            go(finding, (cursor_->occurrence + places - 1) % places);
        ImGui::SameLine();
        if (ImGui::SmallButton("Next"))
            go(finding, (cursor_->occurrence + 1) % places);
        ImGui::SameLine();
        ui::text(fmt::format("{} of {}", cursor_->occurrence + 1, finding.count), ui::dimColor);
        ui::sameLineIfFits(info.name);
    }
    ui::text(info.name, palette::of(finding.severity));
    const Occurrence& occurrence = finding.occurrences[cursor_->occurrence];
    ui::wrapped(occurrence.message);
    const std::string map = mapNameOf(occurrence);
    ui::wrapped(map.empty() ? occurrence.source.file : fmt::format("Map {}  ·  {}", map, occurrence.source.file),
                ui::accentColor);
    ui::hint(info.explanation);
}

void FindingsPanel::draw() {
    if (document_.findings().empty())
        return ui::hint("No findings: every file reads, and all that it refers to is there.");
    drawControls();
    const Finding* finding = current();
    if (const ui::Scope list = ui::child("findings", {finding != nullptr ? ui::room().x * 0.38 : 0, 0}))
        drawList();
    if (finding == nullptr)
        return;
    ImGui::SameLine(0, ui::em(0.8));
    if (const ui::Scope detail = ui::child("finding"))
        drawDetail(*current());
}

} // namespace tilescope
