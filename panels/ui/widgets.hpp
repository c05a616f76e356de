#pragma once

#include "model/base/lookup.hpp"
#include "panels/ui/compat.hpp"
#include "panels/ui/fonts.hpp"
#include "panels/ui/theme.hpp"

#include <functional>

// Dear ImGui treats "%" and "##" in its labels as syntax. Everything here that takes a `string_view` shows it as
// written, so users' text goes through these, and only literals go to Dear ImGui directly.
namespace tilescope::ui {

inline ImVec2 toImVec(Vec2 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}
inline Vec2 toVec(ImVec2 v) {
    return {v.x, v.y};
}
inline ImVec4 toVec4(Color color) {
    return {color.r, color.g, color.b, color.a};
}
inline ImU32 packed(Color color) {
    return ImGui::ColorConvertFloat4ToU32(toVec4(color));
}

/// A length in font heights.
inline float em(double count = 1) {
    return static_cast<float>(count) * ImGui::GetFontSize();
}
/// Framebuffer pixels to a window coordinate.
inline double pixelRatio() {
    return ImGui::GetIO().DisplayFramebufferScale.x;
}
inline Vec2 room() {
    return toVec(ImGui::GetContentRegionAvail());
}
inline Vec2 cursor() {
    return toVec(ImGui::GetCursorScreenPos());
}
inline Vec2 mouse() {
    return toVec(ImGui::GetMousePos());
}
inline Rect lastItemArea() {
    return {toVec(ImGui::GetItemRectMin()), toVec(ImGui::GetItemRectMax())};
}

/// Calls the matching End or Pop when it goes out of scope.
class [[nodiscard]] Scope {
public:
    /// `close` may be null. `open` is what the Begin returned.
    explicit Scope(void (*close)(), bool open = true) : close_(close), open_(open) {}
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() {
        if (close_ != nullptr)
            close_();
    }
    explicit operator bool() const { return open_; }

private:
    void (*close_)();
    bool open_;
};

/// For the Begin functions whose End is called only if they return true.
inline Scope opened(bool open, void (*close)()) {
    return Scope(open ? close : nullptr, open);
}
Scope withId(std::size_t id);
Scope withFace(Face face);
Scope withText(Color color);
Scope disabledIf(bool disabled);
Scope child(const char* id, Vec2 size = {0, 0}, ImGuiWindowFlags flags = 0);
Scope paddedChild(const char* id, Vec2 size = {0, 0}, ImGuiWindowFlags flags = 0);
/// A padded child with a background of its own, to float over the map.
Scope card(const char* id, const Rect& area, ImGuiWindowFlags flags = 0);
Scope table(const char* id, int columns, ImGuiTableFlags flags = 0);
/// A modal dialog in the middle of the window, for as long as `shown`. With no height it fits its content.
Scope dialog(const char* title, Vec2 size, bool shown);

Vec2 textSize(std::string_view text);
void text(std::string_view text, Color color = textColor);
void wrapped(std::string_view text, Color color = textColor);
void heading(std::string_view text);
/// A small heading above a part of a panel.
void section(std::string_view title);
/// What an empty panel says.
void hint(std::string_view text);
/// For the last item.
void tooltip(std::string_view text);
void showTooltip(std::string_view text);
/// One line at a position in the window, cut with an ellipsis at `width`. Returns whether it was cut.
bool drawText(Vec2 corner, double width, std::string_view text, Color color = textColor);
/// The same as an item, in the rest of the line, with the whole text as its tooltip if it is cut.
void fitted(std::string_view text, Color color = textColor);
void fillRect(const Rect& area, Color color, double rounding = 0);
void swatch(Color color);

struct Row {
    std::string_view text;
    /// Dim, at the right.
    std::string_view detail;
    bool selected = false;
    Color color = textColor;
    /// Coloured, in front; such as a severity's symbol.
    std::string_view badge;
    Color badgeColor;
    /// Whether text that is cut shows whole under the pointer.
    bool hasTooltip = true;
};
/// A line of a list. Returns whether it was clicked.
bool row(std::size_t id, const Row& content);
/// Calls `draw` for the rows that are in view. They must be of one height.
void forVisibleRows(std::size_t count, const std::function<void(std::size_t)>& draw);
bool link(std::string_view text);
/// A button that stays lit while `on`.
bool toggle(const char* label, bool on, std::string_view help = {});
bool button(const char* label, std::string_view help = {}, bool enabled = true);
void copyButton(const char* label, const std::string& content);
/// Closes any open menu or drop-down list. Returns whether there was one.
bool closeMenus();
/// A drop-down list. Returns the entry that was chosen in this frame.
std::optional<std::size_t> choice(const char* id, double width, std::optional<std::size_t> current, std::size_t count,
                                  const std::function<std::string(std::size_t)>& nameOf);
bool textInput(const char* id, const char* hint, std::string& content, double width, ImGuiInputTextFlags flags = 0);
/// A number that is dragged or typed, with `label` beside it. Returns whether it changed.
bool dragNumber(const char* label, double& value, double least, double most, const char* format = "%.4g");
/// Two numbers that are dragged or typed, with `label` beside them. Returns whether they changed.
bool dragPair(const char* label, Vec2& numbers, double least, double most);
/// Whether something blocks `whom`, and why.
void verdict(bool blocking, std::string_view whom, std::string_view reason);
/// Moves to the right end of the line, leaving `width`.
void alignRight(double width);
/// Stays on the line if a button with this label still fits.
void sameLineIfFits(std::string_view label);

/// Names beside values, in two columns.
class Fields {
public:
    explicit Fields(const char* id);
    /// Starts a row, and leaves the cursor in its value. False if the table is out of view.
    bool next(std::string_view name);
    /// Leaves out an empty value.
    void add(std::string_view name, std::string_view value, Color color = textColor);

private:
    Scope table_;
};

std::string_view symbolOf(Severity severity);
/// "12, 34.5"
std::string pair(Vec2 numbers, std::string_view separator = ", ");

} // namespace tilescope::ui
