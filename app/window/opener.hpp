#pragma once

#include "app/window/loader.hpp"
#include "app/window/watcher.hpp"
#include "panels/workspace.hpp"

namespace tilescope {

/// Brings exports from the disk into the workspace: opens them, follows their changes, and compares them.
class Opener {
public:
    /// `wake` is called on other threads when `update` has work. `opened` is called once another export is on screen.
    Opener(Workspace& workspace, std::function<void()> wake, std::function<void(const std::filesystem::path&)> opened)
        : workspace_(workspace), wake_(std::move(wake)), opened_(std::move(opened)) {}

    /// For the export at this path, whenever it is loaded.
    void chooseSideFiles(const std::filesystem::path& path, const SideFileChoices& choices);

    // As `Host` describes them.
    void open(const std::filesystem::path& path);
    void compareWith(const ComparisonChoice& choice);
    void reload();
    void acceptHeldReload();
    void cancel();
    std::optional<LoadStatus> status() const;

    /// Takes what has arrived from the background. Returns whether anything has.
    bool update();

private:
    void load(const std::filesystem::path& path);
    void compare(const Loader::Earlier& earlier);
    /// Shows a reload.
    void adopt(Loader::Outcome outcome);
    void restoreView(const std::filesystem::path& screenshot);
    /// Returns whether the file is a walk, valid or not.
    bool replayWalk(const std::filesystem::path& file);
    void receive(Loader::Outcome outcome);
    /// Fetches the maps on screen, if they have not been read yet. Returns whether they have arrived.
    bool loadWhatIsShown();

    Workspace& workspace_;
    std::function<void()> wake_;
    std::function<void(const std::filesystem::path&)> opened_;
    Loader loader_{wake_};
    /// Works beside `loader_`, so that a map on screen need not wait for all the others.
    Loader looker_{wake_};
    /// The maps that `looker_` was last asked for, as positions in the open project.
    std::vector<std::size_t> lookedFor_;
    std::optional<Watcher> watcher_;
    /// A reload that looked half-written, which the user may still ask to see.
    std::optional<Loader::Outcome> held_;
    /// A comparison that waits for the load in progress, and must not take its place.
    std::optional<Loader::Earlier> toCompare_;
    /// The project when it was first whole, and before the last reload that changed it.
    std::shared_ptr<const Project> atOpening_, beforeLastSave_;
    /// The project was opened in part, or a reload gave way to opening another export that may not open.
    bool reloadOwed_ = false;
};

/// Why `fresh` looks half-written beside `good`: a file that was whole no longer reads, or is gone. Else nothing.
std::optional<std::string> signOfHalfWriting(const Project& good, const Project& fresh);

} // namespace tilescope
