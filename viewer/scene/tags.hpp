#pragma once

#include "viewer/paint/painter.hpp"

namespace tilescope {

/// Lays the texts of marks out on plates that keep clear of each other, and of what the marks point at. Where a plate
/// goes does not depend on how a picture is cut into parts. In map pixels.
class Tags {
public:
    struct Tag {
        Rect plate;
        std::vector<std::string> lines;
        Color color;
    };

    /// Where a plate may go: with the point `pivot` of itself, in fractions of its size, at `at`.
    struct Spot {
        Vec2 at, pivot;
    };

    /// Plates stay within `ground` if they can, since a picture of a whole map ends there.
    Tags(Painter& painter, const Rect& ground) : painter_(painter), ground_(ground) {}

    /// For the plates that are added after this.
    void keepClear(const Rect& area) { taken_.push_back(area); }
    /// Takes the first of the spots that is free, or else the one that hides least. Returns that.
    Spot add(std::string_view text, Color color, std::span<const Spot> spots);

    const std::vector<Tag>& all() const { return tags_; }
    /// They are opaque, so this comes after all lines.
    void draw() const;

private:
    Painter& painter_;
    Rect ground_;
    std::vector<Rect> taken_;
    std::vector<Tag> tags_;
};

} // namespace tilescope
