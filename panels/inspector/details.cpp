#include "panels/inspector/details.hpp"

#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/inspect/fields.hpp"
#include "model/inspect/refs.hpp"

#include <fmt/core.h>

namespace tilescope {

void Details::preview(const Rect& content, const std::function<void()>& paint, double heightEm) {
    if (!content.empty())
        state.preview.show(document.painter(), {ui::room().x, ui::em(heightEm)}, content, paint);
}

void Details::paintColliders(std::span<const Collider> colliders, const Transform& place) {
    for (const Collider& collider : colliders)
        document.renderer().colliders().drawOne(document.painter(), collider, place, palette::ofGroup(collider.group));
}

void Details::link(const Item& item, std::string_view text) {
    if (ui::link(text.empty() ? describe(project(), item).name : std::string(text)))
        navigator.reveal(item);
}

void Details::linkField(ui::Fields& fields, std::string_view name, const Item& item) {
    if (fields.next(name))
        link(item);
}

void Details::properties(const Item& item) {
    if (const std::vector<ResolvedProperty> resolved = propertiesOf(project(), item); !resolved.empty()) {
        ui::section("Properties");
        drawPropertyTable(*this, item, mapOf(item).value_or(view.scene.mapIndex), resolved);
    }
    if (const Properties* extras = describe(project(), item).extras; extras != nullptr && !extras->empty()) {
        ui::section("Also in the file");
        ui::Fields fields("extras");
        for (const Property& extra : *extras)
            fields.add(extra.name, textOf(extra.value));
    }
}

void Details::classField(ui::Fields& fields, const std::string& name) {
    if (const auto type = indexOf(project().types, &CustomType::name, name))
        linkField(fields, "Class", TypeRef{*type});
    else
        fields.add("Class", name);
}

std::string Details::groupName(const Collider& collider) const {
    return collider.group ? project().physics[*collider.group].name : "undefined layer";
}

void Details::colliderList(std::span<const Collider> colliders,
                           const std::function<std::optional<Item>(std::size_t)>& owner) {
    if (colliders.empty())
        return;
    ui::section("Colliders");
    const ui::Scope id = ui::withId(0);
    for (std::size_t index = 0; index < colliders.size(); ++index) {
        const Collider& collider = colliders[index];
        const std::string text =
            fmt::format("{}{}{}", collider.name.empty() ? "" : collider.name + ": ",
                        counted(collider.points.size(), "vertex", "vertices"), collider.oneWay ? ", one-way" : "");
        if (ui::row(index, {text, groupName(collider), false, ui::textColor, "■", palette::ofGroup(collider.group)}) &&
            owner)
            navigator.select(*owner(index));
    }
}

void Details::frames(const Look& look) {
    if (!look.clip)
        return;
    const std::span<const Key> keys = look.clip->frames();
    ui::section("Frames");
    ui::hint(fmt::format("{} in {} ms{}{}", counted(keys.size(), "frame"),
                         brief(look.clip->durationMs / clipRate(*look.clip, moment())),
                         look.clip->timing == ClipTiming::Assumed ? " (assumed)" : "",
                         look.staggerSeed ? ", starting at a frame that depends on the position" : ""));
    const bool isTrimmed = std::ranges::any_of(keys, [](const Key& key) { return key.trim != Vec2{0, 0}; });
    const ui::Scope id = ui::withId(1);
    ui::forVisibleRows(keys.size(), [&](std::size_t index) {
        const Key& key = keys[index];
        if (ui::row(index,
                    {fmt::format("{}   {}{}", index, rectText(key.piece.rect.rect()),
                                 isTrimmed ? ", trim " + ui::pair(key.trim) : ""),
                     brief(key.durationMs) + " ms", false, key.piece.offSheet() ? palette::vermilion : ui::textColor}))
            navigator.tab = Tab::Animation;
    });
}

void Details::entityList(std::string_view title, const std::vector<EntityRef>& entities) {
    constexpr double mostRows = 10;
    ui::section(fmt::format("{} ({})", title, entities.size()));
    if (entities.empty())
        return;
    const ui::Scope list = ui::child("entities", {0, std::min(static_cast<double>(entities.size()), mostRows) *
                                                         ImGui::GetTextLineHeightWithSpacing()});
    ui::forVisibleRows(entities.size(), [&](std::size_t index) {
        const EntityRef ref = entities[index];
        std::vector<std::string> detail{project().maps[ref.map].name};
        for (const ItemField& field : fieldsOf(project(), ref))
            if (field.overridden)
                detail.insert(detail.end() - 1, field.name + " = " + textOf(field.value));
        if (ui::row(index, {describe(project(), ref).name, join(detail, "  ·  "), false, ui::accentColor}))
            navigator.reveal(ref);
    });
}

void Details::referrers(const Item& item) {
    if (const auto& found = state.related.get({document.revision(), item}, [&] { return refsTo(project(), item); });
        !found.empty())
        entityList("Referred to by", found);
}

std::string flipsText(Flip flip) {
    std::vector<std::string> flips;
    for (const auto& [on, name] : {std::pair{flip.diagonal, "diagonal"}, {flip.x, "horizontal"}, {flip.y, "vertical"}})
        if (on)
            flips.emplace_back(name);
    return flips.empty() ? "none" : join(flips);
}

std::string rectText(const Rect& rect) {
    return fmt::format("{} at {}", ui::pair(rect.size(), " × "), ui::pair(rect.min));
}

} // namespace tilescope
