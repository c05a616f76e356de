#include "model/checks/check.hpp"
#include "tests/support/ldtk_project.hpp"

namespace tilescope::test {

namespace {

/// Little-endian numbers, each of `width` bytes.
std::string packedNumbers(int width, std::initializer_list<std::int64_t> numbers) {
    std::string bytes;
    for (const std::int64_t number : numbers)
        for (int byte = 0; byte < width; ++byte)
            bytes += static_cast<char>(number >> 8 * byte);
    return bytes;
}

/// A zlib stream of one stored block.
std::string zlibStream(const std::string& bytes) {
    std::int64_t sum = 1;
    std::int64_t sumOfSums = 0;
    for (const char byte : bytes)
        sumOfSums += sum += static_cast<unsigned char>(byte);
    sumOfSums %= 65'521;
    return "\x78\x01\x01" + packedNumbers(2, {std::ssize(bytes), ~std::ssize(bytes)}) + bytes +
           packedNumbers(1, {sumOfSums >> 8, sumOfSums, sum >> 8, sum});
}

/// A picture of 2 x 1 px.
struct AsepriteFile {
    int bitsPerPixel = 32;
    std::string chunks;

    AsepriteFile& chunk(int type, const std::string& body) {
        chunks += packedNumbers(4, {std::ssize(body) + 6}) + packedNumbers(2, {type}) + body;
        return *this;
    }
    AsepriteFile& layer(int flags, int depth = 0, int opacity = 255, int type = 0) {
        return chunk(0x2004, packedNumbers(2, {flags, type, depth, 0, 0, 0, opacity, 0, 0}) + packedNumbers(4, {0}));
    }
    AsepriteFile& cel(int layer, int x, int width, int form, const std::string& content) {
        return chunk(0x2005, packedNumbers(2, {layer, x, 0}) + "\xFF" + packedNumbers(2, {form}) +
                                 std::string(7, '\0') + packedNumbers(2, {width, 1}) + content);
    }
    std::string bytes() const {
        std::string header = packedNumbers(2, {0, 0, 0xA5E0, 1, 2, 1, bitsPerPixel, 1});
        header.resize(128);
        return header + packedNumbers(4, {std::ssize(chunks) + 16, 0xF1FA, 0, 0}) + chunks;
    }
};

std::shared_ptr<const Project> withAtlas(const std::string& bytes) {
    return D()
        .merge("/defs/tilesets/0", R"("relPath": "art/brick.ase", "pxWid": 2, "pxHei": 1)")
        .put("art/brick.ase", bytes)
        .load();
}

std::vector<Pixel> pixelsOf(const AsepriteFile& file) {
    const auto project = withAtlas(file.bytes());
    return project->tilesets[0].image != nullptr ? project->tilesets[0].image->pixels : std::vector<Pixel>{};
}

constexpr Pixel red{255, 0, 0, 255}, blue{0, 0, 255, 255};

TEST(Aseprite, VisibleLayersAreFlattened) {
    const std::string bluePixel = packedNumbers(1, {0, 0, 255, 255});
    AsepriteFile file;
    file.layer(1).layer(1, 0, 51).layer(0, 0, 255, 1).layer(1, 1).layer(65);
    file.cel(1, 1, 1, 0, bluePixel)
        .cel(0, 0, 2, 2, zlibStream(packedNumbers(4, {0xFF0000FF, 0xFF0000FF})))
        .cel(3, 0, 1, 0, bluePixel)
        .cel(4, 0, 1, 0, bluePixel);
    EXPECT_THAT(pixelsOf(file), ElementsAre(red, Pixel{204, 0, 51, 255}));
}

TEST(Aseprite, GreyAndIndexedPixelsGetTheirColours) {
    EXPECT_THAT(pixelsOf(AsepriteFile{16}.layer(1).cel(0, -1, 2, 0, packedNumbers(1, {1, 255, 90, 128}))),
                ElementsAre(Pixel{90, 90, 90, 128}, Pixel{}));

    const std::string indices = packedNumbers(1, {0, 1});
    const std::string oldPalette = packedNumbers(1, {1, 0, 0, 2, 255, 0, 0, 0, 0, 255});
    const std::string palette = packedNumbers(4, {2, 1, 1, 0, 0}) + packedNumbers(1, {0, 0, 255, 0, 0, 255});
    EXPECT_THAT(pixelsOf(AsepriteFile{8}.chunk(4, oldPalette).layer(1).cel(0, 0, 2, 0, indices)),
                ElementsAre(Pixel{}, blue));
    EXPECT_THAT(pixelsOf(AsepriteFile{8}.chunk(4, oldPalette).layer(9).cel(0, 0, 2, 0, indices)),
                ElementsAre(red, blue));
    EXPECT_THAT(pixelsOf(AsepriteFile{8}.chunk(0x2019, palette).chunk(4, oldPalette).layer(1).cel(0, 0, 2, 0, indices)),
                ElementsAre(Pixel{}, red));
}

TEST(Aseprite, ATilemapLayerIsDrawnWithItsFlips) {
    const std::string tiles = zlibStream(packedNumbers(4, {0, 0, 0xFF0000FF, 0xFFFF0000}));
    AsepriteFile file;
    file.chunk(0x2023, packedNumbers(4, {0, 2, 2}) + packedNumbers(2, {2, 1}) + std::string(18, '\0') +
                           packedNumbers(4, {std::ssize(tiles)}) + tiles)
        .layer(1, 0, 255, 2);
    file.cel(0, 0, 1, 3,
             packedNumbers(2, {32}) + packedNumbers(4, {0x1FFFFFFF, 0x80000000, 0x40000000, 0x20000000}) +
                 std::string(10, '\0') + zlibStream(packedNumbers(4, {0x80000001})));
    EXPECT_THAT(pixelsOf(file), ElementsAre(blue, red));
}

TEST(Aseprite, AFileThatIsCutAnywhereIsAFinding) {
    const std::string whole = AsepriteFile().layer(1).cel(0, 0, 1, 2, zlibStream("abcd")).bytes();
    for (std::size_t size = 0; size < whole.size(); size += 7)
        EXPECT_EQ(checkProject(*withAtlas(whole.substr(0, size))).at(0).code, Code::ImageInvalid) << size;
}

} // namespace

} // namespace tilescope::test
