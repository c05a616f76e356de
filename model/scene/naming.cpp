#include "model/scene/naming.hpp"

#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tilescope {

std::vector<std::size_t> Naming::where(const std::function<bool(const std::string&)>& matches) const {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < names_.size(); ++i)
        if (matches(names_[i]))
            found.push_back(i);
    return found;
}

std::string Naming::uniqueName(std::size_t index) const {
    const auto alike = where([&](const std::string& name) { return name == names_[index]; });
    if (alike.size() == 1 && !names_[index].empty())
        return names_[index];
    return fmt::format("{}#{}", names_[index], std::ranges::find(alike, index) - alike.begin() + 1);
}

std::vector<std::size_t> Naming::find(std::string_view name) const {
    if (auto exact = where([&](const std::string& candidate) { return candidate == name; }); !exact.empty())
        return exact;
    if (const std::size_t mark = name.rfind('#'); mark != std::string_view::npos) {
        const auto alike = where([&](const std::string& candidate) { return candidate == name.substr(0, mark); });
        if (const auto number = parseInteger(name.substr(mark + 1)); number >= 1 && number <= std::ssize(alike))
            return {alike[*number - 1]};
    }
    return where([&](const std::string& candidate) { return folded(candidate) == folded(name); });
}

std::vector<std::size_t> Naming::require(std::string_view option, std::string_view name) const {
    if (auto found = find(name); !found.empty())
        return found;
    std::vector<std::string> choices;
    choices.reserve(names_.size());
    for (std::size_t i = 0; i < names_.size(); ++i)
        choices.push_back(inQuotes(uniqueName(i)));
    throw Error(
        fmt::format("{}: nothing is named \"{}\"; {}", option, name,
                    choices.empty() ? "the project has nothing to choose from" : "the choices are " + join(choices)));
}

} // namespace tilescope
