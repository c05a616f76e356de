#include "model/inspect/pick.hpp"

#include "app/commands/commands.hpp"
#include "app/commands/common.hpp"
#include "app/commands/item_json.hpp"
#include "model/load/load.hpp"

namespace tilescope {

Exit runPick(const PickOptions& options, const Console& console) {
    const Vec2 point = parsePointOption("--at", options.at);
    const View view = options.view.view();
    const auto project = load(options.path, console);
    std::vector<Item> hits;
    std::optional<Scene> scene;
    if (!project->maps.empty() || view.map) {
        scene = resolveView(*project, view);
        hits = pick(*scene, point);
    }
    print(console.out, {{"hits", arrayOf(hits, [&](const Item& item) { return itemJson(*scene, item); })}});
    mentionErrors(*project, options.path, console);
    return Exit::Fine;
}

} // namespace tilescope
