#include "model/checks/check.hpp"
#include "tests/support/aseprite_file.hpp"
#include "tests/support/ldtk_project.hpp"

namespace tilescope::test {

namespace {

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
