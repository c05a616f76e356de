#pragma once

#include "model/scene/playback.hpp"

namespace tilescope {

/// Runs the one time that tiles, sprites and particles follow.
class Clock {
public:
    explicit Clock(Moment& moment) : moment_(moment) {}

    Moment moment() const { return moment_; }
    double timeMs() const { return moment_.timeMs; }
    void seek(double timeMs) { moment_.timeMs = timeMs; }
    void setFrameMs(double frameMs) { moment_.frameMs = frameMs; }

    /// By this much real time, if it is playing.
    void advance(double seconds) { moment_.timeMs += playing ? seconds * speed * 1000 : 0; }
    /// Pauses at the next or previous key of `clip`, or a sixtieth of a second away if that is null.
    void step(Step direction, const Clip* clip) {
        constexpr double frameMs = 1000.0 / 60;
        playing = false;
        if (clip != nullptr && !clip->frames().empty())
            seek(stepTime(*clip, moment_, direction));
        else
            seek(std::max(0.0, std::round(timeMs() / frameMs) + (direction == Step::Forward ? 1 : -1)) * frameMs);
    }

    bool playing = false;
    double speed = 1;

private:
    Moment& moment_;
};

} // namespace tilescope
