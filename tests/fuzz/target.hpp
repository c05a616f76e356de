#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tilescope::fuzz {

/// One kind of file, and what is done with it.
struct Target {
    /// Whether a text is only read, or also goes through what follows reading, which takes many times as long.
    enum class Depth { Shallow, Deep };

    std::vector<std::string> seeds;
    /// Takes a text that stands in the place of one seed. `Error` is a right answer, since it is a refusal with a
    /// message; any other exception is a fault.
    std::function<void(std::size_t seed, const std::string& text, Depth depth)> take;
};

/// `sample` is the name of a folder in samples/.
Target readerTarget(std::string_view sample);
Target asepriteTarget();
Target rulesTarget();
Target walksTarget();
Target notesTarget();
Target conditionsTarget();

} // namespace tilescope::fuzz
