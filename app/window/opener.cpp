#include "app/window/opener.hpp"

#include "model/base/lookup.hpp"
#include "model/files/file_source.hpp"
#include "model/files/output_file.hpp"
#include "model/files/paths.hpp"
#include "model/load/load.hpp"
#include "model/system/disk.hpp"
#include "model/system/native_path.hpp"
#include "model/walk/walk_file.hpp"
#include "viewer/output/recorder.hpp"
#include "viewer/output/screenshot.hpp"

#include <fmt/format.h>

namespace tilescope {

namespace {

/// A project with few maps is soon read, and is never shown in part.
std::optional<std::vector<std::size_t>> firstToBeShown(const Project& project) {
    constexpr std::size_t fewMaps = 16;
    if (project.maps.size() <= fewMaps)
        return std::nullopt;
    return mapsShownBy({.presentation = {.world = project.startsWithWorld}})(project);
}

Loader::Earlier earlierSideOf(const Comparison& comparison) {
    return {{comparison.since}, comparison.before, comparison.title};
}

} // namespace

void Opener::chooseSideFiles(const std::filesystem::path& path, const SideFileChoices& choices) {
    looker_.chooseSideFiles(disk::wholePath(path), choices);
    loader_.chooseSideFiles(disk::wholePath(path), choices);
}

void Opener::open(const std::filesystem::path& path) {
    if (paths::hasSuffix(toText(path), ".png") || recordingFormatOf(path))
        return restoreView(path);
    if (paths::hasSuffix(toText(path), ".json") && replayWalk(path))
        return;
    workspace_.leaving.begin(Leaving::Purpose::OpenAnother, [this, path] { load(path); });
}

void Opener::load(const std::filesystem::path& path) {
    const auto loading = loader_.status();
    reloadOwed_ =
        reloadOwed_ ||
        (loading && (loading->purpose == Loader::Purpose::Reload || loading->purpose == Loader::Purpose::Rest));
    toCompare_.reset();
    loader_.start(Loader::Purpose::Open, disk::wholePath(path), firstToBeShown);
}

void Opener::restoreView(const std::filesystem::path& screenshot) {
    try {
        const View view = readStoredView(screenshot);
        if (!workspace_.document.isOpen())
            throw Error(fmt::format("{} is a screenshot. Open its export first, and then the screenshot.",
                                    displayName(screenshot)));
        requireSubjectOf(view, toText(screenshot), workspace_.document.project());
        workspace_.restore(view);
    } catch (const Error& error) {
        workspace_.notices.show({Severity::Error, error.what()});
    }
}

bool Opener::replayWalk(const std::filesystem::path& file) {
    constexpr std::uintmax_t largest = 4 << 20; // a larger file is a map, which must not be parsed on this thread
    try {
        if (disk::infoOf(file).bytes > largest ||
            !(paths::hasSuffix(toText(file), walkSuffix) || looksLikeWalk(readFile(file))))
            return false;
        if (!workspace_.document.hasMap())
            throw Error(fmt::format("{} is a walk. Open its export first, and then the walk.", displayName(file)));
        workspace_.replay(readWalk(file, workspace_.document.rules()->player));
    } catch (const Error& refusal) {
        workspace_.notices.show({Severity::Error, refusal.what()});
    }
    return true;
}

void Opener::compareWith(const ComparisonChoice& choice) {
    compare({choice});
}

void Opener::compare(const Loader::Earlier& earlier) {
    if (!loader_.status() && !workspace_.document.project().isWhole())
        reload();
    if (const auto loading = loader_.status(); loading && loading->purpose != Loader::Purpose::Compare) {
        toCompare_ = earlier;
        return;
    }
    const Document& shown = workspace_.document.loaded();
    const Since since = earlier.choice.since;
    if (since == Since::Opening)
        loader_.compare(shown.path, shown.game.project, {earlier.choice, atOpening_, "when it was opened"});
    else if (since == Since::PreviousSave)
        loader_.compare(shown.path, shown.game.project,
                        {earlier.choice, beforeLastSave_, std::string(previousSaveTitle)});
    else
        loader_.compare(shown.path, shown.game.project, earlier);
}

void Opener::cancel() {
    loader_.cancel();
    toCompare_.reset();
}

void Opener::reload() {
    reloadOwed_ = false;
    const Document& shown = workspace_.document.loaded();
    const std::optional<Comparison>& standing = workspace_.document.comparison();
    if (shown.game.project->isWhole())
        loader_.reload(shown.path, shown.game.project,
                       standing ? std::optional(earlierSideOf(*standing)) : std::nullopt);
    else
        loader_.start(Loader::Purpose::Rest, shown.path);
}

void Opener::acceptHeldReload() {
    if (auto held = std::exchange(held_, std::nullopt))
        adopt(std::move(*held));
}

void Opener::adopt(Loader::Outcome outcome) {
    if (!outcome.comparison->changes.empty())
        beforeLastSave_ = outcome.comparison->before;
    workspace_.reload(std::move(*outcome.document), std::move(*outcome.comparison), std::move(outcome.standing));
}

std::optional<LoadStatus> Opener::status() const {
    const auto status = loader_.status();
    return status ? std::optional(LoadStatus{status->name, status->fraction, status->purpose == Loader::Purpose::Rest})
                  : std::nullopt;
}

bool Opener::update() {
    auto outcome = loader_.take();
    const bool arrived = outcome.has_value();
    if (arrived)
        receive(std::move(*outcome));
    if (!loader_.status() && (reloadOwed_ || (watcher_ && workspace_.preferences.liveReload && watcher_->takeChange())))
        reload();
    if (!loader_.status() && toCompare_)
        compare(*std::exchange(toCompare_, std::nullopt));
    return loadWhatIsShown() || arrived;
}

bool Opener::loadWhatIsShown() {
    if (auto outcome = looker_.take(); outcome && outcome->document) {
        lookedFor_.clear();
        workspace_.fillIn(std::move(*outcome->document));
        return true;
    }
    if (!workspace_.document.hasMap())
        return false;
    const Scene& scene = workspace_.view.scene;
    if (scene.showsDeferredMap() && !std::ranges::equal(scene.shownMaps(), lookedFor_)) {
        lookedFor_.assign(scene.shownMaps().begin(), scene.shownMaps().end());
        looker_.start(Loader::Purpose::Look, workspace_.document.loaded().path, mapsShownBy(viewOf(scene)));
    }
    return false;
}

void Opener::receive(Loader::Outcome outcome) {
    using enum Loader::Purpose;
    if (outcome.purpose == Reload)
        held_.reset();
    if (outcome.purpose == Rest && !outcome.error.empty())
        toCompare_.reset();
    if (!outcome.error.empty())
        return workspace_.notices.show(outcome.purpose == Reload
                                           ? Notice{Severity::Warning, "Showing the last good export. " + outcome.error}
                                           : Notice{Severity::Error, outcome.error});

    // A held reload may have been accepted meanwhile. The comparison then counts things as a project does that is gone.
    if (outcome.purpose == Compare && outcome.comparison->after != workspace_.document.loaded().game.project)
        return compare(earlierSideOf(*outcome.comparison));
    if (outcome.purpose == Reload && outcome.comparison->before != workspace_.document.loaded().game.project)
        return reload();
    if (outcome.purpose == Compare) {
        workspace_.navigator.tab = Tab::Changes;
        return workspace_.document.compare(std::move(outcome.comparison));
    }

    watcher_.emplace(std::move(*outcome.watchList), wake_);
    looker_.cancel();
    lookedFor_.clear();
    if (outcome.purpose != Reload)
        atOpening_ = beforeLastSave_ = outcome.document->game.project;
    if (outcome.purpose == Rest) {
        workspace_.fillIn(std::move(*outcome.document));
    } else if (outcome.purpose == Open) {
        held_.reset();
        reloadOwed_ = !outcome.document->game.project->isWhole();
        workspace_.open(std::move(*outcome.document));
        opened_(outcome.path);
    } else if (const auto sign = signOfHalfWriting(workspace_.document.project(), *outcome.document->game.project)) {
        workspace_.notices.show({Severity::Warning,
                                 fmt::format("Showing the last good export, since in the new one {}.", *sign),
                                 Notice::Offer::ShowHeldReload});
        held_ = std::move(outcome);
    } else {
        adopt(std::move(outcome));
    }
}

std::optional<std::string> signOfHalfWriting(const Project& good, const Project& fresh) {
    const auto isUnusable = [](const FileRecord& file) {
        return file.status == FileStatus::Broken || file.status == FileStatus::Missing;
    };
    for (const FileRecord& file : fresh.files) {
        const auto before = isUnusable(file) ? indexOf(good.files, &FileRecord::path, file.path) : std::nullopt;
        if (isUnusable(file) && (!before || !isUnusable(good.files[*before])))
            return fmt::format("{} is {}", file.path,
                               file.status == FileStatus::Missing ? "missing" : "incomplete or damaged");
    }
    return fresh.maps.empty() && !good.maps.empty() ? std::optional<std::string>("it has no map") : std::nullopt;
}

} // namespace tilescope
