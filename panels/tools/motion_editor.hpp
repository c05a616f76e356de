#pragma once

#include "model/walk/motion.hpp"

namespace tilescope {

/// The Inspector's controls for how a character moves: by a preset, by the size of its jump, or setting by setting.
class MotionEditor {
public:
    /// `cell` is in world pixels. Returns whether the motion has changed.
    bool draw(Motion& motion, Vec2 cell);

private:
    enum class Units { PerSecond, PerFrame };

    void drawUnits(Motion& motion);
    void drawSetting(const Setting& setting, Motion& motion) const;
    void drawSettings(Motion& motion) const;

    Units units_ = Units::PerSecond;
};

} // namespace tilescope
