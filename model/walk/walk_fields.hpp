#pragma once

#include "model/json/entry.hpp"
#include "model/walk/walk.hpp"

// The fields that say who plays and how. A walk file has them, and so has the `player` of a game's rules.
namespace tilescope {

constexpr std::array<std::string_view, 11> setupKeys{"map",      "mode",  "character",    "size", "start",  "step",
                                                     "settings", "solid", "ignoreLayers", "with", "without"};

// These replace what the object states, and leave the rest. They throw `EntryError`.
void readSetup(const Entry& object, Walk& walk);
void readSettings(const Entry& settings, Motion& motion);

/// Those that `readSetup` needs to turn `inherited` into `walk`, and those that are not at their defaults.
TypedJson setupJson(const Walk& walk, const Walk& inherited);

/// A whole number has no fraction.
TypedJson plainJson(double number);
TypedJson plainJson(Vec2 pair);

} // namespace tilescope
