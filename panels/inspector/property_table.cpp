#include "model/base/text.hpp"
#include "model/inspect/refs.hpp"
#include "panels/inspector/details.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

std::string shown(const Value& value) {
    if (value == Value{})
        return "none";
    if (const auto* list = std::get_if<List>(&value)) {
        std::vector<std::string> items;
        for (const Value& item : list->items)
            items.push_back(std::holds_alternative<List>(item) ? textOf(item) : shown(item));
        return items.empty() ? "none" : join(items);
    }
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

/// A member to a line, and those of a class within it indented.
void drawMembers(const Record& record, Color color, int depth = 0) {
    if (record.members.empty() && depth == 0)
        ui::text("no members", ui::dimColor);
    for (const Property& member : record.members) {
        const auto* inner = std::get_if<Record>(&member.value);
        ui::wrapped(std::string(2 * static_cast<std::size_t>(depth), ' ') + member.name + ": " +
                        (inner != nullptr ? "" : shown(member.value)),
                    color);
        if (inner != nullptr)
            drawMembers(*inner, color, depth + 1);
    }
}

/// Which level gave the value, as a link to its line if that is known.
void drawOrigin(Details& details, const Item& owner, const ResolvedProperty& property, bool layered) {
    const std::string_view origin = nameOf(details.project(), property.origin);
    if (property.typing != nullptr) {
        if (ui::link(origin))
            details.navigator.select(owner, property.typing->source);
        ui::tooltip("Show where " + property.typing->source.file + " says so");
    } else if (property.overridesDeclaration) {
        ui::text("override", palette::orange.faded(0.8F));
    } else if (layered && property.origin != PropertyOrigin::Definition && property.fault == PropertyFault::None) {
        ui::text(origin, ui::dimColor);
    }
}

void drawValue(Details& details, std::size_t map, const ResolvedProperty& property) {
    const Color color = property.overridden() ? palette::orange : ui::textColor;
    if (property.fault != PropertyFault::None) {
        ui::wrapped(shown(property.value),
                    palette::of(property.fault == PropertyFault::Undeclared ? Severity::Warning : Severity::Error));
        ui::hint(property.reason);
        return drawTargets(details, map, property);
    }
    if (const auto* record = std::get_if<Record>(&property.value))
        drawMembers(*record, color);
    if (!property.targets.empty() || property.type == PropertyType::Class ||
        std::holds_alternative<Record>(property.value))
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

void drawPropertyTable(Details& details, const Item& owner, std::size_t map,
                       std::span<const ResolvedProperty> properties) {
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
        ui::fitted(property.typing != nullptr && !property.typing->custom.empty() ? property.typing->custom
                                                                                  : nameOf(property.type),
                   ui::dimColor);
        if (property.typing != nullptr && !property.typing->constraints.empty())
            ui::hint(property.typing->constraints);
        ImGui::TableNextColumn();
        drawValue(details, map, property);
        drawOrigin(details, owner, property, layered);
        ImGui::TableNextColumn();
        if (property.fallback)
            ui::fitted(shown(*property.fallback), ui::dimColor);
    }
}

} // namespace tilescope
