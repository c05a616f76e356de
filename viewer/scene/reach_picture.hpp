#pragma once

#include "model/reach/reach_changes.hpp"
#include "viewer/scene/annotation.hpp"

namespace tilescope {

/// Shades where a character can go, and marks its start and all that the search found.
class ReachPicture final : public Annotation {
public:
    explicit ReachPicture(std::shared_ptr<const Reach> reach, ReachChanges changes = {})
        : reach_(std::move(reach)), changes_(std::move(changes)) {}

    void draw(Painter& painter, const Scene& scene) const override;

private:
    // These draw in the pixels of that map.
    void drawRoom(Painter& painter, const Map& map, const Reach::Room& room) const;
    void drawResults(Painter& painter, std::size_t map) const;
    void drawChanges(Painter& painter, std::size_t map) const;

    std::shared_ptr<const Reach> reach_;
    ReachChanges changes_;
};

/// Of the rooms that open up together.
Color colorOfStage(std::size_t stage);
Color colorOf(const Reach::Milestone& milestone);
Color colorOf(ReachLine::Kind kind);
/// So that colour is not the only cue.
std::string_view symbolOf(ReachLine::Kind kind);

/// A mark of the picture, and what it means.
struct ReachKey {
    /// Empty for the shading.
    std::string_view symbol;
    Color color;
    std::string_view meaning;
};
/// Of the marks that this picture has.
std::vector<ReachKey> legendOf(const Reach& reach);
/// A disc with its symbol, of the same size at any zoom.
void drawKey(Painter& painter, Vec2 at, const ReachKey& key);

} // namespace tilescope
