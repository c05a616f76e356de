#include "model/findings/finding.hpp"

#include "model/base/hash.hpp"
#include "model/base/text.hpp"

#include <fmt/core.h>

#include <span>

namespace tilescope {

std::size_t FindingSink::add(Defect defect) {
    const CodeInfo& info = infoOf(defect.code);
    const std::uint64_t fingerprint =
        hashMix(hashMix(hashText(info.name), hashText(defect.source.file)), hashText(defect.subject));
    Finding& finding = findingFor(defect.code, defect.severity.value_or(info.severity), fingerprint);
    if (++finding.count <= Finding::occurrenceLimit)
        finding.occurrences.push_back({std::move(defect.source), std::move(defect.message), defect.place,
                                       static_cast<std::uint32_t>(hashMix(fingerprint, hashText(defect.instance))),
                                       std::move(defect.mendAt)});
    return &finding - findings_.data();
}

bool FindingSink::countIfFull(std::size_t finding) {
    const bool full = findings_[finding].count >= Finding::occurrenceLimit;
    findings_[finding].count += full ? 1 : 0;
    return full;
}

void FindingSink::merge(const FindingSink& other) {
    for (const Finding& theirs : other.findings_) {
        Finding& ours = findingFor(theirs.code, theirs.severity, theirs.fingerprint);
        ours.count += theirs.count;
        for (const Occurrence& occurrence : theirs.occurrences)
            if (ours.occurrences.size() < Finding::occurrenceLimit)
                ours.occurrences.push_back(occurrence);
    }
}

Finding& FindingSink::findingFor(Code code, Severity severity, std::uint64_t fingerprint) {
    const auto [entry, isNew] = byFingerprint_.try_emplace(fingerprint, findings_.size());
    if (isNew)
        findings_.push_back({.code = code, .severity = severity, .fingerprint = fingerprint});
    Finding& finding = findings_[entry->second];
    finding.severity = std::max(finding.severity, severity);
    return finding;
}

std::string headlineOf(Code code) {
    std::string words(infoOf(code).name);
    std::ranges::replace(words, '-', ' ');
    const std::size_t capitals = words.starts_with("json ") || words.starts_with("xml ") ? words.find(' ') : 1;
    for (char& letter : std::span(words).first(capitals))
        letter = static_cast<char>(letter - 'a' + 'A');
    return words;
}

Tally Tally::of(const std::vector<Finding>& findings) {
    const auto count = [&](Severity severity) {
        return static_cast<std::size_t>(std::ranges::count(findings, severity, &Finding::severity));
    };
    return {count(Severity::Error), count(Severity::Warning), count(Severity::Note)};
}

std::string Tally::summary() const {
    return fmt::format("{}, {}, {}", counted(errors, "error"), counted(warnings, "warning"), counted(notes, "note"));
}

} // namespace tilescope
