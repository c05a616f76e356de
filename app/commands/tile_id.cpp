#include "app/commands/commands.hpp"
#include "app/commands/json_output.hpp"
#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/load/readers.hpp"

#include <fmt/core.h>

namespace tilescope {

Exit runTileId(const TileIdOptions& options, const Console& console) {
    const auto id = parseTileId(options.id);
    if (!id)
        throw Error(
            fmt::format("\"{}\" is not a tile id; give a 64-bit whole number, in decimal or after 0x", options.id));
    const std::vector<Reader> readers = allReaders();
    const auto packs = [&](const Reader& reader) {
        return reader.format.id == options.format && !reader.format.tileNumbers.bits.empty();
    };
    const auto index = indexWhere(readers, packs);
    if (!index)
        throw Error(fmt::format("--format: \"{}\" is no format that packs its tile ids", options.format));
    const Format::TileNumbers& numbers = readers[*index].format.tileNumbers;
    if (!numbers.holds(*id))
        throw Error(fmt::format("\"{}\" is not a tile id, since it has bits above the {} that those use; it may be an "
                                "entity's or a tileset's",
                                options.id, numbers.bitCount()));
    Json json;
    for (const BitField& field : numbers.bits)
        json[std::string(field.key)] = field.count == 1 ? Json(field.in(*id) != 0) : Json(field.in(*id));
    json["id"] = std::to_string(*id);
    json["hex"] = numbers.hex(*id);
    json["empty"] = *id == 0;
    print(console.out, json);
    return Exit::Fine;
}

} // namespace tilescope
