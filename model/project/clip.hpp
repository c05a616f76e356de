#pragma once

#include "model/geometry/transform.hpp"
#include "model/project/collider.hpp"

#include <memory>

namespace tilescope {

struct Anchor {
    std::string name;
    /// From the frame's top-left corner, before the key's flip.
    Vec2 position{0, 0};
};

struct Key {
    double timeMs = 0;
    /// How long a sprite key shows, or a tween runs.
    double durationMs = 0;
    Piece piece;
    /// Where the piece sits in the full frame.
    Vec2 trim{0, 0};
    /// Moves the whole frame, after the flip.
    Vec2 offset{0, 0};
    Flip flip;
    /// The name of an event or marker, or a tween's easing.
    std::string label;
    std::vector<Anchor> anchors;
    Source source;
};

enum class TrackKind { Sprite, Tween, Event, Marker };

struct Track {
    TrackKind kind = TrackKind::Sprite;
    std::string name;
    /// By time.
    std::vector<Key> keys;
};

struct Hitbox {
    std::string name;
    /// Positions among the clip's frames, both included.
    std::size_t firstFrame = 0, lastFrame = 0;
    std::vector<Collider> colliders;
    Source source;
};

enum class ClipTiming {
    Declared,
    /// The export gives no frame time; the keys are `assumedFrameMs` apart and `Moment::frameMs` replaces that.
    Assumed
};
constexpr double assumedFrameMs = 100;

/// For a clip that has a name in some file.
enum class ClipPlayer { Sprites, Tiles, StaggeredTiles };

/// How a piece that is not of the frame's size is shown.
enum class PieceFit { AsItIs, Stretched };

/// Every kind of animation: sprite clips, and what tiles and objects play.
struct Clip {
    std::string sheet;
    std::string name;
    Size frameSize{0, 0};
    double durationMs = 0;
    bool loop = true;
    ClipTiming timing = ClipTiming::Declared;
    ClipPlayer player = ClipPlayer::Sprites;
    PieceFit fit = PieceFit::AsItIs;
    /// Sprite tracks are drawn first to last.
    std::vector<Track> tracks;
    std::vector<Hitbox> hitboxes;
    Source source;

    /// "SHEET/CLIP"
    std::string fullName() const { return sheet + "/" + name; }
    /// The keys of the first sprite track.
    std::span<const Key> frames() const;
    /// Adds a key at the end of the first track, and lengthens the clip.
    Key& appendFrame(Piece piece, double frameMs, Source frameSource);
};

/// What a tile or a sprite shows.
struct Look {
    /// Of the full frame.
    Vec2 size{0, 0};
    /// Shown if there is no clip.
    Piece still;
    std::shared_ptr<const Clip> clip;
    /// Each placement starts at a frame of its own, which this number and its position select.
    std::optional<std::int64_t> staggerSeed;

    /// False if there is nothing to see at any time.
    bool drawable() const;
};

} // namespace tilescope
