#include "model/reading/resolver.hpp"

#include <fmt/format.h>

namespace tilescope {
namespace {

struct Misspelling {
    bool letterCase = false, normalForm = false;
};

/// How two spellings that fold alike differ.
Misspelling misspellingOf(std::string_view a, std::string_view b) {
    const bool letterCase = composed(a) != composed(b);
    return {letterCase, a != b && (!letterCase || lowercase(a) != lowercase(b))};
}

/// What stays of a file's name when it is moved, converted, or unpacked in the wrong code page.
std::vector<std::string> likenessesOf(std::string_view path) {
    const bool isImage = paths::isImage(path);
    const std::string_view stem = isImage ? paths::stemOf(path) : paths::nameBefore(path, "");
    const std::string kind = isImage ? "" : lowercase(paths::nameOf(path).substr(stem.size()));
    std::vector<std::string> likenesses{unaccented(stem) + "/" + kind};
    if (!isAscii(stem)) {
        const auto foreign = std::ranges::find_if(stem, [](unsigned char byte) { return byte >= 0x80; });
        likenesses.push_back(lowercase({stem.begin(), foreign}) + "?/" + kind);
    }
    return likenesses;
}

std::size_t sharedEnding(std::string_view a, std::string_view b) {
    return std::ranges::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).in1 - a.rbegin();
}

} // namespace

Resolver::Resolver(const FileTree& tree, bool confined, FindingSink& sink)
    : tree_(tree), confined_(confined), sink_(sink) {}

bool Resolver::escapes(const std::string& path) const {
    return confined_ ? paths::leavesRoot(path) : tree_.leavesArchive(path);
}

std::optional<std::string> Resolver::find(const std::string& path) const {
    const auto entry = escapes(path) ? std::nullopt : tree_.find(path);
    return entry ? std::optional(entry->path) : std::nullopt;
}

Resolver::Target Resolver::follow(const Link& link) {
    const auto report = [&](Code code, std::string_view problem) {
        sink_.add({code, link.source, fmt::format("\"{}\" {}", link.written, problem), link.written});
    };
    const std::string path = paths::withForwardSlashes(link.written);
    const std::string proper = paths::joined(link.from, path);
    const std::string wanted = link.fallback && !find(proper) ? paths::joined(*link.fallback, path) : proper;
    const auto found = find(wanted);
    if (!found) {
        miss(path);
        const auto meant = guess(path);
        const std::string hint = meant ? fmt::format("; it probably means \"{}\"", *meant) : "";
        if (escapes(proper))
            report(Code::PathEscapes,
                   fmt::format(
                       "leads out of the export and is not followed{}; put the file inside it, with a relative path",
                       hint));
        else
            report(Code::FileMissing, fmt::format("does not exist{}; restore the file or correct the path", hint));
        return {proper, Target::Found::Nowhere};
    }

    if (path != link.written)
        report(Code::PathBackslash, "has backslashes, which only Windows follows; write / instead");
    if (paths::isAbsolute(path))
        report(Code::PathAbsolute,
               fmt::format("is absolute, so it works on this machine only; write it relative to \"{}\"",
                           link.source.file));
    // A path that leaves the root and comes back is found under a shorter one, so only the name can be compared.
    const Misspelling spelling = folded(*found) == folded(wanted)
                                     ? misspellingOf(*found, wanted)
                                     : misspellingOf(paths::nameOf(*found), paths::nameOf(wanted));
    if (spelling.letterCase)
        report(Code::PathCase, fmt::format("is really spelled \"{}\"; use the same letter case", *found));
    if (spelling.normalForm)
        report(Code::PathUnicode,
               fmt::format(
                   "and the name of \"{}\" encode their accents differently, so only macOS finds the file; rename it",
                   *found));
    return {*found, wanted == proper ? Target::Found::Properly : Target::Found::InFallback};
}

std::optional<std::string> Resolver::followQuietly(const Link& link) {
    const std::string path = paths::withForwardSlashes(link.written);
    auto found = find(paths::joined(link.from, path));
    if (!found && link.fallback)
        found = find(paths::joined(*link.fallback, path));
    if (!found)
        miss(path);
    return found;
}

void Resolver::checkPairing(const std::string& file, std::string_view name, std::string_view wanted) {
    const Misspelling spelling = misspellingOf(name, wanted);
    if (spelling.letterCase)
        sink_.add({Code::PathCase,
                   {file},
                   fmt::format("This file belongs to \"{}\"; use the same letter case in its name", wanted)});
    if (spelling.normalForm)
        sink_.add(
            {Code::PathUnicode,
             {file},
             fmt::format(
                 "This file's name and \"{}\" encode their accents differently, so only macOS pairs them; rename it",
                 wanted)});
}

void Resolver::miss(std::string_view path) {
    for (std::string& likeness : likenessesOf(path))
        missedLikenesses_.insert(std::move(likeness));
}

bool Resolver::isProbablyMeant(std::string_view path) const {
    // The frames of an animated tileset go with its sheet.
    const std::size_t frame = paths::isImage(path) ? path.rfind("_frame") : std::string_view::npos;
    const auto isMissed = [&](const std::string& likeness) { return missedLikenesses_.contains(likeness); };
    return std::ranges::any_of(likenessesOf(path), isMissed) ||
           (frame != std::string_view::npos &&
            std::ranges::any_of(likenessesOf(std::string(path.substr(0, frame)) + ".png"), isMissed));
}

std::optional<std::string> Resolver::guess(std::string_view path) {
    if (filesByLikeness_.empty())
        for (const FileEntry& entry : tree_.entries())
            for (std::string& likeness : likenessesOf(entry.path))
                filesByLikeness_.emplace(std::move(likeness), entry.path);
    const std::vector<std::string> likenesses = likenessesOf(path);
    const auto [first, last] = filesByLikeness_.equal_range(likenesses.front());
    const auto best = std::max_element(first, last, [&](const auto& a, const auto& b) {
        return sharedEnding(a.second, path) < sharedEnding(b.second, path);
    });
    return best != last ? std::optional(best->second) : std::nullopt;
}

} // namespace tilescope
