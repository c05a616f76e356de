#pragma once

#include "model/reach/reach.hpp"
#include "viewer/scene/annotation.hpp"

namespace tilescope {

/// Shades where a character can go, and marks the targets, traps, falls and snags.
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

} // namespace tilescope
