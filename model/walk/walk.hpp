#pragma once

#include "model/walk/motion.hpp"

#include <span>
#include <string>

namespace tilescope {

/// What the player holds during a step.
struct Controls {
    /// Each from -1 to 1.
    Vec2 stick{0, 0};
    bool jump = false, dash = false, use = false;
    bool operator==(const Controls&) const = default;
};

struct Hold {
    Controls controls;
    std::size_t steps = 1;
    bool operator==(const Hold&) const = default;
};

/// A character, its start and its inputs. It names things rather than pointing at them, so that it can be stored and
/// played on another export.
struct Walk {
    /// Where it must end, in map pixels, to pass as a test.
    struct Expectation {
        Vec2 end{0, 0};
        double within = 0.01;

        /// Rounded to four decimals, unless that is more than `within` allows.
        static Expectation of(Vec2 end, double within = 0.01) {
            const Vec2 shorter = rounded(end * 1e4) / 1e4;
            return {length(shorter - end) <= within ? shorter : end, within};
        }
        bool operator==(const Expectation&) const = default;
    };

    std::optional<std::string> map;
    Motion motion;
    /// With neither of these, the project's usual character. `size` is a plain box, in world pixels.
    std::optional<std::string> character;
    std::optional<Vec2> size;
    /// The feet, in map pixels; nothing for the map's usual start.
    std::optional<Vec2> start;
    /// The definitions or tilesets whose entities block.
    std::vector<std::string> solid;
    std::vector<std::string> ignoreLayers;
    /// What it holds from the start, and what no pickup gives it.
    std::vector<std::string> with, without;
    std::vector<Hold> inputs;
    std::optional<Expectation> expect;
    /// Whether tilescope made the settings up, for a project that has no rules.
    bool hasGuessedSettings = false;

    /// Puts the defaults in place of guessed settings. Those suit only the guessed player, and no file depends on them.
    void dropGuesses();
    /// Adds to `with` and `without`. What it is to go without, it no longer starts with, unless that is given again.
    void equip(std::span<const std::string> held, std::span<const std::string> withheld);
    /// Lengthens the last input if it is the same.
    void append(const Hold& hold);
    /// Keeps only the first steps.
    void truncate(std::size_t steps);
    std::size_t stepCount() const;
    /// Whether it holds nothing in any step.
    bool isIdle() const;
    bool operator==(const Walk&) const = default;
};

} // namespace tilescope
