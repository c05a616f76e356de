#pragma once

#include "model/ldtk/values.hpp"
#include "model/reading/reading.hpp"

#include <map>

namespace tilescope::ldtk {

/// Follows a path from the project's folder to an image of any kind that LDtk takes. Null if that fails.
const Image* imageAt(Reading& reading, const Field& path, std::string_view folder);

/// A rectangle of any size on a tileset.
struct SheetRect {
    /// Into `Project::tilesets`; nothing if it names one that does not exist.
    std::optional<std::size_t> tileset;
    PixelRect rect;
};

/// Puts a project's tilesets into the `Project`, and finds pieces of them.
class Sheets {
public:
    Sheets(Reading& reading, const Field& tilesets, std::string_view folder);

    /// Into `Project::tilesets`.
    std::optional<std::size_t> find(std::optional<Uid> uid) const;
    /// A rectangle that hangs over the image's edge is filled with the pixels of that edge, as LDtk draws it.
    Piece pieceOf(std::size_t tileset, const PixelRect& rect);
    /// Reads a tile rectangle of any version; nothing if it is absent or null. A missing tileset is reported for
    /// `owner`, as in "entity Door".
    std::optional<SheetRect> rectIn(const Field& field, std::string_view owner,
                                    std::optional<Severity> severity = std::nullopt) const;
    const Tileset& operator[](std::size_t tileset) const { return reading_.project().tilesets[tileset]; }

private:
    Tileset read(const Field& field, std::string_view folder);

    Reading& reading_;
    std::map<Uid, std::size_t> byUid_;
    std::shared_ptr<const Image> placeholders_;
};

} // namespace tilescope::ldtk
