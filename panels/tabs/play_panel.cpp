#include "panels/tabs/play_panel.hpp"

#include "model/base/error.hpp"
#include "model/reach/saved_walks.hpp"
#include "panels/tools/play_tool.hpp"
#include "panels/ui/widgets.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

Color colorOf(const RunEvent& event) {
    if (event.kind == EventKind::Took || event.kind == EventKind::Opened || event.kind == EventKind::Warped)
        return palette::yellow;
    return event.isMishap() ? palette::vermilion : ui::dimColor;
}

} // namespace

void PlayPanel::drawWalkFiles() {
    const std::vector<std::string> files = walkFilesIn(document_.project());
    if (files.empty())
        return;
    ui::sameLineIfFits("Replay a walk    ");
    const auto chosen = ui::choice("##walks", std::min<double>(ui::em(10), ui::room().x), 0, files.size() + 1,
                                   [&](std::size_t index) { return index == 0 ? "Replay a walk" : files[index - 1]; });
    if (chosen.value_or(0) == 0)
        return;
    try {
        play_.replay(readWalkIn(document_.project(), files[*chosen - 1], document_.rules()->player));
        tools_.choose<PlayTool>();
    } catch (const Error& error) {
        notices_.show({Severity::Error, fmt::format("{}: {}", files[*chosen - 1], error.what())});
    }
}

void PlayPanel::drawTransport() {
    if (ui::button("Rewind", "Back to the start (Home)"))
        play_.seek(0);
    ImGui::SameLine();
    if (ui::button("‹", "One step back (,)"))
        play_.stepBy(Step::Back);
    ImGui::SameLine();
    if (ui::button(play_.pace() == PlaySession::Pace::Paused ? "Go on###pace" : "Pause###pace",
                   "Pause, or go on (K)")) {
        play_.togglePause();
        tools_.choose<PlayTool>();
    }
    ImGui::SameLine();
    if (ui::button("›", "One step on (.)"))
        play_.stepBy(Step::Forward);
}

void PlayPanel::drawRunButtons() {
    if (play_.run() != nullptr && play_.walk().stepCount() > 0) {
        ui::sameLineIfFits("Save walk");
        if (ui::button("Save walk", "As a file that `tilescope walk` replays and tests"))
            actions_.perform(Action::SaveWalk);
        ui::sameLineIfFits("Clear");
        if (ui::button("Clear", "Forget the inputs, and take the trail off the map"))
            play_.tryAgain();
    }
    if (play_.canUndo()) {
        ui::sameLineIfFits("Undo");
        if (ui::button("Undo", "Bring back the run that was last cut short or replaced (Ctrl+Z)"))
            actions_.perform(Action::UndoCut);
    }
}

void PlayPanel::drawTimeline(const Run& run) {
    ImGui::InvisibleButton("run", ui::toImVec({std::max(1.0, ui::room().x), ui::em(1.2)}));
    const Rect bar = ui::lastItemArea();
    const auto steps = static_cast<double>(std::max<std::size_t>(run.stepCount(), 1));
    if (ImGui::IsItemActive())
        play_.seek(std::llround(std::clamp((ui::mouse().x - bar.min.x) / bar.size().x, 0.0, 1.0) * steps));
    const auto mark = [&](std::size_t first, std::size_t last, Color color) {
        const auto xOf = [&](std::size_t step) {
            return bar.min.x + (bar.size().x - 2) * static_cast<double>(step) / steps;
        };
        ui::fillRect({{xOf(first), bar.min.y}, {xOf(last) + 2, bar.max.y}}, color);
    };
    ui::fillRect(bar, palette::canvas);
    mark(0, play_.step(), ui::accentColor.faded(0.3F));
    for (const RunEvent& event : run.events())
        mark(event.step, event.lastStep, colorOf(event).faded(0.7F));
    mark(play_.step(), play_.step(), palette::white);
    const Stance& stance = run.stanceAt(play_.step());
    const char* footing =
        stance.moves.climbing ? "  ·  on a ladder" : (stance.onGround ? "  ·  on the ground" : "  ·  in the air");
    ui::fitted(fmt::format("Step {} of {}  ·  feet at {}{}", play_.step(), run.stepCount(),
                           ui::pair(run.placeAt(play_.step()).at), isTopDown(run.walk().motion.mode) ? "" : footing),
               ui::dimColor);
    if (const auto unmet = run.unmetExpectation())
        ui::wrapped("× Fails: " + *unmet, palette::vermilion);
    else if (run.walk().expect)
        ui::wrapped("✓ Passes: the walk ends where it expects to", palette::green);
}

void PlayPanel::drawEvents(const Run& run) {
    const ui::Scope list = ui::child("events");
    ui::forVisibleRows(run.events().size(), [&](std::size_t row) {
        const RunEvent& event = run.events()[run.events().size() - 1 - row]; // the latest first
        if (ui::row(row,
                    {describe(document_.project(), event), fmt::format("step {}", event.step),
                     event.step <= play_.step() && play_.step() <= event.lastStep, ui::textColor, "●", colorOf(event)}))
            play_.seek(event.step);
    });
}

void PlayPanel::draw() {
    if (!document_.hasMap())
        return ui::hint("There is no map to play.");
    const bool isPlaying = &tools_.current() == &tools_.get<PlayTool>();
    // Each button may replace the run, so it is asked for anew.
    const auto showsRun = [&] { return play_.run() != nullptr && (isPlaying || play_.walk().stepCount() > 0); };
    if (showsRun())
        drawTransport();
    else if (ui::button("Start playing", "Walk a character through the level (K)", !isPlaying))
        tools_.choose<PlayTool>();
    drawRunButtons();
    drawWalkFiles();
    if (showsRun()) {
        drawTimeline(*play_.run());
        drawEvents(*play_.run());
    } else {
        ui::hint("Click where the character starts, and play with the arrow keys or WASD and Space, or a gamepad. A "
                 "walk file that is dropped on the window is replayed.");
    }
}

} // namespace tilescope
