#include "model/checks/baseline.hpp"

#include "model/files/file_source.hpp"
#include "model/json/field.hpp"
#include "model/system/native_path.hpp"

#include <fmt/core.h>

#include <charconv>

namespace tilescope {
namespace {

constexpr std::size_t identityDigits = 8;

std::uint64_t parseHex(std::string_view digits) {
    std::uint64_t value = 0;
    if (digits.empty() ||
        std::from_chars(digits.data(), digits.data() + digits.size(), value, 16).ptr != digits.data() + digits.size())
        throw Error("has a finding without a valid fingerprint; make it again with `check --format json`");
    return value;
}

Baseline::Entry readEntry(const Field& finding) {
    Baseline::Entry entry{.fingerprint = parseHex(finding["fingerprint"].asText()),
                          .count = finding["count"].asUnsigned().value_or(1),
                          .code = std::string(finding["code"].asText()),
                          .message = std::string(finding["message"].asText()),
                          .file = std::string(finding["file"].asText()),
                          .reason = std::string(finding["reason"].asText())};
    const std::string_view identities = finding["identities"].asText();
    for (std::size_t at = 0; at + identityDigits <= identities.size(); at += identityDigits)
        entry.identities.push_back(static_cast<std::uint32_t>(parseHex(identities.substr(at, identityDigits))));
    return entry;
}

} // namespace

std::string encodeIdentities(const Finding& finding) {
    std::string text;
    for (const Occurrence& occurrence : finding.occurrences)
        text += fmt::format("{:08x}", occurrence.identity);
    return text;
}

Baseline Baseline::parse(ByteStream& stream) {
    JsonFile report;
    try {
        parseJson(stream, report.tree, {});
    } catch (const JsonSyntaxError& error) {
        throw Error(fmt::format("not valid JSON at {}", error.what()));
    }
    const Field root(report);
    if (!root["findings"].isArray())
        throw Error("is not a report of `check --format json`");
    if (root["version"].asNumber() > reportFormatVersion)
        throw Error(fmt::format("has format version {}, which needs a newer tilescope", root["version"].shown()));

    Baseline baseline;
    for (const Field& finding : root["findings"]) {
        const Entry& entry = baseline.entries_.emplace_back(readEntry(finding));
        Known& known = baseline.byFingerprint_[entry.fingerprint];
        known.count += entry.count;
        for (const std::uint32_t identity : entry.identities)
            ++known.identities[identity];
    }
    return baseline;
}

Baseline Baseline::parse(std::string_view text) {
    TextStream stream(text);
    return parse(stream);
}

Baseline Baseline::read(const std::filesystem::path& file) {
    try {
        return parse(*openFile(file));
    } catch (const Error& error) {
        throw Error(fmt::format("--baseline {}: {}", toText(file), error.what()));
    }
}

void Baseline::subtractFrom(std::vector<Finding>& findings) const {
    for (Finding& finding : findings) {
        const auto entry = byFingerprint_.find(finding.fingerprint);
        if (entry == byFingerprint_.end())
            continue;
        Known known = entry->second;
        const Occurrence last = finding.occurrences.back();
        std::erase_if(finding.occurrences, [&](const Occurrence& occurrence) {
            std::size_t& copies = known.identities[occurrence.identity];
            if (copies == 0)
                return false;
            --copies;
            return true;
        });
        // Past the limit there are no identities to compare, only counts.
        const bool byCount = std::max(finding.count, known.count) > Finding::occurrenceLimit;
        finding.count = byCount ? finding.count - std::min(finding.count, known.count) : finding.occurrences.size();
        finding.occurrences.resize(
            std::clamp<std::size_t>(finding.occurrences.size(), 1, std::max<std::size_t>(finding.count, 1)), last);
    }
    std::erase_if(findings, [](const Finding& finding) { return finding.count == 0; });
}

} // namespace tilescope
