#pragma once

#include "model/rules/rules.hpp"

namespace tilescope {

/// A way to pick a thing together with others like it.
struct Likeness {
    /// Such as "All of the class spikes".
    std::string title;
    /// With no role yet.
    Rule rule;
};

/// "KEY = VALUE", with quotes where the value needs them.
std::string conditionOn(std::string_view key, const std::string& value, std::string_view sign = "=");

/// The one that a designer most likely means first, and the thing alone last. A layer stands for all that is on it.
/// Empty for what no rule can pick.
std::vector<Likeness> likenessesOf(const Project& project, const Item& item);

} // namespace tilescope
