#include "panels/ui/widgets.hpp"

#include "model/base/text.hpp"
#include "model/base/unicode.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

namespace tilescope::ui {
namespace {

/// No line shows more than this; measuring a longer one would only cost time.
constexpr std::size_t longestLine = 600;

void unformatted(std::string_view text) {
    Fonts::want(text);
    ImGui::TextUnformatted(text.empty() ? "" : text.data(), text.empty() ? nullptr : text.data() + text.size());
}

} // namespace

Scope withId(std::size_t id) {
    ImGui::PushID(static_cast<int>(id));
    return Scope(ImGui::PopID);
}

Scope withFace(Face face) {
    pushFont(ImGui::GetIO().Fonts->Fonts[static_cast<int>(face)]);
    return Scope(ImGui::PopFont);
}

Scope withText(Color color) {
    ImGui::PushStyleColor(ImGuiCol_Text, toVec4(color));
    return Scope([] { ImGui::PopStyleColor(); });
}

Scope disabledIf(bool disabled) {
    ImGui::BeginDisabled(disabled);
    return Scope(ImGui::EndDisabled);
}

Scope child(const char* id, Vec2 size, ImGuiWindowFlags flags) {
    return Scope(ImGui::EndChild, ImGui::BeginChild(id, toImVec(size), {}, flags));
}

Scope paddedChild(const char* id, Vec2 size, ImGuiWindowFlags flags) {
    return Scope(ImGui::EndChild, beginPaddedChild(id, toImVec(size), flags));
}

Scope card(const char* id, const Rect& area, ImGuiWindowFlags flags) {
    ImGui::SetCursorScreenPos(toImVec(area.min));
    // Dear ImGui draws a child's background with its parent, which would put it under the map, so it gets its own.
    ImGui::BeginChild(ImGui::GetID(id), toImVec(area.size()), {}, ImGuiWindowFlags_NoScrollbar);
    ImGui::PushStyleColor(ImGuiCol_ChildBg, toVec4(panelColor.faded(0.95F)));
    ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, em(0.35));
    const bool open = beginPaddedChild(id, toImVec(area.size()), flags);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    return Scope(
        [] {
            ImGui::EndChild();
            ImGui::EndChild();
        },
        open);
}

Scope table(const char* id, int columns, ImGuiTableFlags flags) {
    return opened(ImGui::BeginTable(id, columns, flags), ImGui::EndTable);
}

Scope dialog(const char* title, Vec2 size, bool shown) {
    if (shown && !ImGui::IsPopupOpen(title))
        ImGui::OpenPopup(title);
    const Vec2 display = toVec(ImGui::GetIO().DisplaySize);
    ImGui::SetNextWindowPos(toImVec(display / 2.0), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize(toImVec({std::min(size.x, display.x - em()), std::min(size.y, display.y - em())}));
    const bool open = ImGui::BeginPopupModal(title, nullptr, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
    if (open && !shown)
        ImGui::CloseCurrentPopup();
    return Scope(open ? ImGui::EndPopup : nullptr, open && shown);
}

Vec2 textSize(std::string_view text) {
    return text.empty() ? Vec2{0, em()} : toVec(ImGui::CalcTextSize(text.data(), text.data() + text.size()));
}

void text(std::string_view text, Color color) {
    const Scope colored = withText(color);
    unformatted(text);
}

void wrapped(std::string_view text, Color color) {
    ImGui::PushTextWrapPos(0);
    ui::text(text, color);
    ImGui::PopTextWrapPos();
}

void heading(std::string_view text) {
    const Scope face = withFace(Face::Heading);
    wrapped(text);
}

void section(std::string_view title) {
    ImGui::Dummy({0, em(0.15)});
    ImGui::Separator();
    heading(title);
}

void hint(std::string_view text) {
    wrapped(text, dimColor);
}

void showTooltip(std::string_view text) {
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(em(28));
    unformatted(text);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

void tooltip(std::string_view text) {
    if (!text.empty() && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled))
        showTooltip(text);
}

bool drawText(Vec2 corner, double width, std::string_view text, Color color) {
    std::string line = oneLine(text.substr(0, longestLine));
    Fonts::want(line);
    const bool cut = textSize(line).x > width + 1;
    if (cut) {
        const char* end = nullptr;
        ImGui::GetFont()->CalcTextSizeA(em(), static_cast<float>(std::max(1.0, width - textSize("…").x)), 0,
                                        line.data(), line.data() + line.size(), &end);
        line.resize(end - line.data());
        line += "…";
    }
    ImGui::GetWindowDrawList()->AddText(toImVec(floored(corner)), packed(color.faded(ImGui::GetStyle().Alpha)),
                                        line.data(), line.data() + line.size());
    return cut;
}

void fitted(std::string_view text, Color color) {
    const double width = room().x;
    unformatted(""); // takes the line's baseline, which a framed widget may have lowered
    ImGui::SameLine(0, 0);
    const Vec2 corner = lastItemArea().min;
    ImGui::Dummy(toImVec({std::max(1.0, std::min(width, textSize(text).x)), em()}));
    if (drawText(corner, width, text, color))
        tooltip(text);
}

void fillRect(const Rect& area, Color color, double rounding) {
    ImGui::GetWindowDrawList()->AddRectFilled(toImVec(area.min), toImVec(area.max), packed(color),
                                              static_cast<float>(rounding));
}

void swatch(Color color) {
    unformatted("");
    ImGui::SameLine(0, 0);
    fillRect(Rect::at(lastItemArea().min + Vec2{0, em(0.12)}, Vec2{em(0.8)}), color, em(0.15));
    ImGui::Dummy({em(0.8), em()});
    ImGui::SameLine();
}

bool row(std::size_t id, const Row& content) {
    const Scope unique = withId(id);
    Vec2 corner = cursor();
    double width = room().x;
    const bool clicked = ImGui::Selectable("##row", content.selected);
    if (!content.badge.empty()) {
        drawText(corner, width, content.badge, content.badgeColor);
        const double indent = std::max<double>(em(1.2), textSize(content.badge).x + em(0.4));
        corner.x += indent;
        width -= indent;
    }
    // The detail gets what the text leaves, and a third of the line at least.
    const double detailWidth =
        std::min(textSize(content.detail).x, std::max(width / 3, width - textSize(content.text).x - em(0.6)));
    bool cut = drawText(corner + Vec2{width - detailWidth, 0}, detailWidth, content.detail, dimColor);
    cut = drawText(corner, width - (content.detail.empty() ? 0 : detailWidth + em(0.5)), content.text, content.color) ||
          cut;
    if (cut && content.hasTooltip)
        tooltip(std::string(content.text).append(content.detail.empty() ? "" : "\n").append(content.detail));
    return clicked;
}

bool closeMenus() {
    if (!ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup))
        return false;
    ImGui::ClosePopupToLevel(0, true);
    return true;
}

void forVisibleRows(std::size_t count, const std::function<void(std::size_t)>& draw) {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count));
    while (clipper.Step())
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index)
            draw(index);
}

bool link(std::string_view text) {
    fitted(text, accentColor);
    if (ImGui::IsItemHovered()) {
        const Rect area = lastItemArea();
        fillRect({{area.min.x, area.max.y - 1}, area.max}, accentColor);
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }
    return ImGui::IsItemClicked();
}

bool toggle(const char* label, bool on, std::string_view help) {
    ImGui::PushStyleColor(ImGuiCol_Button, toVec4(on ? accentColor.faded(0.32F) : palette::transparent));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, toVec4(accentColor.faded(on ? 0.42F : 0.16F)));
    const bool clicked = button(label, help);
    ImGui::PopStyleColor(2);
    return clicked;
}

bool button(const char* label, std::string_view help, bool enabled) {
    ImGui::BeginDisabled(!enabled);
    const bool clicked = ImGui::Button(label);
    ImGui::EndDisabled();
    tooltip(help);
    return clicked;
}

void copyButton(const char* label, const std::string& content) {
    if (ImGui::SmallButton(label))
        ImGui::SetClipboardText(content.c_str());
}

std::optional<std::size_t> choice(const char* id, double width, std::optional<std::size_t> current, std::size_t count,
                                  const std::function<std::string(std::size_t)>& nameOf) {
    const Vec2 padding = toVec(ImGui::GetStyle().FramePadding);
    const Vec2 corner = cursor() + padding;
    std::optional<std::size_t> chosen;
    ImGui::SetNextItemWidth(static_cast<float>(width));
    ImGui::SetNextWindowSizeConstraints({std::max(static_cast<float>(width), em(14)), 0}, {em(40), em(24)});
    if (const Scope list = opened(ImGui::BeginCombo(id, ""), ImGui::EndCombo))
        forVisibleRows(count, [&](std::size_t index) {
            if (row(index, {.text = nameOf(index), .selected = index == current}))
                chosen = index;
        });
    drawText(corner, width - padding.x - ImGui::GetFrameHeight(),
             current && *current < count ? nameOf(*current) : "Choose…", current ? textColor : dimColor);
    return chosen;
}

bool textInput(const char* id, const char* hint, std::string& content, double width, ImGuiInputTextFlags flags) {
    ImGui::SetNextItemWidth(static_cast<float>(width));
    Fonts::want(content);
    return ImGui::InputTextWithHint(id, hint, &content, flags);
}

bool dragNumber(const char* label, double& value, double least, double most, const char* format) {
    double dragged = value;
    ImGui::SetNextItemWidth(em(7));
    const double pace = std::max(value, least) / 200 + (least > 0 ? 0 : std::min(0.02, most / 500));
    const bool changed = ImGui::DragScalar(label, ImGuiDataType_Double, &dragged, static_cast<float>(pace), &least,
                                           &most, format, ImGuiSliderFlags_AlwaysClamp) &&
                         !std::isnan(dragged); // which can be typed, and passes the clamp
    value = changed ? dragged : value;
    return changed;
}

bool dragPair(const char* label, Vec2& numbers, double least, double most) {
    std::array values{numbers.x, numbers.y};
    ImGui::SetNextItemWidth(static_cast<float>(room().x) - em(4.5));
    const bool changed = ImGui::DragScalarN(label, ImGuiDataType_Double, values.data(), 2, 0.05F, &least, &most, "%.2f",
                                            ImGuiSliderFlags_AlwaysClamp);
    if (std::isnan(values[0]) || std::isnan(values[1])) // which can be typed, and passes the clamp
        return false;
    numbers = {values[0], values[1]};
    return changed;
}

void verdict(bool blocking, std::string_view whom, std::string_view reason) {
    wrapped(fmt::format("{} {}", blocking ? "Blocks" : "Does not block", whom),
            blocking ? palette::vermilion : palette::green);
    hint(reason);
}

void alignRight(double width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + static_cast<float>(std::max(0.0, room().x - width)));
}

void sameLineIfFits(std::string_view label) {
    ImGui::SameLine();
    if (room().x < textSize(label).x + 2 * ImGui::GetStyle().FramePadding.x)
        ImGui::NewLine();
}

Fields::Fields(const char* id) : table_(table(id, 2)) {
    if (table_) {
        ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthFixed, em(6));
        ImGui::TableSetupColumn("value", ImGuiTableColumnFlags_WidthStretch);
    }
}

bool Fields::next(std::string_view name) {
    if (!table_)
        return false;
    ImGui::TableNextColumn();
    fitted(name, dimColor);
    ImGui::TableNextColumn();
    return true;
}

void Fields::add(std::string_view name, std::string_view value, Color color) {
    if (!value.empty() && next(name))
        wrapped(value, color);
}

std::string_view symbolOf(Severity severity) {
    constexpr std::array<std::string_view, 3> symbols{"●", "▲", "✖"};
    return symbols[static_cast<std::size_t>(severity)];
}

std::string pair(Vec2 numbers, std::string_view separator) {
    return brief(numbers.x).append(separator).append(brief(numbers.y));
}

} // namespace tilescope::ui
