#pragma once

#include "model/inspect/properties.hpp"
#include "panels/state/clock.hpp"
#include "panels/state/highlights.hpp"
#include "panels/state/memo.hpp"
#include "panels/state/navigator.hpp"
#include "panels/tools/toolbox.hpp"
#include "panels/ui/preview.hpp"
#include "panels/ui/widgets.hpp"

namespace tilescope {

/// What the Inspector keeps between frames.
struct DetailState {
    ui::Preview preview;
    /// What refers to the selection, or its instances.
    Memo<std::pair<std::uint64_t, Item>, std::vector<EntityRef>> related;
    Memo<std::pair<std::uint64_t, std::size_t>, std::map<PixelRect, std::size_t>> useCounts;
    std::vector<double> presetBurstsMs;
    /// The selected emitter with values that the user is trying out.
    struct Trial {
        std::pair<std::uint64_t, Item> of;
        ParticlePreset preset;
    };
    std::optional<Trial> trial;
};

/// The pieces that the Inspector's pages are made of.
struct Details {
    const OpenDocument& document;
    MapView& view;
    Navigator& navigator;
    Clock& clock;
    Highlights& highlights;
    Toolbox& tools;
    DetailState state;

    const Project& project() const { return document.project(); }
    Painter& painter() const { return document.painter(); }
    Moment moment() const { return clock.moment(); }

    /// Once to a page.
    void preview(const Rect& content, const std::function<void()>& paint, double heightEm = 7);
    void paintColliders(std::span<const Collider> colliders, const Transform& place = {});
    void link(const Item& item, std::string_view text = {});
    void linkField(ui::Fields& fields, std::string_view name, const Item& item);
    /// And after them whatever else its file says of it.
    void properties(const Item& item);
    /// The class, as a link if the project defines it.
    void classField(ui::Fields& fields, const std::string& name);
    /// One line for each, which selects it if `owner` gives its ref.
    void colliderList(std::span<const Collider> colliders,
                      const std::function<std::optional<Item>(std::size_t)>& owner = nullptr);
    void frames(const Look& look);
    void referrers(const Item& item);
    void entityList(std::string_view title, const std::vector<EntityRef>& entities);
    std::string groupName(const Collider& collider) const;
};

/// The table of name, type, default, override and effective value.
void drawPropertyTable(Details& details, const Item& owner, std::size_t map,
                       std::span<const ResolvedProperty> properties);
/// A packed tile number in decimal, in hex and as coloured bit fields.
void drawTileId(const Format& format, std::uint64_t id);

/// The page of a kind of item that has none of its own.
template <class Ref>
void drawDetails(Details& details, const Ref& ref) {
    {
        const Description description = describe(details.project(), ref);
        ui::Fields fields("item");
        fields.add("Id", description.id);
        fields.add("Type", description.type);
    }
    details.properties(ref);
}
void drawDetails(Details& details, const TileRef& ref);
void drawDetails(Details& details, const CellRef& ref);
void drawDetails(Details& details, const SheetTileRef& ref);
void drawDetails(Details& details, const TilesetRef& ref);
void drawDetails(Details& details, const EntityRef& ref);
void drawDetails(Details& details, const DefinitionRef& ref);
void drawDetails(Details& details, const ColliderRef& ref);
void drawDetails(Details& details, const CharacterRef& ref);
void drawDetails(Details& details, const ShapeFileRef& ref);
void drawDetails(Details& details, const NodeRef& ref);
void drawDetails(Details& details, const PresetRef& ref);
void drawDetails(Details& details, const MapRef& ref);
void drawDetails(Details& details, const LayerRef& ref);
void drawDetails(Details& details, const WorldRef& ref);
void drawDetails(Details& details, const PictureRef& ref);
void drawDetails(Details& details, const PointRef& ref);
void drawDetails(Details& details, const ClipRef& ref);
void drawDetails(Details& details, const FileRef& ref);

std::string flipsText(Flip flip);
/// "16 × 16 at 32, 0"
std::string rectText(const Rect& rect);

} // namespace tilescope
