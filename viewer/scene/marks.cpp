#include "viewer/scene/marks.hpp"

#include "viewer/paint/palette.hpp"

namespace tilescope {

namespace {

void addFollowers(const Change& change, std::vector<Marks::Mark>& marks) {
    for (const Change& follower : change.folded) {
        if (!follower.area.empty())
            marks.push_back(
                {*follower.mapIndex, std::nullopt, follower.area, palette::of(follower.type).faded(0.25F), false});
        addFollowers(follower, marks);
    }
}

} // namespace

Marks::Marks(std::vector<Mark> marks) : marks_(std::move(marks)) {
    for (std::size_t index = 0; index < marks_.size(); ++index)
        groups_[{marks_[index].map, marks_[index].layer}].first.push_back(index);
    for (auto& [owner, group] : groups_) {
        std::vector<Rect> areas;
        areas.reserve(group.first.size());
        for (const std::size_t index : group.first)
            areas.push_back(marks_[index].area);
        group.second = RectIndex(areas);
    }
}

Marks Marks::ofChanges(std::span<const Change> changes, std::span<const std::pair<std::size_t, Rect>> reshaped) {
    std::vector<Mark> marks;
    for (const auto& [map, area] : reshaped)
        marks.push_back({map, std::nullopt, area, palette::orange});
    for (const Change& change : changes) {
        addFollowers(change, marks);
        if (change.mapIndex && !change.oldArea.empty())
            marks.push_back({*change.mapIndex, std::nullopt, change.oldArea, palette::of(change.type).faded(0.4F)});
        if (change.mapIndex && !change.area.empty())
            marks.push_back({*change.mapIndex, std::nullopt, change.area, palette::of(change.type),
                             !change.item || !std::holds_alternative<NodeRef>(*change.item)});
    }
    return Marks(std::move(marks));
}

Marks Marks::ofTiles(const Project& project, std::span<const TileRef> tiles) {
    std::vector<Mark> marks;
    for (const TileRef& tile : tiles)
        marks.push_back({tile.map, tile.layer, tileBounds(kindOf(project, tile), tile.spot.corner), palette::yellow});
    return Marks(std::move(marks));
}

void Marks::draw(Painter& painter, const Scene& scene) const {
    const double smallest = painter.viewport().units(3);
    for (const auto& [owner, group] : groups_) {
        if (owner.first != scene.mapIndex)
            continue;
        const Transform place = scene.placementOf(owner.second);
        for (const std::size_t position : group.second.meeting(place.inverse()(painter.viewport().visible(3)))) {
            const Mark& mark = marks_[group.first[position]];
            const Rect area = place(mark.area);
            if (std::max(area.size().x, area.size().y) < 2 * smallest) {
                painter.fill(Rect::around(area.centre(), smallest / 2), mark.color);
            } else {
                if (mark.tinted)
                    painter.fill(area, mark.color.faded(0.2F));
                painter.outline(area, mark.color, 2);
            }
        }
    }
}

Rect Marks::boundsOn(std::size_t map) const {
    Rect bounds;
    for (const Mark& mark : marks_)
        if (mark.map == map)
            bounds.include(mark.area);
    return bounds;
}

void drawFindings(Painter& painter, const Scene& scene, std::span<const Finding> findings) {
    for (const Severity severity : {Severity::Warning, Severity::Error}) {
        for (const Finding& finding : findings) {
            for (const Occurrence& occurrence :
                 finding.severity == severity ? std::span(finding.occurrences) : std::span<const Occurrence>{}) {
                if (!occurrence.place || occurrence.place->map != scene.mapIndex)
                    continue;
                // A disc for an error and a ring for a warning, so that colour is not the only cue.
                painter.disc(occurrence.place->at, 5.5, palette::shade);
                painter.disc(occurrence.place->at, 4, palette::of(severity));
                if (severity == Severity::Warning)
                    painter.disc(occurrence.place->at, 1.8, palette::shade);
            }
        }
    }
}

} // namespace tilescope
