#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>

namespace tilescope {

/// The position of the first element that satisfies `wanted`.
template <class Range, class Predicate>
std::optional<std::size_t> indexWhere(const Range& range, const Predicate& wanted) {
    const auto found = std::find_if(range.begin(), range.end(), wanted);
    return found == range.end() ? std::nullopt : std::optional<std::size_t>(found - range.begin());
}

/// The position of the first element whose `member` equals `value`.
template <class Range, class Member, class Wanted>
std::optional<std::size_t> indexOf(const Range& range, Member member, const Wanted& value) {
    return indexWhere(range, [&](const auto& element) { return element.*member == value; });
}

template <class Range, class Wanted>
bool contains(const Range& range, const Wanted& value) {
    return std::find(range.begin(), range.end(), value) != range.end();
}

} // namespace tilescope
