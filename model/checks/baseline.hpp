#pragma once

#include "model/findings/finding.hpp"

#include <filesystem>
#include <map>

namespace tilescope {

class ByteStream;

/// Of `check --format json`, which is also the format of a baseline.
constexpr int reportFormatVersion = 1;

/// The identities of a finding's occurrences, as a report stores them: eight hexadecimal digits each.
std::string encodeIdentities(const Finding& finding);

/// The defects of an earlier report. They are matched by name and id, never by where they stand in a file.
class Baseline {
public:
    /// Throws `Error` with the cause.
    static Baseline parse(ByteStream& stream);
    /// Likewise, with the file's name in front.
    static Baseline read(const std::filesystem::path& file);

    /// Takes the known occurrences out of each finding, and drops the findings that have none left.
    void subtractFrom(std::vector<Finding>& findings) const;

private:
    struct Known {
        std::size_t count = 0;
        std::map<std::uint32_t, std::size_t> identities;
    };
    std::map<std::uint64_t, Known> byFingerprint_;
};

} // namespace tilescope
