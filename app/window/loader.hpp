#pragma once

#include "app/window/watch_list.hpp"
#include "model/base/progress.hpp"
#include "model/reading/reading.hpp"
#include "panels/state/document.hpp"

#include <functional>
#include <thread>

namespace tilescope {

constexpr std::string_view previousSaveTitle = "the previous save";

/// Loads one project at a time in the background, with all that the panels need worked out.
class Loader {
public:
    enum class Purpose {
        /// Of a project with many maps, only those that it starts on.
        Open,
        /// All of a project that was opened in part.
        Rest,
        /// Other maps of such a project, which are looked at before the rest is there.
        Look,
        /// The open project again, compared with how it was.
        Reload,
        /// An earlier state or another export, to compare the open project with.
        Compare
    };

    /// What the open project is compared with.
    struct Earlier {
        ComparisonChoice choice;
        /// Null if it has yet to be loaded.
        std::shared_ptr<const Project> project;
        /// Of one that is loaded already.
        std::string title;
    };

    struct Outcome {
        Purpose purpose = Purpose::Open;
        std::filesystem::path path;
        /// These two are absent for a comparison, and after a failure. A look has no watch list.
        std::optional<Document> document;
        std::optional<WatchList> watchList;
        std::optional<Comparison> comparison;
        /// Of a reload: against what the project was being compared with, unless this reload's changes take over.
        std::optional<Comparison> standing;
        /// Why it failed; empty if it did not.
        std::string error;
    };

    /// `wake` is called on the worker's thread once `take` has something.
    explicit Loader(std::function<void()> wake) : wake_(std::move(wake)) {}
    Loader(const Loader&) = delete;
    Loader& operator=(const Loader&) = delete;
    ~Loader() { cancel(); }

    // These replace the load in progress. `current` is the open project.

    /// For `Open`, `Rest` and `Look`.
    void start(Purpose purpose, const std::filesystem::path& path, MapChoice maps = nullptr);
    void reload(const std::filesystem::path& path, std::shared_ptr<const Project> current,
                std::optional<Earlier> standing = std::nullopt);
    void compare(const std::filesystem::path& path, std::shared_ptr<const Project> current, Earlier earlier);

    /// For every later load of this path. Any other takes the nearest rules and notes.
    void chooseSideFiles(const std::filesystem::path& path, SideFileChoices choices) {
        chosen_[path] = std::move(choices);
    }
    /// Returns at once; the worker stops at its next read.
    void cancel();

    struct Status {
        Purpose purpose;
        std::string name;
        double fraction;
    };
    std::optional<Status> status() const;
    std::optional<Outcome> take();

private:
    struct Job {
        Purpose purpose = Purpose::Open;
        std::filesystem::path path;
        Progress progress;
        Outcome outcome;
        std::atomic<bool> done = false;
        /// Last, so that it is joined before the rest is destroyed.
        std::jthread worker;
    };

    void launch(Purpose purpose, const std::filesystem::path& path, std::function<void(Outcome&, Progress&)> work);

    std::function<void()> wake_;
    std::map<std::filesystem::path, SideFileChoices> chosen_;
    std::unique_ptr<Job> job_;
    std::vector<std::unique_ptr<Job>> cancelled_;
};

} // namespace tilescope
