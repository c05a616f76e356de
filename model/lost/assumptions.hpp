#pragma once

#include "model/lost/context.hpp"

// What the vendor's page leaves open, each guess in one place, so that one real export can correct it cheaply.
// docs/formats.md lists them for users. Faults in these shapes are warnings at most.
namespace tilescope::lost {

/// For a collider that names none.
constexpr std::int64_t defaultPhysicsLayer = 0;
/// Within one z index, entities lower on the screen are in front.
constexpr bool entitiesSortByY = true;

/// Reads channels from 0 to 255; `settleTintRange` corrects that once the whole export is known.
Color readTint(const Field& field);
/// If no tint of the export has a colour channel above 1, colours run from 0 to 1. Likewise, and separately, alpha.
void settleTintRange(Project& project);

Blend readBlend(const Field& field);
/// {x, y, width, height}
std::optional<PixelRect> readRect(const Field& field);
/// {x, y}, or one number for both.
Vec2 readScale(const Field& field);
/// Fractions of the full frame.
Vec2 readOrigin(const Field& field);
/// The nodes of a path are absolute, and follow the point itself.
std::vector<Vec2> readPath(const Field& nodes, Vec2 start);
/// Each value is an id, null, an object with an id, or an array of those.
std::vector<Reference> readRefs(const Field& field);
/// An array of declarations, or the older object of strings.
std::vector<PropertyDeclaration> readDeclarations(const Field& field);
/// With or without "tex_"; nothing for a source that is absent, null or 0.
std::optional<Id> readSourceId(const Field& field);

/// An array of {x, y, durationMs} under `frames`, `animation` or `animation.frames`, which loops.
std::shared_ptr<const Clip> readTileFrames(const Field& tile, const Tileset& tileset, PixelRect rect);
/// Each `<image>_frame<N>.png` is the whole sheet, and they play in the order of N.
std::vector<const Image*> readTilesetFrames(Context& context, const Field& imagePath);

} // namespace tilescope::lost
