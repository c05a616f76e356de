#include "app/commands/commands.hpp"
#include "app/commands/json_output.hpp"
#include "model/base/error.hpp"

#include <fmt/core.h>

namespace tilescope {

Exit runTileId(const TileIdOptions& options, const Console& console) {
    const auto id = parseTileId(options.id);
    if (!id)
        throw Error(
            fmt::format("\"{}\" is not a tile id; give a 64-bit whole number, in decimal or after 0x", options.id));
    const LostTileId fields = LostTileId::decode(*id);
    if (fields.reserved != 0)
        throw Error(fmt::format("\"{}\" is not a tile id, since it has bits above the 48 that those use; it may be an "
                                "entity's or a tileset's",
                                options.id));
    print(console.out, {{"x", fields.x},
                        {"y", fields.y},
                        {"tileset", fields.order},
                        {"flipX", fields.flipX},
                        {"flipY", fields.flipY},
                        {"id", std::to_string(*id)},
                        {"hex", fmt::format("{:#014x}", *id)},
                        {"empty", *id == 0}});
    return Exit::Fine;
}

} // namespace tilescope
