#include "viewer/paint/font.hpp"

#include "model/base/unicode.hpp"

#include <embedded/fonts.hpp>
#include <stb_truetype.h>

namespace tilescope {
namespace {

stbtt_fontinfo faceWith(int codePoint, const std::string* systemFont) {
    stbtt_fontinfo face{};
    for (const std::string_view file :
         {embedded::textFont(), systemFont != nullptr ? *systemFont : embedded::fallbackFont()}) {
        const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());
        if (stbtt_InitFont(&face, bytes, stbtt_GetFontOffsetForIndex(bytes, 0)) != 0 &&
            stbtt_FindGlyphIndex(&face, codePoint) != 0)
            break;
    }
    return face;
}

} // namespace

const Font::Glyph& Font::glyphOf(int codePoint, int emPixels) {
    const auto [entry, isNew] = glyphs_.try_emplace({codePoint, emPixels});
    Glyph& glyph = entry->second;
    if (!isNew)
        return glyph;
    const stbtt_fontinfo face = faceWith(codePoint, systemFonts_.fileWith(codePoint));
    const float scale = stbtt_ScaleForMappingEmToPixels(&face, static_cast<float>(emPixels));
    int advance = 0;
    Cell end{0, 0};
    stbtt_GetCodepointHMetrics(&face, codePoint, &advance, nullptr);
    stbtt_GetCodepointBitmapBox(&face, codePoint, scale, scale, &glyph.offset.x, &glyph.offset.y, &end.x, &end.y);
    glyph.advance = static_cast<float>(advance) * scale;
    glyph.image = Image::blank(end - glyph.offset);

    std::vector<std::uint8_t> coverage(glyph.image.pixels.size());
    stbtt_MakeCodepointBitmap(&face, coverage.data(), glyph.image.size.x, glyph.image.size.y, glyph.image.size.x, scale,
                              scale, codePoint);
    std::ranges::transform(coverage, glyph.image.pixels.begin(),
                           [](std::uint8_t value) { return Pixel{value, value, value, value}; });
    return glyph;
}

Vec2 Font::layOut(std::string_view text, int emPixels, const std::function<void(const Image&, Vec2)>& place) {
    Vec2 pen{0, emPixels};
    for (const char32_t character : codePoints(text)) {
        const Glyph& glyph = glyphOf(static_cast<int>(std::max(character, U' ')), emPixels);
        if (!glyph.image.pixels.empty())
            place(glyph.image, rounded(pen) + Vec2(glyph.offset));
        pen.x += glyph.advance;
    }
    return {std::ceil(pen.x), std::ceil(emPixels * 1.3)};
}

} // namespace tilescope
