#pragma once

#include "app/report/sheet.hpp"
#include "model/proof/level_tests.hpp"
#include "model/walk/walk.hpp"

namespace tilescope {

/// What came of the walk, and where its character can get to. Throws `Error` as `findReach` does.
void addPlaySection(Sheet& sheet, const Walk& walk);

/// What each level test shows: the rooms, the order of keys and doors, and each soft-lock.
void addGameSection(Sheet& sheet, std::span<const LevelTest> tests, std::span<const LevelOutcome> outcomes);

} // namespace tilescope
