#pragma once

#include "model/movement/landmarks.hpp"

#include <map>

namespace tilescope {

/// Finds where warps lead. The project and the rules must outlive it.
class WarpEnds {
public:
    WarpEnds(const Project& project, const Rules& rules) : project_(project), rules_(rules) {}

    /// The feet on arrival. Nothing for a thing whose fields are empty, such as a pad that is only arrived at. Throws
    /// `Error` with a clause that says what it names in vain.
    std::optional<Place> endOf(const Item& thing, const Rule::Warp& warp);

private:
    std::size_t mapNamed(const std::string& name) const;
    std::optional<Place> placeNamed(std::size_t map, const std::string& name, const Item& warp);
    const std::vector<Landmark>& landmarksOn(std::size_t map);

    const Project& project_;
    const Rules& rules_;
    std::map<std::size_t, std::vector<Landmark>> landmarks_;
};

} // namespace tilescope
