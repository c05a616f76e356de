#include "viewer/scene/letterer.hpp"

#include "model/base/text.hpp"

#include <algorithm>
#include <cmath>

namespace tilescope {
namespace {

/// Text is drawn sharp up to this zoom, as long as its picture and its letters stay within these sides.
constexpr double highestDensity = 8, largestPicture = 2048, largestEm = 512;
constexpr double linePitch = 1.2; // em
constexpr double italicSlant = 0.2;

struct TextLine {
    std::vector<std::string_view> words;
    bool endsParagraph = false;
};

/// Writes one text into a picture of its box.
class Typesetter {
public:
    Typesetter(Font& font, const Lettering& style, int em, Size size)
        : font_(font), style_(style), em_(em), picture_(Image::blank(size)) {}

    Image set() {
        const std::vector<TextLine> lines = broken();
        const double pitch = std::round(em_ * linePitch);
        double top = std::round((picture_.size.y - pitch * static_cast<double>(lines.size())) * style_.alignment.y);
        for (const TextLine& line : lines) {
            if (top + pitch > 0 && top < picture_.size.y)
                write(line, top);
            top += pitch;
        }
        return std::move(picture_);
    }

private:
    double widthOf(std::string_view text) {
        return font_.layOut(text, em_, [](const Image&, Vec2) {}).x;
    }

    std::vector<TextLine> broken() {
        std::vector<TextLine> lines;
        for (const std::string_view paragraph : split(style_.text, '\n')) {
            lines.emplace_back();
            double used = 0;
            for (const std::string_view word : split(paragraph, ' ')) {
                if (style_.wraps && used > 0 && used + widthOf(word) > picture_.size.x) {
                    lines.emplace_back();
                    used = 0;
                }
                lines.back().words.push_back(word);
                used += widthOf(word) + widthOf(" ");
            }
            lines.back().endsParagraph = true;
        }
        return lines;
    }

    void write(const TextLine& line, double top) {
        const auto gaps = static_cast<double>(line.words.size() - 1);
        double gap = widthOf(" ");
        double width = gap * gaps;
        for (const std::string_view word : line.words)
            width += widthOf(word);
        if (style_.justified && !line.endsParagraph && gaps > 0)
            gap += (picture_.size.x - std::exchange(width, picture_.size.x)) / gaps;

        const double left = std::round((picture_.size.x - width) * style_.alignment.x);
        const double baseline = top + em_;
        double pen = left;
        for (const std::string_view word : line.words)
            pen += gap + font_
                             .layOut(word, em_,
                                     [&](const Image& glyph, Vec2 offset) {
                                         stamp(glyph, Vec2{std::round(pen), top} + offset, baseline);
                                     })
                             .x;
        if (style_.underlined)
            rule(left, width, baseline + em_ * 0.1);
        if (style_.struckOut)
            rule(left, width, baseline - em_ * 0.3);
    }

    int stroke() const { return std::max(1, em_ / 16); }

    void stamp(const Image& glyph, Vec2 corner, double baseline) {
        for (int y = 0; y < glyph.size.y; ++y) {
            const double slant = style_.italic ? std::round((baseline - corner.y - y) * italicSlant) : 0;
            for (int x = 0; x < glyph.size.x; ++x)
                for (int again = 0; again <= (style_.bold ? stroke() : 0); ++again)
                    cover(corner + Vec2{x + slant + again, y}, glyph.at(x, y)[3]);
        }
    }

    void rule(double left, double width, double y) {
        for (int row = 0; row < stroke(); ++row)
            for (int x = 0; x < picture_.size.x; ++x)
                if (x >= left && x < left + width)
                    cover({x, std::round(y) + row}, 255);
    }

    void cover(Vec2 at, std::uint8_t alpha) {
        if (!picture_.whole().rect().contains(at))
            return;
        Pixel& pixel = picture_.at(static_cast<int>(at.x), static_cast<int>(at.y));
        pixel = {255, 255, 255, std::max(pixel[3], alpha)};
    }

    Font& font_;
    const Lettering& style_;
    int em_;
    Image picture_;
};

} // namespace

Image Letterer::pictureOf(const Figure& figure, double density) {
    const int em = std::max(1, static_cast<int>(std::lround(figure.lettering->emPixels * density)));
    return Typesetter(font_, *figure.lettering, em, -floored(-figure.size * density)).set();
}

void Letterer::draw(Painter& painter, const Figure& figure, const Transform& place, Ink ink) {
    if (figure.size.x <= 0 || figure.size.y <= 0)
        return;
    const double wanted = std::exp2(std::ceil(std::log2(std::clamp(painter.viewport().scale, 1.0, highestDensity))));
    const double density = std::min(
        {wanted, largestPicture / std::max(figure.size.x, figure.size.y), largestEm / figure.lettering->emPixels});
    const auto [entry, isNew] = pictures_.try_emplace({&figure, density});
    Image& picture = entry->second;
    if (isNew)
        picture = pictureOf(figure, density);
    painter.piece({&picture, picture.whole()}, place * Transform::scaling(Vec2{1 / density}),
                  {ink.tint * figure.lettering->color, ink.blend},
                  painter.viewport().scale == density && place.upright() ? Sampling::Crisp : Sampling::Smooth);
}

} // namespace tilescope
