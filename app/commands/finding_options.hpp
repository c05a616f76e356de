#pragma once

#include "app/system/console.hpp"
#include "model/project/project.hpp"

#include <filesystem>

namespace tilescope {

/// Which findings count, for `check` and `report` alike.
struct FindingOptions {
    std::string failOn = "error";
    std::vector<std::string> ignored;
    std::optional<std::filesystem::path> baseline;

    /// Throws `Error` for an unknown code or an unusable baseline.
    std::vector<Finding> findingsOf(const Project& project) const;
    Exit statusFor(const std::vector<Finding>& findings) const;
};

/// Throws `Error` with the option and the choices.
Code codeNamed(std::string_view option, std::string_view name);

} // namespace tilescope
