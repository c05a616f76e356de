#include "tests/viewer/rendering.hpp"
#include "viewer/canvas/canvas.hpp"
#include "viewer/paint/resample.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace tilescope::test {
namespace {

using Tiles = std::vector<std::pair<Cell, LostTileId>>;

Image speckledSheet() {
    Image sheet = pattern({64, 32});
    for (std::size_t index = sheet.pixels.size() / 2; index < sheet.pixels.size(); ++index)
        sheet.pixels[index][3] = static_cast<std::uint8_t>(index * 37 % 5 * 63);
    return sheet;
}

L withTiles(const Tiles& tiles) {
    nlohmann::json chunks;
    for (const auto& [cell, id] : tiles) {
        nlohmann::json& chunk = chunks[fmt::format("{},{}", floorDiv(cell.x, 8), floorDiv(cell.y, 8))];
        if (chunk.is_null())
            chunk = std::vector<int>(64);
        chunk[floorMod(cell.y, 8) * 8 + floorMod(cell.x, 8)] = id.encode();
    }
    L lost;
    lost.put(L::image, speckledSheet()).set(L::map, "/layers/0/chunks", chunks.dump());
    return lost;
}

Tiles scattered(Cell corner) {
    Random random;
    Tiles tiles;
    for (int index = 0; index < 144; ++index)
        if (random.whole(0, 5) > 0)
            tiles.push_back({corner + Cell{index % 12, index / 12},
                             {16 * random.whole(0, 3), 16 * random.whole(0, 1), 1, random.whole(0, 1) == 1,
                              random.whole(0, 1) == 1}});
    return tiles;
}

/// Adds so many tiles, out of sight, that the layer is drawn as a mosaic.
Tiles crowded(Tiles tiles) {
    for (int index = 0; index < 4096; ++index)
        tiles.push_back({{5000 + index % 64, index / 64}, {0, 0, 1}});
    return tiles;
}

/// The plain reference: each pixel is the texel under its centre.
Image lookedUp(const Tiles& tiles, const Rect& region, double scale) {
    const Image sheet = speckledSheet();
    return sampled(sheet, pictureSize(region.size(), scale), [&](Cell pixel) {
        const auto [cell, texel] = [&] {
            const Vec2 owner = floored((region.min + (Vec2(pixel) + 0.5 - 1e-6) / scale) / 16.0);
            const Vec2 within = floored(region.min - owner * 16.0 + (Vec2(pixel) + 0.5 - nearestLean) / scale);
            return std::pair(Cell(owner), Cell{std::clamp(within.x, 0.0, 15.0), std::clamp(within.y, 0.0, 15.0)});
        }();
        const auto tile = std::ranges::find(tiles, cell, &Tiles::value_type::first);
        if (tile == tiles.end())
            return Cell{-1, -1};
        const LostTileId& id = tile->second;
        return Cell{id.x + (id.flipX ? 15 - texel.x : texel.x), id.y + (id.flipY ? 15 - texel.y : texel.y)};
    });
}

TEST_F(Rendering, AMosaicIsExactAtAnyScaleAndAnyDistanceFromTheOrigin) {
    for (const Cell corner : {Cell{-6, -6}, Cell{-90'000'001, 70'000'003}}) {
        const Tiles tiles = scattered(corner);
        const L lost = withTiles(crowded(tiles));
        for (const auto& [scale, offset] : {std::pair{1.0, 0.0}, {1.0, 0.25}, {1.37, 3.125}, {2.5, 0.0}}) {
            const Rect region = Rect::at(Vec2(corner) * 16.0 + offset, {100, 70});
            EXPECT_TRUE(same(render(lost, {.region = region, .scale = scale}), lookedUp(tiles, region, scale), 1))
                << scale << " at " << corner.x;
        }
    }
}

TEST_F(Rendering, AMosaicLooksAsQuadsDoWithTintsBlendsLargeTilesAndColliders) {
    const std::vector<std::array<const char*, 3>> changes{
        {L::map, "/layers/0/tint", R"({"r": 200, "g": 90, "b": 255, "a": 180})"},
        {L::map, "/layers/0/blendMode", R"("add")"},
        {L::map, "/layers/0/offsetX", "6"},
        {L::tileset, "/tiles/1/width", "32"}};
    for (const std::array<const char*, 3>& change : changes) {
        const auto picture = [&](const Tiles& tiles, double scale) {
            return render(withTiles(tiles).set(change[0], change[1], change[2]),
                          {.region = Rect::at({-4, 0}, {160, 128}),
                           .scale = scale,
                           .presentation = {.overlays = {Overlay::Colliders}, .background = Color::fromRgb(0x304050)}});
        };
        for (const double scale : {0.5, 2.0}) {
            // Where outlines cross, the order in which they are drawn shows.
            const Image quads = picture(scattered({0, 0}), scale);
            EXPECT_LE(comparePixels(picture(crowded(scattered({0, 0})), scale), quads, 4).count,
                      quads.pixels.size() / 200)
                << change[1] << " at " << scale;
        }
    }
}

TEST_F(Rendering, ACrowdLooksAsQuadsDo) {
    const auto picture = [&](int outOfSight, double scale) {
        L lost = L().paint({0, 0}, {0, 0, 1});
        auto entities =
            nlohmann::json::parse(lost.place(1, L::gateId, {32, 64})
                                      .place(2, L::gateId, {96, 64}, R"("flipX": true)")
                                      .place(3, L::gateId, {160, 32}, R"("rotation": 90)")
                                      .place(4, L::gateId, {60, 120}, R"("rotation": 30, "scale": {"x": 3, "y": 3})")
                                      .get(L::map, "/entities"));
        for (int index = 0; index < outOfSight; ++index) {
            entities.push_back(entities.front());
            entities.back().update({{"id", 100 + index}, {"x", 9000}});
        }
        return render(lost.set(L::map, "/entities", entities.dump()),
                      {.region = Rect::at({0, 0}, {256, 128}), .scale = scale});
    };
    for (const double scale : {0.125, 0.25, 0.7})
        EXPECT_LE(comparePixels(picture(2000, scale), picture(0, scale), 6).count, 12) << scale;
}

TEST_F(Rendering, DistantBlocksFollowTheClockInTheWindow) {
    Renderer renderer(painter, T().paint({0, 0}, 0, 1).load());
    Scene scene = Scene::of(renderer.project(), 0);
    Canvas canvas(std::chrono::hours(1));
    const auto at = [&](double timeMs) {
        scene.presentation.moment.timeMs = timeMs;
        Image image = Image::blank({1, 1});
        canvas.update(renderer, scene, {.scale = 1.0 / 32, .area = {0, 0, 1, 1}}).read(image.whole(), image, {0, 0});
        return image.pixels.front();
    };
    const Pixel first = at(0);
    EXPECT_NE(at(100), first);
    EXPECT_EQ(at(300), first);
}

} // namespace

} // namespace tilescope::test
