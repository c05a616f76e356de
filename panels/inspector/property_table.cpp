#include "model/base/text.hpp"
#include "model/inspect/refs.hpp"
#include "panels/inspector/details.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

std::string shown(const Value& value) {
    if (value == Value{})
        return "none";
    return value == Value{""} ? "\"\"" : textOf(value);
}

void drawTargets(Details& details, std::size_t map, const ResolvedProperty& property) {
    for (const Id& id : property.targets) {
        if (const auto target = resolveRef(details.project(), map, id))
            details.link(*target);
        else
            ui::wrapped(id + " (nothing has this id)", palette::of(Severity::Warning));
    }
}

void drawValue(Details& details, std::size_t map, const ResolvedProperty& property) {
    const Color color = property.overridden() ? palette::orange : ui::textColor;
    if (property.fault != PropertyFault::None) {
        ui::wrapped(shown(property.value),
                    palette::of(property.fault == PropertyFault::Undeclared ? Severity::Warning : Severity::Error));
        return ui::hint(property.reason);
    }
    if (!property.targets.empty())
        return drawTargets(details, map, property);
    if (const auto* flag = std::get_if<bool>(&property.value)) {
        bool copy = *flag; // inputs are never changed
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2{0, 0});
        ImGui::Checkbox("##value", &copy);
        ImGui::PopStyleVar();
        ImGui::SameLine();
    } else if (const auto swatch =
                   property.type == PropertyType::Color ? parseColor(textOf(property.value)) : std::nullopt) {
        ui::swatch(*swatch);
        return ui::fitted(shown(property.value), color);
    }
    ui::wrapped(shown(property.value), color);
    if (property.type == PropertyType::Enum)
        ui::hint("of " + join(property.options));
}

} // namespace

void drawPropertyTable(Details& details, std::size_t map, std::span<const ResolvedProperty> properties) {
    const ui::Scope table =
        ui::table("properties", 3, ImGuiTableFlags_RowBg | ImGuiTableFlags_Resizable | ImGuiTableFlags_PadOuterX);
    if (!table)
        return;
    ImGui::TableSetupColumn("Name, type", ImGuiTableColumnFlags_WidthStretch, 1);
    ImGui::TableSetupColumn("Value, from", ImGuiTableColumnFlags_WidthStretch, 1.3F);
    ImGui::TableSetupColumn("Default", ImGuiTableColumnFlags_WidthStretch, 0.9F);
    ImGui::TableHeadersRow();
    const bool layered = std::ranges::any_of(
        properties, [](const ResolvedProperty& p) { return p.fallback || p.origin != PropertyOrigin::Placement; });
    for (const ResolvedProperty& property : properties) {
        const ui::Scope id = ui::withId(&property - properties.data());
        ImGui::TableNextColumn();
        if (property.overridden())
            ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg0, ui::packed(palette::orange.faded(0.1F)));
        ui::fitted(property.name);
        ui::fitted(nameOf(property.type), ui::dimColor);
        ImGui::TableNextColumn();
        drawValue(details, map, property);
        if (details.project().format.declaresEntities && property.overridden())
            ui::text("override", palette::orange.faded(0.8F));
        else if (layered && property.origin != PropertyOrigin::Definition && property.fault == PropertyFault::None)
            ui::text(nameOf(property.origin), ui::dimColor);
        ImGui::TableNextColumn();
        if (property.fallback)
            ui::fitted(shown(*property.fallback), ui::dimColor);
    }
}

} // namespace tilescope
