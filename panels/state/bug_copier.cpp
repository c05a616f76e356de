#include "panels/state/bug_copier.hpp"

#include "viewer/paint/palette.hpp"

namespace tilescope {

void BugCopier::start(std::variant<Sighting, Note> subject) {
    const Document& loaded = document_.loaded();
    const Presentation& shown = view_.scene.presentation;
    pending_ = std::async(std::launch::async, markdownOf,
                          Bug{std::move(subject),
                              loaded.game.project,
                              loaded.path,
                              loaded.sideFiles.rules,
                              {.overlays = shown.overlays, .background = shown.background.value_or(palette::canvas)},
                              host_.about().version,
                              platform::usualShell()});
}

std::optional<std::string> BugCopier::take() {
    if (!pending_.valid())
        return std::nullopt;
    host_.drawAgain();
    return pending_.wait_for(std::chrono::seconds(0)) == std::future_status::ready ? std::optional(pending_.get())
                                                                                   : std::nullopt;
}

} // namespace tilescope
