#pragma once

#include "model/geometry/rect.hpp"

#include <cmath>

namespace tilescope {

/// Rounded to six significant digits, but never past whole numbers. An editor may write no more than that in one
/// syntax and every digit in another, so only these six say where a thing is.
inline double toSixDigits(double number) {
    if (std::abs(number) < 1e-9)
        return 0;
    const double scale = std::pow(10.0, std::max(0.0, 5 - std::floor(std::log10(std::abs(number)))));
    return std::round(number * scale) / scale;
}

inline Vec2 toSixDigits(Vec2 point) {
    return {toSixDigits(point.x), toSixDigits(point.y)};
}

} // namespace tilescope
