#pragma once

#include "panels/state/notices.hpp"
#include "panels/state/play_session.hpp"

namespace tilescope {

/// Asks where the run is to be kept as a walk file, and writes it.
class SaveWalkDialog {
public:
    SaveWalkDialog(const OpenDocument& document, PlaySession& play, Notices& notices)
        : document_(document), play_(play), notices_(notices) {}

    /// There must be a run. It offers the folder of the project's walks, and a name that no file there has.
    void open();
    void close() { shown_ = false; }
    bool isOpen() const { return shown_; }
    void draw();

private:
    /// What is at the chosen path now.
    enum class Existing { Nothing, Walk, Other };

    std::filesystem::path file() const;
    void lookAtFile();
    void save();

    const OpenDocument& document_;
    PlaySession& play_;
    Notices& notices_;
    bool shown_ = false;
    std::string folder_, name_;
    Existing existing_ = Existing::Nothing;
    /// Why the last try to save failed.
    std::string problem_;
};

} // namespace tilescope
