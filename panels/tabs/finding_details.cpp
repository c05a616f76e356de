#include "panels/tabs/finding_details.hpp"

#include "model/inspect/catalog.hpp"
#include "panels/ui/widgets.hpp"

#include <fmt/core.h>

namespace tilescope {

void FindingDetails::drawButtons(FindingSubject subject, std::size_t place) {
    const auto button = [&](const char* label, Action action) {
        if (ImGui::SmallButton(label))
            actions_.perform(action);
        ui::tooltip(fmt::format("{} ({})", infoOf(action).title, infoOf(action).chord));
    };
    if (const Finding* finding = subject.finding) {
        if (finding->occurrences.size() > 1) {
            button("◂", Action::PreviousPlace);
            ImGui::SameLine();
            ui::text(fmt::format("{} of {}", place + 1, finding->count), ui::dimColor);
            ImGui::SameLine();
            button("▸", Action::NextPlace);
            ImGui::SameLine();
        }
        button("Copy as bug", Action::CopyBug);
        ui::sameLineIfFits("Take back");
    }
    if (subject.entry == nullptr)
        button("Accept…", Action::AcceptFinding);
    else if (ImGui::SmallButton(subject.finding != nullptr ? "Take back" : "Remove from the baseline"))
        toTakeOut_ = *subject.entry;
}

void FindingDetails::drawSources(const Occurrence& occurrence) {
    while (sources_.size() <= occurrence.mendAt.size())
        sources_.emplace_back(document_, host_);
    for (std::size_t index = 0; index <= occurrence.mendAt.size(); ++index) {
        const Source& source = index == 0 ? occurrence.source : occurrence.mendAt[index - 1];
        if (index > 0) {
            ui::text("Mend it at", ui::dimColor);
            ImGui::SameLine();
        }
        if (ui::link(sources_[index].placeOf(source))) {
            if (const auto item = itemAt(document_.project(), source, index == 0 ? occurrence.place : std::nullopt))
                navigator_.select(*item, source);
        }
    }
}

void FindingDetails::draw(FindingSubject subject, std::size_t place) {
    drawButtons(subject, place);
    if (subject.entry != nullptr)
        ui::wrapped(subject.entry->reason.empty() ? "Accepted, with no reason given."
                                                  : "Accepted: " + subject.entry->reason,
                    palette::green);
    if (subject.finding == nullptr) {
        ui::wrapped(subject.entry->message);
        return ui::hint(fmt::format("This was in {}, and no longer occurs.", subject.entry->file));
    }
    const CodeInfo& info = infoOf(subject.finding->code);
    const Occurrence& occurrence = subject.finding->occurrences[place];
    ui::wrapped(occurrence.message);
    drawSources(occurrence);
    ui::text(info.name, palette::of(subject.finding->severity));
    ui::hint(info.explanation);
}

void FindingDetails::commit() {
    if (const auto entry = std::exchange(toTakeOut_, std::nullopt))
        acceptances_.takeOut(*entry);
}

} // namespace tilescope
