#pragma once

#include "panels/state/notes_session.hpp"
#include "panels/state/rules_session.hpp"
#include "panels/state/screenshots.hpp"

namespace tilescope {

/// Asks before the user leaves work behind that is not saved.
class Leaving {
public:
    enum class Purpose { Quit, OpenAnother };

    Leaving(RulesSession& rules, NotesSession& notes, const Screenshots& screenshots)
        : rules_(rules), notes_(notes), screenshots_(screenshots) {}

    /// Calls `proceed` at once if nothing would be lost, and else when the user has said so.
    void begin(Purpose purpose, std::function<void()> proceed);

    bool isAsking() const { return proceed_ != nullptr; }
    Purpose purpose() const { return purpose_; }
    /// What would be lost, a phrase for each kind.
    std::vector<std::string> unsaved() const;
    /// Whether any of that has a file to be saved to.
    bool canSave() const { return notes_.unsavedCount() > 0 || rules_.isEdited(); }

    // The three answers. If saving fails, the user stays, with a notice of the cause.
    void saveAndGo();
    void go();
    void stay() { proceed_ = nullptr; }

private:
    RulesSession& rules_;
    NotesSession& notes_;
    const Screenshots& screenshots_;
    Purpose purpose_ = Purpose::Quit;
    std::function<void()> proceed_;
};

} // namespace tilescope
