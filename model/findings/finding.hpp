#pragma once

#include "model/base/source.hpp"
#include "model/findings/codes.hpp"
#include "model/geometry/rect.hpp"

#include <cstdint>
#include <unordered_map>
#include <vector>

namespace tilescope {

struct Place {
    std::size_t map = 0;
    Vec2 at{0, 0};
};

/// One sighting of a defect, as a reader or a check reports it.
struct Defect {
    Code code = Code::FieldInvalid;
    Source source;
    /// What is wrong, with the values, and what would mend it.
    std::string message;
    /// Defects of one code, file and subject fold into one finding. Made of names and ids, never of positions in the
    /// file, so that a baseline still matches after other edits.
    std::string subject;
    /// Tells this sighting from the others of its subject, likewise. Baselines hold the hashes of both, so neither may
    /// be built from words that a message uses, and tests/model/identities.txt pins them.
    std::string instance;
    std::optional<Place> place;
    /// Where it differs from the code's usual one.
    std::optional<Severity> severity;
    /// Where it is mended, if that is not at `source`: the shapes that two tiles of a seam have, for example.
    std::vector<Source> mendAt;
};

struct Occurrence {
    Source source;
    std::string message;
    std::optional<Place> place;
    /// The hash of `Defect::instance`.
    std::uint32_t identity = 0;
    /// As `Defect::mendAt`.
    std::vector<Source> mendAt;
};

/// All sightings of one defect.
struct Finding {
    /// Sightings past this many are only counted.
    static constexpr std::size_t occurrenceLimit = 20'000;

    Code code = Code::FieldInvalid;
    Severity severity = Severity::Error;
    /// The hash of the code, file and subject.
    std::uint64_t fingerprint = 0;
    std::size_t count = 0;
    /// Never empty.
    std::vector<Occurrence> occurrences;

    const Occurrence& first() const { return occurrences.front(); }
};

class FindingSink {
public:
    /// Returns the finding that the defect folded into.
    std::size_t add(Defect defect);
    /// Counts another sighting of `finding` if its list is full, which spares the caller from describing it.
    bool countIfFull(std::size_t finding);
    /// Takes over the findings of another sink.
    void merge(const FindingSink& other);

    const std::vector<Finding>& findings() const { return findings_; }

private:
    Finding& findingFor(Code code, Severity severity, std::uint64_t fingerprint);

    std::vector<Finding> findings_;
    std::unordered_map<std::uint64_t, std::size_t> byFingerprint_;
};

/// What is wrong in two or three words, such as "Tile outside image".
std::string headlineOf(Code code);

/// Findings of each severity.
struct Tally {
    std::size_t errors = 0, warnings = 0, notes = 0;

    static Tally of(const std::vector<Finding>& findings);
    /// "2 errors, 1 warning, 0 notes"
    std::string summary() const;
};

} // namespace tilescope
