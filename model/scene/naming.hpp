#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tilescope {

/// Goes between a list of things and the names that a user types. "Name" means all of that name, and "Name#2" the
/// second of them.
class Naming {
public:
    template <class Range, class NameOf>
    Naming(const Range& things, NameOf nameOf) {
        for (const auto& thing : things)
            names_.emplace_back(std::invoke(nameOf, thing));
    }

    /// A name that means this one alone.
    std::string uniqueName(std::size_t index) const;
    /// Ignores letter case if nothing matches exactly.
    std::vector<std::size_t> find(std::string_view name) const;
    /// As `find`, but never empty: throws `Error` with the option and its choices.
    std::vector<std::size_t> require(std::string_view option, std::string_view name) const;

private:
    std::vector<std::size_t> where(const std::function<bool(const std::string&)>& matches) const;

    std::vector<std::string> names_;
};

} // namespace tilescope
