#pragma once

#include "viewer/paint/system_fonts.hpp"

#include <imgui.h>

#include <set>

namespace tilescope::ui {

/// In the order in which they are added to the atlas.
enum class Face { Text, Heading, Mono };
constexpr float textPixels = 15;

/// The fonts of the current Dear ImGui context, which must not draw once this is gone. There are too many East Asian
/// letters to bake them all, so each joins the atlas when it is first wanted.
class Fonts {
public:
    explicit Fonts(float uiScale);
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;
    ~Fonts() = default;

    /// Has the text's letters there from the next `update` on.
    static void want(std::string_view text);
    void setScale(float uiScale) {
        uiScale_ = uiScale;
        outdated_ = true;
    }
    /// Call between frames. True if the atlas has been replaced, so that its texture must be made again.
    bool update();

private:
    void addFaces() const;

    float uiScale_;
    /// Framebuffer pixels to a window coordinate.
    float density_ = 1;
    SystemFonts system_;
    std::set<char32_t> wanted_;
    /// For each system font: first and last letters, ending in 0, as Dear ImGui takes them.
    std::map<const std::string*, std::vector<ImWchar>> ranges_;
    bool outdated_ = false;
};

} // namespace tilescope::ui
