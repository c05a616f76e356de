#include "panels/tabs/changes_panel.hpp"

#include "model/base/text.hpp"
#include "panels/ui/widgets.hpp"

#include <fmt/core.h>

namespace tilescope {

void ChangesPanel::go(std::size_t group, std::size_t member) {
    const Comparison& comparison = *document_.comparison();
    const Change& change = comparison.changes[comparison.groups[group].members[member]];
    cursor_ = {document_.revision(), group, member};
    if (change.item)
        navigator_.select(*change.item);
    if (change.mapIndex)
        view_.flyTo(*change.mapIndex, change.area);
    navigator_.tab = Tab::Changes;
}

void ChangesPanel::drawChoice() {
    constexpr std::array titles{"Since the previous save", "Since it was opened", "Since a commit…",
                                "Since another export…"};
    const std::optional<Comparison>& comparison = document_.comparison();
    const auto chosen = ui::choice(
        "##since", ui::em(12.5), comparison ? std::optional(static_cast<std::size_t>(comparison->since)) : std::nullopt,
        titles.size(), [&](std::size_t index) { return titles[index]; });
    if (!chosen)
        return;
    const auto since = static_cast<Since>(*chosen);
    if (since == Since::Commit || since == Since::Export)
        actions_.perform(since == Since::Commit ? Action::CompareWithCommit : Action::Compare);
    else
        host_.compareWith({since});
}

void ChangesPanel::draw() {
    drawChoice();
    if (!document_.comparison())
        return ui::hint("Choose what to compare with: a commit, another export, or this one as it was earlier. When "
                        "the open export is written again, it reloads and its changes appear here.");
    ImGui::SameLine();
    if (ImGui::Button("Clear")) {
        highlights_.swipe.reset();
        return document_.compare(std::nullopt);
    }
    ImGui::SameLine();
    ImGui::Checkbox("On map", &highlights_.marksChanges);
    ImGui::SameLine();
    if (bool swiping = highlights_.swipe.has_value(); ImGui::Checkbox("Swipe", &swiping))
        highlights_.swipe = swiping ? std::optional(0.5) : std::nullopt;
    ui::tooltip("Before on the left, after on the right; drag the line between them");

    const Comparison& comparison = *document_.comparison();
    if (cursor_ && cursor_->revision != document_.revision())
        cursor_.reset();
    if (const std::size_t members = cursor_ ? comparison.groups[cursor_->group].members.size() : 0; members > 1) {
        ImGui::SameLine();
        if (ImGui::Button(fmt::format("Next ({} of {})###next", cursor_->member + 1, members).c_str()))
            go(cursor_->group, (cursor_->member + 1) % members);
    }
    ui::fitted(fmt::format("{} since {}", counted(comparison.changes.size(), "change"), comparison.title),
               ui::dimColor);

    const ui::Scope list = ui::child("changes");
    for (std::size_t id = comparison.groups.size(); const Finding& finding : comparison.introduced) {
        if (ui::row(id++, {fmt::format("New finding: {}  ·  {}", headlineOf(finding.code), finding.first().message),
                           infoOf(finding.code).name, false, ui::textColor, ui::symbolOf(finding.severity),
                           palette::of(finding.severity)}))
            navigator_.reveal(finding.code, finding.first());
    }
    for (const Finding& finding : comparison.mended)
        ui::fitted(fmt::format("✓ Gone, or less often: {} [{}]", finding.first().message, infoOf(finding.code).name),
                   palette::green);
    if (comparison.groups.empty())
        ui::hint("The two mean the same. Editor state, file names and packing do not count.");
    ui::forVisibleRows(comparison.groups.size(), [&](std::size_t index) {
        constexpr std::array<std::string_view, 5> symbols{"+", "−", "≠", "→", "✎"};
        const ChangeGroup& group = comparison.groups[index];
        if (ui::row(index,
                    {group.text, group.map.empty() ? "" : "in map " + group.map, cursor_ && cursor_->group == index,
                     ui::textColor, symbols[static_cast<std::size_t>(group.type)], palette::of(group.type)}))
            go(index, 0);
    });
}

} // namespace tilescope
