#pragma once

#include "panels/state/map_view.hpp"
#include "panels/state/selection.hpp"

namespace tilescope {

enum class Tab { Findings, Animation, Physics, Tileset, Changes, Files, Play, Reach, Rules, Table, Notes };

/// Selects things, and brings the map and the tabs to what was selected.
class Navigator {
public:
    /// What the user has come to, as items of one project.
    struct Bookmark {
        std::optional<Item> selected, animated, tileset;
    };

    Navigator(const OpenDocument& document, MapView& view) : document_(document), view_(view) {}

    /// Also brings up the item's clip or tileset.
    void select(const Item& item, std::optional<Source> focus = std::nullopt);
    /// Selects the item, and flies to it if it is on a map.
    void reveal(const Item& item, std::optional<Source> focus = std::nullopt);
    /// Also turns on the overlay that shows such a fault, and selects what must be mended.
    void reveal(Code code, const Occurrence& occurrence);
    void goBack();
    void goForward();

    // What the Animation and Tileset panels show.
    const std::shared_ptr<const Clip>& clip() const { return clip_; }
    const std::optional<Item>& clipOwner() const { return clipOwner_; }
    /// The clip, if it is itself selected and in the Animation panel.
    std::optional<ClipRef> openClip() const;
    std::size_t tileset() const { return tileset_; }

    /// The shown scene, with the outline of the selection among its marks.
    Scene sceneWithSelection() const;

    /// Finds the same things in another load of the project.
    Bookmark bookmarkIn(const Project& other) const;
    /// Forgets the history. The bookmark must be for the open project.
    void restart(const Bookmark& bookmark);

    Selection selection;
    /// The place of the finding that was last revealed, with what was selected for it.
    std::optional<std::pair<Item, Vec2>> spot;
    Tab tab = Tab::Findings;

private:
    void follow(const Item& item);

    const OpenDocument& document_;
    MapView& view_;
    std::shared_ptr<const Clip> clip_;
    std::optional<Item> clipOwner_;
    std::size_t tileset_ = 0;
};

} // namespace tilescope
