#pragma once

#include "model/base/lookup.hpp"
#include "model/base/unicode.hpp"
#include "model/files/file_tree.hpp"
#include "model/findings/finding.hpp"

#include <map>
#include <set>

namespace tilescope {

/// Finds the files that references and pairings mean, through any letter case, separators and Unicode form, and reports
/// what would fail on another system. It remembers what a broken reference probably meant.
class Resolver {
public:
    /// If `confined`, no path may leave the root; none may ever leave an archive.
    Resolver(const FileTree& tree, bool confined, FindingSink& sink);

    /// The path as the file is really spelled, if it exists. It reports nothing.
    std::optional<std::string> find(const std::string& path) const;

    /// A path as a file gives it.
    struct Link {
        std::string written;
        Source source;
        /// The folder that it is relative to.
        std::string from;
        /// Where the editor looks next, and a game does not.
        std::optional<std::string> fallback;
    };
    struct Target {
        enum class Found { Nowhere, Properly, InFallback };
        /// As it is really spelled; or else where it should have been.
        std::string path;
        Found found = Found::Nowhere;
    };
    Target follow(const Link& link);
    /// As `follow`, for a link that no game follows, so that nothing about it is a defect.
    std::optional<std::string> followQuietly(const Link& link);

    /// Which of `things` a pairing by name leads to: the one whose name is spelled as `wanted`, or else alike.
    template <class Things, class NameOf>
    static std::optional<std::size_t> pair(const Things& things, NameOf nameOf, std::string_view wanted) {
        const auto exact = indexWhere(things, [&](const auto& thing) { return std::invoke(nameOf, thing) == wanted; });
        return exact ? exact : indexWhere(things, [&, alike = folded(wanted)](const auto& thing) {
            return folded(std::invoke(nameOf, thing)) == alike;
        });
    }
    /// Reports a paired `file` whose `name` is spelled otherwise than `wanted`.
    void checkPairing(const std::string& file, std::string_view name, std::string_view wanted);
    /// Notes that something looked for a file of this name in vain.
    void miss(std::string_view path);

    /// Whether some reference or pairing that found nothing probably means this file.
    bool isProbablyMeant(std::string_view path) const;

private:
    bool escapes(const std::string& path) const;
    /// The file that most resembles a path which leads nowhere.
    std::optional<std::string> guess(std::string_view path);

    const FileTree& tree_;
    bool confined_;
    FindingSink& sink_;
    std::set<std::string> missedLikenesses_;
    /// Filled at the first guess.
    std::multimap<std::string, std::string> filesByLikeness_;
};

} // namespace tilescope
