#pragma once

#include <cstdint>
#include <string_view>

// Baselines store these hashes and pictures depend on them, so their values must never change.
namespace tilescope {

/// 64-bit FNV-1a.
constexpr std::uint64_t hashText(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : text)
        hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x100000001b3;
    return hash;
}

/// Folds `value` into `seed` with the SplitMix64 finaliser.
constexpr std::uint64_t hashMix(std::uint64_t seed, std::uint64_t value) {
    std::uint64_t hash = seed + (value + 1) * 0x9e3779b97f4a7c15;
    hash = (hash ^ (hash >> 30)) * 0xbf58476d1ce4e5b9;
    hash = (hash ^ (hash >> 27)) * 0x94d049bb133111eb;
    return hash ^ (hash >> 31);
}

} // namespace tilescope
