#include "panels/tools/motion_editor.hpp"

#include "model/base/limits.hpp"
#include "model/base/text.hpp"
#include "model/walk/jump_shape.hpp"
#include "panels/ui/widgets.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

/// The settings of `standard` are many, so all but these groups' are shown at first.
constexpr auto settingGroups = std::to_array<std::pair<const char*, std::string_view>>(
    {{"Momentum", "acceleration friction airAcceleration"},
     {"More of the jump", "fallGravity jumpCut coyote airJumps airJumpSpeed"},
     {"Walls", "wallSlide wallJumpUp wallJumpOut wallJumpLock"},
     {"Dash", "dashSpeed dashTime"},
     {"Ladders and floors", "climbSpeed dropThrough groundSnap stepHeight maxSlope"}});

void drawPresets(Motion& motion, Vec2 cell) {
    const std::span<const MovePreset> presets = movePresets();
    const auto current =
        indexWhere(presets, [&](const MovePreset& preset) { return preset.forCells(cell.x) == motion.settings; });
    const auto nameAt = [&](std::size_t index) {
        return index == 0 ? "Start from a preset"
                          : fmt::format("{}: {}", presets[index - 1].name, presets[index - 1].help);
    };
    if (const auto chosen =
            ui::choice("##preset", ui::room().x, current ? *current + 1 : 0, presets.size() + 1, nameAt);
        chosen.value_or(0) > 0)
        motion.settings = presets[*chosen - 1].forCells(cell.x);
}

void drawJump(Motion& motion, Vec2 cell) {
    const auto jump = jumpSizeOf(motion);
    if (!jump)
        return;
    JumpSize cells{jump->height / cell.y, jump->length / cell.x};
    bool changed = ui::dragNumber(fmt::format("cells high  ·  {:.1f} px###high", jump->height).c_str(), cells.height,
                                  0.1, 200, "%.2f");
    ui::tooltip("The height of a full jump. It sets gravity and jumpSpeed");
    changed = ui::dragNumber(fmt::format("cells long  ·  {:.1f} px###long", jump->length).c_str(), cells.length, 0.1,
                             400, "%.2f") ||
              changed;
    ui::tooltip("Its length on level ground, at runSpeed. It sets gravity and jumpSpeed");
    if (changed)
        motion = withJumpSize(motion, {cells.height * cell.y, cells.length * cell.x});
}

} // namespace

void MotionEditor::drawUnits(Motion& motion) {
    if (ui::toggle("Per second", units_ == Units::PerSecond, "Pixels and seconds, as the files have them"))
        units_ = Units::PerSecond;
    ImGui::SameLine();
    if (ui::toggle("Per frame", units_ == Units::PerFrame,
                   "Pixels and frames, as many engines have them. Set the frames a second first"))
        units_ = Units::PerFrame;
    if (units_ == Units::PerSecond)
        ui::dragNumber("step, in seconds", motion.stepSeconds, limits::shortestStep, limits::longestStep, "%.4f");
    else if (double rate = 1 / motion.stepSeconds;
             ui::dragNumber("frames a second", rate, 1 / limits::longestStep, 1 / limits::shortestStep))
        motion.stepSeconds = 1 / rate;
}

void MotionEditor::drawSetting(const Setting& setting, Motion& motion) const {
    const double factor = units_ == Units::PerFrame ? perFrameFactor(setting, motion.stepSeconds) : 1;
    double value = setting.valueIn(motion.settings) * factor;
    if (setting.unit == Setting::Unit::Switch) {
        if (bool isOn = value != 0; ImGui::Checkbox(setting.name, &isOn))
            setting.set(motion.settings, isOn ? 1 : 0);
    } else if (setting.unit == Setting::Unit::Count) {
        ImGui::SetNextItemWidth(ui::em(7));
        if (auto count = static_cast<int>(value); ImGui::InputInt(setting.name, &count))
            setting.set(motion.settings, std::clamp<double>(count, 0, setting.most()));
    } else if (ui::dragNumber(setting.name, value, 0, setting.most() * factor, "%.5g")) {
        constexpr double digits = 1e6; // which hides the specks of a conversion
        setting.set(motion.settings, std::min(std::round(value / factor * digits) / digits, setting.most()));
    }
    ui::tooltip(setting.help);
}

void MotionEditor::drawSettings(Motion& motion) const {
    const auto drawThose = [&](const auto& wanted) {
        for (const Setting& setting : allSettings())
            if (setting.mattersIn(motion.mode) && wanted(setting.name))
                drawSetting(setting, motion);
    };
    const bool hasGroups = motion.mode == MoveMode::Standard;
    drawThose([&](std::string_view name) {
        return !hasGroups ||
               std::ranges::none_of(settingGroups, [&](const auto& group) { return hasWord(group.second, name); });
    });
    for (const auto& group : hasGroups ? std::span(settingGroups) : std::span(settingGroups).first(0))
        if (const ui::Scope tree = ui::opened(ImGui::TreeNode(group.first), ImGui::TreePop))
            drawThose([&](std::string_view name) { return hasWord(group.second, name); });
}

bool MotionEditor::draw(Motion& motion, Vec2 cell) {
    const Motion before = motion;
    if (const auto mode =
            ui::choice("##mode", ui::room().x, static_cast<std::size_t>(motion.mode), moveModeNames.size(),
                       [](std::size_t index) { return std::string(moveModeNames[index]); }))
        motion.mode = static_cast<MoveMode>(*mode);
    if (motion.mode == MoveMode::Standard)
        drawPresets(motion, cell);
    if (!isTopDown(motion.mode)) {
        ui::section("Jump");
        drawJump(motion, cell);
    }
    ui::section("Settings");
    drawUnits(motion);
    drawSettings(motion);
    return motion != before;
}

} // namespace tilescope
