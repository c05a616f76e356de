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
    const auto project = load(options.path, console, mapsShownBy(view));
    if (options.output)
        refuseToOverwrite(*options.output, *project, options.path);
    std::vector<Item> hits;
    std::optional<Scene> scene;
    if (!project->maps.empty() || view.map) {
        scene = resolveView(*project, view);
        hits = pick(*scene, point);
    }
    const Json json{{"hits", arrayOf(hits, [&](const Item& item) { return itemJson(*scene, item); })}};
    printTo(options.output, console, [&](const Console& to) { print(to.out, json); });
    mentionErrors(*project, options.path, console);
    return Exit::Fine;
}

} // namespace tilescope
