#include "panels/dialogs/commit_dialog.hpp"

#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/review/earlier.hpp"
#include "panels/ui/widgets.hpp"

#include <fmt/core.h>

namespace tilescope {

void CommitDialog::open() {
    shown_ = true;
    typed_.clear();
    commits_.clear();
    problem_.clear();
    pending_ = std::async(std::launch::async, [project = document_.loaded().game.project,
                                               path = document_.loaded().path] { return commitsOf(*project, path); });
}

void CommitDialog::choose(std::string_view revision) {
    close();
    host_.compareWith({.since = Since::Commit, .revision = std::string(revision)});
}

void CommitDialog::drawList() {
    if (pending_.valid()) {
        host_.drawAgain();
        if (pending_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            return ui::hint("Asking git…");
        try {
            commits_ = pending_.get();
        } catch (const Error& error) {
            problem_ = error.what();
        }
    }
    if (!problem_.empty())
        return ui::wrapped(problem_, palette::yellow);
    if (commits_.empty())
        ui::hint("No commit has changed this project yet.");
    ui::forVisibleRows(commits_.size(), [&](std::size_t index) {
        const Commit& commit = commits_[index];
        if (ui::row(index,
                    {commit.subject, fmt::format("{}  ·  {}  ·  {}", commit.date, commit.shortId(), commit.author)}))
            choose(commit.id);
    });
}

void CommitDialog::draw() {
    const ui::Scope dialog = ui::dialog("Compare with a commit", {ui::em(52), ui::em(28)}, shown_);
    if (!dialog)
        return;
    if (ImGui::IsWindowAppearing())
        ImGui::SetKeyboardFocusHere();
    if (ui::textInput("##revision", "A tag, a branch or HEAD@{yesterday}, and Enter; Enter alone for the last commit",
                      typed_, ui::room().x, ImGuiInputTextFlags_EnterReturnsTrue))
        choose(trimmed(typed_).empty() ? "HEAD" : trimmed(typed_));
    if (const ui::Scope list = ui::child("commits", {0, -ImGui::GetFrameHeightWithSpacing()}))
        drawList();
    if (ImGui::Button("Cancel"))
        close();
}

} // namespace tilescope
