#include "app/commands/sarif.hpp"

#include "app/system/build_info.hpp"
#include "model/base/lookup.hpp"
#include "model/files/file_tree.hpp"
#include "model/system/disk.hpp"

#include <cctype>

namespace tilescope {
namespace {

std::string uriOf(std::string_view path) {
    std::string uri;
    for (const char letter : path) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool plain = (byte < 0x80 && std::isalnum(byte) != 0) ||
                           std::string_view("/-._~").find(letter) != std::string_view::npos;
        uri += plain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
    }
    return uri;
}

/// SARIF takes braces for placeholders, and brackets for links.
Json sarifText(std::string_view text) {
    std::string escaped;
    for (const char letter : oneLine(text)) {
        if (letter == '{' || letter == '}')
            escaped += letter;
        else if (letter == '[' || letter == ']')
            escaped += '\\';
        escaped += letter;
    }
    return {{"text", escaped}};
}

Json ruleOf(const CodeInfo& info) {
    return {{"id", info.name},
            {"shortDescription", sarifText(info.summary)},
            {"fullDescription", sarifText(info.explanation)},
            {"help", sarifText(info.explanation)},
            {"defaultConfiguration", {{"level", nameOf(info.severity)}}}};
}

/// The project's root as seen from where the command ran, which is what a code host resolves paths against. Nothing for
/// an archive, and for a path that was given in full.
std::optional<std::string> rootFromHere(const Project& project, const std::filesystem::path& opened) {
    const auto root = project.tree->onDisk("");
    const auto here = opened.has_root_path() ? std::nullopt : disk::realPath(".");
    const auto there = root ? disk::realPath(*root) : std::nullopt;
    const std::filesystem::path relative = here && there ? there->lexically_relative(*here) : "";
    return relative.empty() ? std::nullopt : std::optional(toSlashedText(relative));
}

Json baseOf(const Project& project) {
    Json base{{"description", sarifText("The root of the project that was checked")}};
    if (const auto root = project.tree->onDisk("")) {
        const std::string folder = toSlashedText(*root / "");
        if (folder.starts_with('/')) // two slashes lead the name of a server
            base["uri"] = (folder.starts_with("//") ? "file:" : "file://") + uriOf(folder);
        else
            base["uri"] = "file:///" + folder.substr(0, 2) + uriOf(folder.substr(2));
    }
    return base;
}

} // namespace

std::string messageOf(const Finding& finding) {
    return finding.first().message +
           (finding.count > 1 ? fmt::format(" (and {} more like it)", finding.count - 1) : "");
}

Json sarifOf(const Project& project, const std::filesystem::path& opened, const std::vector<Finding>& findings,
             std::map<Source, TextPosition> positions) {
    countCharacters(*project.tree, positions);
    const std::optional<std::string> root = rootFromHere(project, opened);
    const auto resultOf = [&](const Finding& finding) {
        const Source& source = finding.first().source;
        Json physical{{"artifactLocation", {{"uri", uriOf(paths::joined(root.value_or(""), source.file))}}}};
        if (!root)
            physical["artifactLocation"]["uriBaseId"] = "PROJECTROOT";
        if (const auto file = indexOf(project.files, &FileRecord::path, source.file);
            !file || project.files[*file].kind != FileKind::Image)
            physical["region"] = {{"startLine", positions.at(source).line},
                                  {"startColumn", positions.at(source).column}};
        const std::string fingerprint = fmt::format("{:016x}", finding.fingerprint);
        return Json{{"ruleId", infoOf(finding.code).name},
                    {"ruleIndex", static_cast<int>(finding.code)},
                    {"level", nameOf(finding.severity)},
                    {"message", sarifText(messageOf(finding))},
                    {"locations", Json::array({{{"physicalLocation", physical}}})},
                    {"occurrenceCount", finding.count},
                    {"partialFingerprints",
                     {{"tilescope/v1", fingerprint},
                      {"primaryLocationLineHash", fingerprint + ":1"}}}, // the only one that GitHub reads
                    {"properties", {{"pointer", source.pointer}}}};
    };
    const Json driver{{"name", "tilescope"}, {"version", version()}, {"rules", arrayOf(allCodes(), ruleOf)}};
    Json run{{"tool", {{"driver", driver}}}, {"columnKind", "unicodeCodePoints"}};
    if (!root)
        run["originalUriBaseIds"] = {{"PROJECTROOT", baseOf(project)}};
    run["results"] = arrayOf(findings, resultOf);
    return {{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
            {"version", "2.1.0"},
            {"runs", Json::array({run})}};
}

} // namespace tilescope
