#pragma once

#include "model/reach/reach_text.hpp"
#include "viewer/scene/annotation.hpp"

namespace tilescope {

/// Shades where a character can go, and marks its start and all that the search found.
class ReachPicture final : public Annotation {
public:
    explicit ReachPicture(std::shared_ptr<const Reach> reach) : reach_(std::move(reach)) {}

    void draw(Painter& painter, const Scene& scene) const override;

private:
    std::shared_ptr<const Reach> reach_;
};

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
