#include "viewer/paint/font.hpp"

#include <embedded/fonts.hpp>
#include <stb_truetype.h>

#include <bit>

namespace tilescope {
namespace {

/// Takes one code point off the front. The JSON parser has made sure that names are valid UTF-8.
int takeCodePoint(std::string_view& text) {
    const auto lead = static_cast<std::uint8_t>(text.front());
    const int ones = std::countl_one(lead);
    const std::size_t size = std::clamp<std::size_t>(ones, 1, std::min<std::size_t>(text.size(), 4));
    int codePoint = lead & (0x7F >> ones);
    for (const char byte : text.substr(1, size - 1))
        codePoint = codePoint << 6 | (byte & 0x3F);
    text.remove_prefix(size);
    return codePoint;
}

stbtt_fontinfo faceWith(int codePoint) {
    stbtt_fontinfo face{};
    for (const std::string_view file : {embedded::textFont(), embedded::fallbackFont()})
        if (stbtt_InitFont(&face, reinterpret_cast<const unsigned char*>(file.data()), 0) != 0 &&
            stbtt_FindGlyphIndex(&face, codePoint) != 0)
            break;
    return face;
}

} // namespace

const Font::Glyph& Font::glyphOf(int codePoint, int emPixels) {
    const auto [entry, isNew] = glyphs_.try_emplace({codePoint, emPixels});
    Glyph& glyph = entry->second;
    if (!isNew)
        return glyph;
    const stbtt_fontinfo face = faceWith(codePoint);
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
    while (!text.empty()) {
        const Glyph& glyph = glyphOf(std::max<int>(takeCodePoint(text), ' '), emPixels);
        if (!glyph.image.pixels.empty())
            place(glyph.image, rounded(pen) + Vec2(glyph.offset));
        pen.x += glyph.advance;
    }
    return {std::ceil(pen.x), std::ceil(emPixels * 1.3)};
}

} // namespace tilescope
