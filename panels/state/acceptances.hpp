#pragma once

#include "panels/state/notices.hpp"
#include "panels/state/open_document.hpp"

namespace tilescope {

/// Accepts findings into the game's baseline, and takes them out again. Each change is made to the file as it is at
/// that moment, whole or not at all, and a notice tells which.
class Acceptances {
public:
    Acceptances(OpenDocument& document, Notices& notices) : document_(document), notices_(notices) {}

    /// Why the baseline cannot be changed; empty if it can.
    std::string obstacle() const;
    const std::filesystem::path& file() const { return document_.loaded().baselinePlace.path; }

    /// All of the occurrences that it has.
    void accept(const Finding& finding, std::string_view reason);
    void takeOut(const Baseline::Entry& entry);

private:
    void rewrite(const std::function<std::string(std::string)>& change);

    OpenDocument& document_;
    Notices& notices_;
};

} // namespace tilescope
