#pragma once

#include <cstddef>
#include <cstdint>

/// What the program refuses before it takes the memory. docs/limits.md lists these for users.
namespace tilescope::limits {

constexpr std::uint64_t fileBytes = 1ULL << 30;
constexpr std::size_t zipEntries = 100'000;
constexpr std::uint64_t zipBytes = 8ULL << 30;
constexpr std::size_t nestingDepth = 128;
constexpr std::int64_t layerCells = 1LL << 28;
constexpr int imageSide = 65'536;
constexpr std::int64_t imagePixels = 1LL << 28;
/// The members of one class, and all of theirs.
constexpr std::size_t classValues = 10'000;
constexpr int liveParticles = 100'000;
constexpr double outputPixels = 4'294'967'296.0;
/// A row is held whole while it is compressed.
constexpr double outputSide = 1 << 26;

/// Of a recording: its frames, and the pixels of one, which a GIF holds whole.
constexpr int recordedFrames = 30'000;
constexpr double recordedPixels = 1 << 26;
/// Frames that one `frame_count` may ask for.
constexpr int generatedFrames = 4096;
/// Of a walk: its steps, the seconds of one, and the world pixels of one move and of the character's side.
constexpr std::size_t walkSteps = 1'000'000;
constexpr double shortestStep = 0.001, longestStep = 1;
constexpr double stride = 2048;
constexpr double bodySide = 4096;
/// World pixels above the map to which `reach` follows a jump.
constexpr double flightAboveMap = 16'384;
/// Magnitude of a cell coordinate: sums and differences of two still fit an int.
constexpr int cell = 1'000'000'000;
/// Magnitude of any other number in a file: a double still resolves a thousandth of a pixel there.
constexpr double number = 1e12;

} // namespace tilescope::limits
