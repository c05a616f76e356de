#pragma once

#include "app/report/sheet.hpp"
#include "model/walk/walk.hpp"

namespace tilescope {

/// What came of the walk, and where its character can get to. Throws `Error` as `findReach` does.
void addPlaySection(Sheet& sheet, const Walk& walk);

} // namespace tilescope
