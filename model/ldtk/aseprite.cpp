#include "model/ldtk/aseprite.hpp"

#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/files/unpacking.hpp"
#include "model/geometry/transform.hpp"
#include "model/project/image_decoding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace tilescope::ldtk {

namespace {

/// Reads little-endian values one after another.
class Cursor {
public:
    explicit Cursor(std::string_view bytes) : rest_(bytes) {}

    std::string_view take(std::size_t count) {
        if (count > rest_.size())
            throw Error("is damaged (it is cut short); restore it, or save it again");
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }
    std::uint8_t byte() { return static_cast<std::uint8_t>(take(1).front()); }
    std::uint16_t word() {
        const unsigned low = byte();
        return static_cast<std::uint16_t>(low | unsigned{byte()} << 8);
    }
    std::uint32_t doubleWord() {
        const std::uint32_t low = word();
        return low | std::uint32_t{word()} << 16;
    }
    std::int16_t signedWord() { return static_cast<std::int16_t>(word()); }
    Size size() { return {word(), word()}; }
    void skipText() { take(word()); }
    std::string_view rest() const { return rest_; }

private:
    std::string_view rest_;
};

std::string inflated(std::string_view packed, std::size_t size) try {
    return readSome(*inflating(packed), size);
} catch (const Error& error) {
    throw Error(fmt::format("is damaged ({}); restore it, or save it again", error.what()));
}

void blendOver(Pixel& below, Pixel top, double opacity) {
    const double cover = top[3] / 255.0 * opacity;
    const double rest = below[3] / 255.0 * (1 - cover);
    if (cover == 0)
        return;
    for (int channel = 0; channel < 3; ++channel)
        below[channel] =
            static_cast<std::uint8_t>(std::lround((top[channel] * cover + below[channel] * rest) / (cover + rest)));
    below[3] = static_cast<std::uint8_t>(std::lround((cover + rest) * 255));
}

class AsepriteDecoder {
public:
    explicit AsepriteDecoder(std::string_view bytes) {
        constexpr std::uint16_t fileMagic = 0xA5E0;
        Cursor file(bytes);
        Cursor header(file.take(128));
        header.take(4);
        if (header.word() != fileMagic)
            throw Error("is not an Aseprite file; save it again");
        header.take(2);
        const Size size = header.size();
        pixelBytes_ = header.word() / 8;
        if (size.x == 0 || size.y == 0 || (pixelBytes_ != 1 && pixelBytes_ != 2 && pixelBytes_ != 4))
            throw Error("is damaged (its header does not read); restore it, or save it again");
        hasLayerOpacity_ = (header.doubleWord() & 1) != 0;
        header.take(10);
        clearIndex_ = header.byte();
        requireImageWithinLimits(size.x, size.y);
        image_ = Image::blank(size);

        Cursor frame(file.take(Cursor(file).doubleWord()));
        frame.take(16);
        while (!frame.rest().empty()) {
            Cursor chunk(frame.take(Cursor(frame).doubleWord()));
            chunk.take(4);
            readChunk(chunk);
        }
    }

    Image flatten() && {
        for (const auto& [order, cel] : cels_)
            drawCel(cel);
        return std::move(image_);
    }

private:
    struct ArtLayer {
        /// 0 if it is hidden.
        double opacity = 0;
        bool isBackground = false;
        std::uint32_t tileset = 0;
    };
    struct Cel {
        ArtLayer layer;
        Cell corner;
        double opacity;
        std::uint16_t form;
        Cursor content;
    };
    struct Tiles {
        Size size;
        std::string pixels;
    };

    void readChunk(Cursor chunk) {
        switch (chunk.word()) {
        case 0x0004: return readOldPalette(chunk);
        case 0x2004: return readLayer(chunk);
        case 0x2005: return readCel(chunk);
        case 0x2019: return readPalette(chunk);
        case 0x2023: return readTileset(chunk);
        default: return;
        }
    }

    /// Aseprite writes this alone for a palette with no alpha.
    void readOldPalette(Cursor chunk) {
        std::size_t index = 0;
        for (int packets = hasNewPalette_ ? 0 : chunk.word(); packets > 0; --packets) {
            index += chunk.byte();
            const int stated = chunk.byte();
            for (int count = stated == 0 ? 256 : stated; count > 0 && index < palette_.size(); --count)
                palette_[index++] = {chunk.byte(), chunk.byte(), chunk.byte(), 255};
        }
    }

    void readPalette(Cursor chunk) {
        hasNewPalette_ = true;
        chunk.take(4);
        const std::uint32_t first = chunk.doubleWord();
        const std::uint32_t last = chunk.doubleWord();
        chunk.take(8);
        for (std::size_t index = first; index <= last && index < palette_.size(); ++index) {
            const bool isNamed = (chunk.word() & 1) != 0;
            palette_[index] = {chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()};
            if (isNamed)
                chunk.skipText();
        }
    }

    void readLayer(Cursor chunk) {
        constexpr unsigned visible = 1, background = 8, reference = 64, tilemap = 2;
        const unsigned flags = chunk.word();
        const unsigned type = chunk.word();
        shownAtDepth_.resize(chunk.word(), true);
        const bool shown =
            (flags & (visible | reference)) == visible && (shownAtDepth_.empty() || shownAtDepth_.back());
        shownAtDepth_.push_back(shown);
        chunk.take(6);
        const double opacity = chunk.byte() / 255.0;
        ArtLayer& layer = layers_.emplace_back(ArtLayer{.isBackground = (flags & background) != 0});
        if (shown)
            layer.opacity = hasLayerOpacity_ ? opacity : 1;
        if (type == tilemap) {
            chunk.take(3);
            chunk.skipText();
            layer.tileset = chunk.doubleWord();
        }
    }

    void readCel(Cursor chunk) {
        const int layer = chunk.word();
        const Cell corner{chunk.signedWord(), chunk.signedWord()};
        const double opacity = chunk.byte() / 255.0;
        const std::uint16_t form = chunk.word();
        const int raised = chunk.signedWord();
        chunk.take(5);
        if (layer < std::ssize(layers_) && layers_[layer].opacity > 0)
            cels_.emplace(std::pair(layer + raised, raised),
                          Cel{layers_[layer], corner, opacity * layers_[layer].opacity, form, chunk});
    }

    void readTileset(Cursor chunk) {
        constexpr unsigned linked = 1, embedded = 2;
        const std::uint32_t id = chunk.doubleWord();
        const unsigned flags = chunk.doubleWord();
        const std::int64_t count = chunk.doubleWord();
        const Size size = chunk.size();
        chunk.take(16);
        chunk.skipText();
        chunk.take((flags & linked) != 0 ? 8 : 0);
        if ((flags & embedded) == 0)
            return;
        if (static_cast<double>(count) * size.x * size.y > limits::imagePixels)
            throw LimitError("has a tileset with more pixels than an image may have");
        tilesets_[id] = {size, inflated(chunk.take(chunk.doubleWord()), count * size.x * size.y * pixelBytes_)};
    }

    void drawCel(const Cel& cel) {
        constexpr unsigned raw = 0, packed = 2, tilemap = 3;
        if (cel.form != raw && cel.form != packed && cel.form != tilemap)
            return;
        Cursor content = cel.content;
        const Size size = content.size();
        requireImageWithinLimits(size.x, size.y);
        if (cel.form == tilemap)
            return drawTilemap(cel, size, content);
        const std::size_t bytes = static_cast<std::size_t>(size.x) * size.y * pixelBytes_;
        const std::string unpacked = cel.form == packed ? inflated(content.rest(), bytes) : "";
        drawPixels(cel, cel.corner, size, {}, cel.form == packed ? Cursor(unpacked) : content);
    }

    void drawTilemap(const Cel& cel, Size cells, Cursor content) {
        const auto tiles = tilesets_.find(cel.layer.tileset);
        if (tiles == tilesets_.end() || content.word() != 32)
            throw Error("has a tilemap layer whose tiles are in another file, or of a newer kind; flatten that layer");
        const std::array masks{content.doubleWord(), content.doubleWord(), content.doubleWord(), content.doubleWord()};
        content.take(10);
        const std::string numbers = inflated(content.rest(), std::size_t{4} * cells.x * cells.y);
        const auto& [size, pixels] = tiles->second;
        Cursor next(numbers);
        for (int row = 0; row < cells.y; ++row) {
            for (int column = 0; column < cells.x; ++column) {
                const std::uint32_t number = next.doubleWord();
                const Vec2 corner = Vec2(cel.corner) + Vec2{column, row} * Vec2(size);
                if (!Rect::at(corner, size).meets(image_.whole().rect()))
                    continue;
                Cursor tile(pixels);
                tile.take(std::size_t{number & masks[0]} * size.x * size.y * pixelBytes_);
                drawPixels(cel, corner, size,
                           {(number & masks[1]) != 0, (number & masks[2]) != 0, (number & masks[3]) != 0}, tile);
            }
        }
    }

    void drawPixels(const Cel& cel, Cell corner, Size size, Flip flip, Cursor pixels) {
        const Transform place = Transform::translation(corner) * Transform::flipping(flip, size);
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; ++x) {
                const Pixel pixel = nextPixel(pixels, cel.layer);
                if (const Cell at = floored(place(Vec2{x, y} + 0.5)); PixelRect{at.x, at.y, 1, 1}.fitsIn(image_.size))
                    blendOver(image_.at(at.x, at.y), pixel, cel.opacity);
            }
        }
    }

    Pixel nextPixel(Cursor& pixels, const ArtLayer& layer) const {
        const std::uint8_t first = pixels.byte();
        if (pixelBytes_ == 4)
            return {first, pixels.byte(), pixels.byte(), pixels.byte()};
        if (pixelBytes_ == 2)
            return {first, first, first, pixels.byte()};
        return first == clearIndex_ && !layer.isBackground ? Pixel{} : palette_[first];
    }

    Image image_;
    int pixelBytes_ = 4;
    bool hasLayerOpacity_ = true, hasNewPalette_ = false;
    std::uint8_t clearIndex_ = 0;
    std::array<Pixel, 256> palette_{};
    /// For the last layer that was read and each group around it.
    std::vector<bool> shownAtDepth_;
    std::vector<ArtLayer> layers_;
    std::map<std::uint32_t, Tiles> tilesets_;
    /// Back to front.
    std::multimap<std::pair<int, int>, Cel> cels_;
};

} // namespace

Image decodeAseprite(std::string_view bytes) {
    if (isLfsPointer(bytes))
        throw Error("is a Git LFS pointer, not the image; run `git lfs pull`");
    return AsepriteDecoder(bytes).flatten();
}

} // namespace tilescope::ldtk
