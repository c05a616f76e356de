#include "panels/tabs/play_panel.hpp"

#include "model/base/error.hpp"
#include "model/files/output_file.hpp"
#include "model/movement/walk_file.hpp"
#include "model/system/native_path.hpp"
#include "panels/tools/play_tool.hpp"
#include "panels/ui/widgets.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

Color colorOf(const RunEvent& event) {
    return event.obstacle || event.kind == EventKind::Fell ? palette::vermilion : ui::dimColor;
}

} // namespace

void PlayPanel::save() {
    const std::filesystem::path file = screenshots_.nextFile(walkSuffix);
    try {
        writeFile(file, serialize(play_.finishedWalk()));
        notices_.show({Severity::Note, "Saved " + toText(file)});
    } catch (const Error& error) {
        notices_.show({Severity::Error, error.what()});
    }
}

void PlayPanel::drawWalkFiles() {
    const std::vector<std::string> files = play_.walkFiles();
    if (files.empty())
        return;
    ImGui::SameLine();
    const auto chosen = ui::choice("##walks", std::min<double>(ui::em(10), ui::room().x), 0, files.size() + 1,
                                   [&](std::size_t index) { return index == 0 ? "Replay a walk" : files[index - 1]; });
    if (chosen.value_or(0) == 0)
        return;
    try {
        play_.replay(play_.readWalkFile(files[*chosen - 1]));
        tools_.choose<PlayTool>();
    } catch (const Error& error) {
        notices_.show({Severity::Error, fmt::format("{}: {}", files[*chosen - 1], error.what())});
    }
}

void PlayPanel::drawTransport(const Run& run) {
    if (ui::button("Rewind", "Back to the start (Home)"))
        play_.seek(0);
    ImGui::SameLine();
    if (ui::button("‹", "One step back (,)"))
        play_.stepBy(Step::Back);
    ImGui::SameLine();
    if (ui::button(play_.pace() == PlaySession::Pace::Paused ? "Go on###pace" : "Pause###pace", "Pause, or go on (K)"))
        play_.togglePause();
    ImGui::SameLine();
    if (ui::button("›", "One step on (.)"))
        play_.stepBy(Step::Forward);
    ImGui::SameLine();
    if (ui::button("Save walk", "As a file that `tilescope walk` replays and tests", run.stepCount() > 0))
        save();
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
    const char* footing = stance.onGround ? "  ·  on the ground" : "  ·  in the air";
    ui::fitted(fmt::format("Step {} of {}  ·  feet at {}{}", play_.step(), run.stepCount(),
                           ui::pair(run.feetAt(play_.step())), isTopDown(run.walk().motion.mode) ? "" : footing),
               ui::dimColor);
    if (const auto unmet = run.unmetExpectation())
        ui::wrapped("This no longer passes: " + *unmet, palette::vermilion);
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
    if (isPlaying && play_.run() != nullptr)
        drawTransport(*play_.run());
    else if (ui::button("Start playing", "Walk a character through the level (K)", !isPlaying))
        tools_.choose<PlayTool>();
    drawWalkFiles();
    if (isPlaying && play_.run() != nullptr) {
        drawTimeline(*play_.run());
        drawEvents(*play_.run());
    } else {
        ui::hint(
            "Click where the character starts, and play with the arrow keys or WASD and Space. A walk file that is "
            "dropped on the window is replayed.");
    }
}

} // namespace tilescope
