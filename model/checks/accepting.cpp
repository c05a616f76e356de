#include "model/checks/accepting.hpp"

#include "model/base/lookup.hpp"
#include "model/files/file_tree.hpp"
#include "model/json/commented_json.hpp"
#include "model/json/entry.hpp"

#include <fmt/core.h>

#include <set>

namespace tilescope {

namespace {

std::optional<Finding> partHiddenBy(const Baseline::Entry& entry, std::span<const Finding> findings) {
    const auto twin = indexOf(findings, &Finding::fingerprint, entry.fingerprint);
    if (!twin)
        return std::nullopt;
    Finding part = findings[*twin];
    if (std::max(part.count, entry.count) > Finding::occurrenceLimit) { // of which only the counts are compared
        part.count = std::min(part.count, entry.count);
        return part;
    }
    const std::set<std::uint32_t> known(entry.identities.begin(), entry.identities.end());
    std::erase_if(part.occurrences, [&](const Occurrence& occurrence) { return !known.contains(occurrence.identity); });
    part.count = part.occurrences.size();
    return part.count > 0 ? std::optional(std::move(part)) : std::nullopt;
}

bool wasChecked(const Project& project, const std::string& file) {
    const auto record = indexOf(project.files, &FileRecord::path, file);
    if (record && project.files[*record].status == FileStatus::Broken)
        return false;
    return project.isWhole() &&
           ((record && project.files[*record].status != FileStatus::Ignored) || !project.tree->find(file));
}

} // namespace

std::string emptyBaselineText() {
    return fmt::format("{{\n  \"version\": {},\n  \"findings\": [\n  ]\n}}\n", reportFormatVersion);
}

std::string withAccepted(std::string text, const Finding& finding, std::string_view reason) {
    const Baseline baseline = Baseline::parse(text);
    const Occurrence& first = finding.first();
    const std::string added = compactText({{"code", infoOf(finding.code).name},
                                           {"reason", reason},
                                           {"severity", nameOf(finding.severity)},
                                           {"message", first.message},
                                           {"count", finding.count},
                                           {"file", first.source.file},
                                           {"fingerprint", fmt::format("{:016x}", finding.fingerprint)},
                                           {"identities", encodeIdentities(finding)}});
    // Not always at the end, where two people's additions would conflict in git.
    const auto next = indexWhere(baseline.entries(),
                                 [&](const Baseline::Entry& entry) { return entry.fingerprint > finding.fingerprint; });
    return next ? withElementBefore(std::move(text), fmt::format("/findings/{}", *next), added)
                : withElement(std::move(text), "/findings", added);
}

std::string withoutAccepted(std::string text, const Baseline::Entry& entry) {
    const auto position =
        indexWhere(Baseline::parse(text).entries(), [&](const Baseline::Entry& other) { return other == entry; });
    return position ? withoutValue(std::move(text), fmt::format("/findings/{}", *position)) : text;
}

std::vector<Accepted> acceptedAmong(const Baseline& baseline, const Project& project,
                                    std::span<const Finding> findings) {
    std::vector<Accepted> accepted;
    for (const Baseline::Entry& entry : baseline.entries())
        if (auto finding = partHiddenBy(entry, findings); finding || wasChecked(project, entry.file))
            accepted.push_back({entry, std::move(finding)});
    return accepted;
}

} // namespace tilescope
