#include "panels/ui/fonts.hpp"

#include "model/base/unicode.hpp"
#include "panels/ui/compat.hpp"

#include <embedded/fonts.hpp>

#include <array>
#include <cmath>
#include <utility>

namespace tilescope::ui {
namespace {

/// Latin, Greek, Cyrillic, Armenian, Hebrew, Arabic and Georgian; punctuation, arrows, shapes and dingbats.
constexpr auto embeddedRanges = std::to_array<ImWchar>(
    {0x20, 0x6FF, 0x10A0, 0x10FF, 0x1E00, 0x1FFF, 0x2010, 0x22FF, 0x25A0, 0x27BF, 0xFFFD, 0xFFFD, 0});

enum class Role { Main, Fallback };

void addFile(std::string_view file, float pixels, const ImWchar* ranges, Role role) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.MergeMode = role == Role::Fallback;
    config.OversampleH = role == Role::Main ? 2 : 1;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()),
                                               std::round(pixels), &config, bakesGlyphs ? ranges : nullptr);
}

} // namespace

Fonts::Fonts(float uiScale) : uiScale_(uiScale) {
    ImGui::GetIO().UserData = this;
    addFaces();
}

void Fonts::addFaces() const {
    const float scale = uiScale_ * useFontDensity(density_);
    for (const auto& [file, pixels] : {std::pair{embedded::textFont(), textPixels},
                                       {embedded::headingFont(), textPixels},
                                       {embedded::monoFont(), 13.0F}}) {
        addFile(file, pixels * scale, embeddedRanges.data(), Role::Main);
        addFile(embedded::fallbackFont(), pixels * scale, embeddedRanges.data(), Role::Fallback);
        for (const auto& [systemFile, ranges] : ranges_) // these faces leave more room above and below their letters
            addFile(*systemFile, 1.15F * pixels * scale, ranges.data(), Role::Fallback);
    }
}

void Fonts::want(std::string_view text) {
    if (isAscii(text))
        return;
    Fonts& fonts = *static_cast<Fonts*>(ImGui::GetIO().UserData);
    for (const char32_t letter : codePoints(text)) {
        const std::string* file = fonts.system_.fileWith(letter);
        if (file == nullptr || !fonts.wanted_.insert(letter).second)
            continue;
        std::vector<ImWchar>& ranges = fonts.ranges_.try_emplace(file, 1, 0).first->second;
        ranges.insert(ranges.end() - 1, 2, static_cast<ImWchar>(letter));
        fonts.outdated_ = true;
    }
}

bool Fonts::update() {
    // Wayland scales the framebuffer and not the window's coordinates, which would stretch the letters.
    const float density = std::max(1.0F, ImGui::GetIO().DisplayFramebufferScale.x);
    if (std::abs(density - density_) > 0.05F) {
        density_ = density;
        outdated_ = true;
    }
    if (!std::exchange(outdated_, false))
        return false;
    ImGui::GetIO().Fonts->Clear();
    addFaces();
    return true;
}

} // namespace tilescope::ui
