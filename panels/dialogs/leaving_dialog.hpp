#pragma once

#include "panels/state/leaving.hpp"

namespace tilescope {

/// Asks what is to become of work that is not saved, for as long as `leaving` waits for that.
void drawLeavingDialog(Leaving& leaving);

} // namespace tilescope
