#include "model/inspect/pick.hpp"

#include "app/commands/commands.hpp"
#include "app/commands/common.hpp"
#include "app/commands/item_json.hpp"
#include "app/commands/printing.hpp"
#include "model/load/load.hpp"

namespace tilescope {

Exit runPick(const PickOptions& options, const Console& console) {
    const Vec2 point = parsePointOption("--at", options.at);
    const View view = options.view.view();
    const Game game = load(options.path, options.sideFiles, console, mapsShownBy(view));
    const auto& project = game.project;
    if (options.output)
        refuseToOverwrite(*options.output, game, options.path);
    std::vector<Item> hits;
    std::optional<Scene> scene;
    if (!project->maps.empty() || view.map) {
        scene = resolveView(*project, view);
        hits = pick(*scene, point);
    }
    const RuleMatcher matcher(*project, *game.rules);
    const auto hitJson = [&](const Item& item) {
        Json hit = itemJson(*scene, item);
        addRoles(hit, matcher, item);
        return hit;
    };
    const Json json{{"hits", arrayOf(hits, hitJson)}};
    printTo(options.output, console, [&](const Console& to) { print(to.out, json); });
    mentionErrors(game, options.path, console);
    return Exit::Fine;
}

} // namespace tilescope
