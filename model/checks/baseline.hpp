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
    /// One finding of the report.
    struct Entry {
        std::uint64_t fingerprint = 0;
        std::size_t count = 1;
        std::vector<std::uint32_t> identities;
        /// As the report has them, for people to read. The reason is why it was accepted; empty if none was given.
        std::string code, message, file, reason;

        bool operator==(const Entry&) const = default;
    };

    /// Throws `Error` with the cause.
    static Baseline parse(ByteStream& stream);
    static Baseline parse(std::string_view text);
    /// Likewise, with the file's name in front.
    static Baseline read(const std::filesystem::path& file);

    /// In the order of the file.
    const std::vector<Entry>& entries() const { return entries_; }

    /// Takes the known occurrences out of each finding, and drops the findings that have none left.
    void subtractFrom(std::vector<Finding>& findings) const;

private:
    struct Known {
        std::size_t count = 0;
        std::map<std::uint32_t, std::size_t> identities;
    };
    std::vector<Entry> entries_;
    std::map<std::uint64_t, Known> byFingerprint_;
};

} // namespace tilescope
