#include "model/base/error.hpp"
#include "model/base/hash.hpp"
#include "tests/fuzz/mutation.hpp"
#include "tests/fuzz/target.hpp"

#include <algorithm>
#include <cstdlib>

// TILESCOPE_TARGET=NAME fuzzer [libFuzzer's arguments]. An input is one byte that chooses a seed, and then the text
// that takes its place.
namespace {

using namespace tilescope;
using fuzz::Target;

Target targetNamed(std::string_view name) {
    if (name == "aseprite")
        return fuzz::asepriteTarget();
    if (name == "rules")
        return fuzz::rulesTarget();
    if (name == "walks")
        return fuzz::walksTarget();
    if (name == "notes")
        return fuzz::notesTarget();
    if (name == "conditions")
        return fuzz::conditionsTarget();
    return fuzz::readerTarget(name);
}

const Target& chosenTarget() {
    static const char* const name = std::getenv("TILESCOPE_TARGET");
    static const Target target = targetNamed(name != nullptr ? name : "lost");
    return target;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t maxSize);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t maxSize,
                                               unsigned seed) {
    std::mt19937 random(seed);
    std::string input(data, data + size);
    // Seeds come from here and not from a folder, since libFuzzer would keep only one of those that load alike.
    if (size < 2 || random() % 3 == 0) {
        const std::size_t chosen = random() % chosenTarget().seeds.size();
        input = static_cast<char>(chosen) + chosenTarget().seeds[chosen];
    }
    const auto changed = random() % 8 == 0 ? std::nullopt : fuzz::withValueChanged(input.substr(1), random);
    if (changed)
        input = input.front() + *changed;
    size = std::min(input.size(), maxSize);
    std::copy_n(input.begin(), size, data);
    return changed ? size : LLVMFuzzerMutate(data, size, maxSize);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const Target& target = chosenTarget();
    if (size == 0)
        return 0;
    const std::string text(data + 1, data + size);
    // The text decides, so that an input which fails does so again.
    constexpr std::uint64_t runsForEachDeepOne = 32;
    const bool isDeep = hashText(text) % runsForEachDeepOne == 0;
    try {
        target.take(data[0] % target.seeds.size(), text, isDeep ? Target::Depth::Deep : Target::Depth::Shallow);
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming)
