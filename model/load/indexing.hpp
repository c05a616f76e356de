#pragma once

namespace tilescope {

struct Project;

/// Works out all that follows from what the readers filled in: use counts, draw order, bounds and spatial indices.
void indexProject(Project& project);

} // namespace tilescope
