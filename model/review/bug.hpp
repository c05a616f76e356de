#pragma once

#include "model/findings/finding.hpp"
#include "model/notes/note.hpp"
#include "model/rules/side_file.hpp"
#include "model/system/platform.hpp"

namespace tilescope {

/// One place of a finding.
struct Sighting {
    Finding finding;
    std::size_t occurrence = 0;
    /// Whether the baseline hides it.
    bool isAccepted = false;
};

/// All that a bug report is made from.
struct Bug {
    std::variant<Sighting, Note> subject;
    std::shared_ptr<const Project> project;
    /// What the project was loaded from, and with which rules.
    std::filesystem::path opened;
    FileChoice rules;
    /// For a picture of its place, unless it is a note that has a view.
    Presentation presentation;
    /// Of tilescope.
    std::string version;
    platform::Shell shell = platform::Shell::Posix;
};

/// For an issue tracker. It names no path of this machine. It reads files and asks git, which may take a second.
std::string markdownOf(const Bug& bug);

} // namespace tilescope
