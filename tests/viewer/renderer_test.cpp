#include "tests/viewer/rendering.hpp"

#include <fmt/core.h>

namespace tilescope::test {
namespace {

TEST_F(Rendering, EveryFlipIsExactAtWholeScales) {
    for (const Flip flip : allFlips()) {
        for (const int scale : {1, 3}) {
            const Image expected = sampled(pattern({64, 32}), Size{16 * scale}, [&](Cell at) {
                const Cell mirrored{flip.x ? 15 - at.x / scale : at.x / scale,
                                    flip.y ? 15 - at.y / scale : at.y / scale};
                return Cell{16, 16} + (flip.diagonal ? Cell{mirrored.y, mirrored.x} : mirrored);
            });
            EXPECT_TRUE(
                same(render(T().paint({-7, 900'000}, 5, 0, flipMembers(flip)), {.scale = static_cast<double>(scale)}),
                     expected));
        }
    }
}

TEST_F(Rendering, ASpriteTurnsAndScalesAboutItsOrigin) {
    const Image gate = cut(pattern({64, 32}), {32, 0, 16, 32});
    const Image picture = render(L().place(1, L::gateId, {0, 0}, R"("rotation": 90, "scale": {"x": 1, "y": 2})"),
                                 {.region = Rect::at({0, -8}, {64, 16})});
    EXPECT_TRUE(same(picture, sampled(gate, {64, 16}, [](Cell at) { return Cell{at.y, 31 - at.x / 2}; })));
}

TEST_F(Rendering, ATrimmedFrameSitsInItsFullFrame) {
    const Image expected =
        sampled(cut(pattern({14, 10}, 1), {10, 0, 4, 8}), {16, 16}, [](Cell at) { return at - Cell{7, 2}; });
    EXPECT_TRUE(same(render(L().place(1, L::gemId, {50, 50}), {.presentation = {.moment = {3100}}}), expected));
    EXPECT_TRUE(same(render(L(), {.presentation = {.moment = {299}}, .clip = "Gem/shine"}), expected));
}

TEST_F(Rendering, BlendModesFollowTheirFormulas) {
    Image sheet = filled({64, 32}, {200, 100, 40, 255});
    for (int y = 0; y < 16; ++y)
        std::fill_n(&sheet.at(16, y), 16, Pixel{100, 200, 128, 255});
    L lost = L().paint({0, 0}, {0, 0, 1});
    lost.put(L::image, sheet).set(L::map, "/layers/1/tiles/-", R"({"x": 8, "y": 0, "tileId": 4294967312})");
    const std::map<std::string, Pixel> results{{"add", {255, 255, 168, 255}},
                                               {"multiply", {78, 78, 20, 255}},
                                               {"screen", {222, 222, 148, 255}},
                                               {"overlay", {188, 157, 40, 255}}};
    for (const auto& [mode, expected] : results) {
        const Image picture = render(lost.set(L::map, "/layers/1/blendMode", inQuotes(mode)));
        EXPECT_LE(pixelDistance(picture.at(12, 4), expected), 1) << mode;
        EXPECT_EQ(picture.at(20, 4), (Pixel{100, 200, 128, 255})) << mode << " over nothing";
    }
}

TEST_F(Rendering, OpacityIsAppliedOnceToTheFlattenedLayer) {
    T game = T().place(1, 2, {0, 0, 24, 40}).place(2, 2, {8, 0, 24, 40});
    const Image picture = render(game.set(T::map, "/data/layers/1/opacity", "0.5"));
    EXPECT_EQ(picture.at(2, 2)[3], 127);
    EXPECT_EQ(picture.at(12, 2)[3], 127);
}

TEST_F(Rendering, ARepeatedImageIsTiledAndClipped) {
    T game;
    game.set(T::map, "/data/layers/-", R"({"name": "Back", "type": "image", "image_path": "../../art/oak.png",
        "image_placements": [{"pid": 1, "x": -5, "y": 3, "w": 61, "h": 50, "mode": "repeat"}]})");
    EXPECT_TRUE(same(render(game),
                     sampled(pattern({24, 40}, 2), {61, 50}, [](Cell at) { return Cell{at.x % 24, at.y % 40}; })));
}

TEST_F(Rendering, NoScaleShowsSeamsOrNeighbours) {
    Image sheet = filled({64, 32}, {255, 0, 255, 255});
    for (int y = 0; y < 16; ++y)
        std::fill_n(&sheet.at(16, y), 16, Pixel{0, 90, 0, 255});
    L lost;
    lost.put(L::image, sheet).set(L::map, "/layers/0/chunkWidth", "160").set(L::map, "/layers/0/chunkHeight", "160");
    for (const char* key : {"-1,-1", "0,-1", "-1,0", "0,0"})
        lost.set(L::map, std::string("/layers/0/chunks/") + key,
                 "[" + join(std::vector<std::string>(25'600, "4294967312")) + "]");
    for (const double scale : {0.013, 0.06, 0.11, 0.25, 0.31, 0.9, 1.5, 2.37}) {
        const double reach = std::min(2300.0, 150 / scale);
        const Image picture = render(lost, {.region = Rect::around({0.3, -7}, reach), .scale = scale});
        EXPECT_TRUE(same(picture, filled(picture.size, {0, 90, 0, 255}))) << scale;
    }
}

TEST_F(Rendering, ShrinkingAveragesWhetherByQuadsOrByMosaic) {
    L lost = L().paint({0, 0}, {0, 0, 1, true}).paint({1, 1}, {16, 16, 1});
    const Image full = render(lost);
    for (const int factor : {2, 4, 16, 32}) {
        Image expected = Image::blank(Size{32 / factor});
        for (int index = 0; std::cmp_less(index, expected.pixels.size()); ++index) {
            std::array<int, 4> sum{};
            for (const Pixel& pixel :
                 cut(full, {index % expected.size.x * factor, index / expected.size.x * factor, factor, factor}).pixels)
                std::ranges::transform(sum, pixel, sum.begin(), std::plus{});
            for (int channel = 0; channel < 4 && sum[3] > 0; ++channel)
                expected.pixels[index][channel] =
                    static_cast<std::uint8_t>(sum[channel] / (channel < 3 ? sum[3] / 255 : factor * factor));
        }
        EXPECT_TRUE(same(render(lost, {.scale = 1.0 / factor}), expected, 3)) << factor;
    }
}

TEST_F(Rendering, AColliderThatReachesFarIsWholeFromAnyDistance) {
    for (const double side : {2e4, 1e11}) {
        L lost = L().paint({0, 0}, {0, 0, 1});
        lost.set(L::tileset, "/tiles/0/colliders/0/points",
                 fmt::format(R"([{{"x": 0, "y": 0}}, {{"x": {0}, "y": 0}}, {{"x": {0}, "y": {0}}}])", side));
        const Image picture = render(lost, {.region = Rect::at({0, 0}, Vec2{side}),
                                            .scale = 40 / side,
                                            .presentation = {.overlays = {Overlay::Colliders}}});
        EXPECT_GT(picture.at(35, 20)[3], 0) << side;
        EXPECT_EQ(picture.at(5, 20)[3], 0) << side;
    }
}

TEST_F(Rendering, DistantTilesStillAnimate) {
    T game = T().paint({0, 0}, 0, 1);
    for (const double scale : {0.25, 1.0 / 32}) {
        const auto at = [&](double timeMs) {
            return render(game, {.scale = scale, .presentation = {.moment = {timeMs}}});
        };
        EXPECT_FALSE(same(at(0), at(100))) << scale;
        EXPECT_TRUE(same(at(0), at(300))) << scale;
    }
}

TEST_F(Rendering, PicturesAndSheetsMayBeLargerThanATexture) {
    T game;
    game.put("art/long.png", pattern({17'000, 3}, 5))
        .set(
            T::map, "/data/layers/-",
            R"({"name": "Back", "type": "image", "image_path": "../../art/long.png", "image_rect": {"x": 0, "y": 0, "w": 17000, "h": 3}})");
    EXPECT_TRUE(same(render(game), pattern({17'000, 3}, 5)));
}

TEST_F(Rendering, PicturesShareOneTargetAndShowNothingOfEachOther) {
    const TestProject lost{readFolder(sampleFolder("lost"))};
    const View small{.region = Rect::at({100, 150}, {90, 70}), .presentation = {.overlays = {Overlay::Colliders}}};
    const Image before = render(lost, small);
    render(lost);
    const unsigned texture = painter.lendTarget({1, 1}).texture();
    EXPECT_TRUE(same(render(lost, small), before));
    EXPECT_EQ(painter.lendTarget({1, 1}).texture(), texture);
}

TEST_F(Rendering, APictureThatFailedLeavesNothingBehindInThePainter) {
    const Image before = render(L());
    const Viewport viewport{.scale = 0.5, .area = {0, 0, 32, 32}};
    const Rect bounds = Rect::at({0, 0}, {16, 16});
    const auto fail = [&] {
        painter.group(bounds, {}, [&] { painter.crowd(1'000'000, [] { throw std::runtime_error("cancelled"); }); });
    };
    const auto failDeepDown = [&] {
        painter.moved({5, 5}, [&] { painter.clipped(bounds, [&] { painter.capture(viewport, fail); }); });
    };
    EXPECT_THROW(painter.draw(painter.lendTarget({32, 32}), viewport, {}, failDeepDown), std::runtime_error);
    EXPECT_EQ(painter.viewport().origin, viewport.origin);
    EXPECT_EQ(painter.viewport().area, viewport.area);
    EXPECT_TRUE(same(render(L()), before));
}

TEST_F(Rendering, EveryOverlayDrawsSomething) {
    TestProject sample{readFolder(sampleFolder("tilemap"))};
    sample.set("data/maps/tide_isle.json", "/data/layers/3/tiles/1;1", R"({"pos": "1;1", "variant": 99})");
    const TestProject lost{readFolder(sampleFolder("lost"))};
    const TestProject ldtk{readFolder(sampleFolder("ldtk"))};
    notes = {{sample.load()->maps.front().name, {40, 80}, "Here"}};
    for (const OverlayInfo& info : allOverlays()) {
        const TestProject& project = info.overlay == Overlay::Points  ? lost
                                     : info.overlay == Overlay::Cells ? ldtk
                                                                      : sample;
        View view{.region = Rect::at({-8, -8}, {520, 300}), .presentation = {.moment = {2000}}};
        const Image plain = render(project, view);
        view.presentation.overlays = {info.overlay};
        EXPECT_FALSE(same(render(project, view), plain)) << info.name;
    }
}

TEST_F(Rendering, WhatDoesNotBlockIsDimmed) {
    const auto alphaAs = [&](const char* who) {
        return render(L().paint({0, 0}, {0, 0, 1}), {.presentation = {.overlays = {Overlay::Colliders}},
                                                     .layers = {std::vector<std::string>{}},
                                                     .as = who})
            .at(8, 8)[3];
    };
    EXPECT_GT(alphaAs("Hero"), 2 * alphaAs("Spirit"));
}

TEST_F(Rendering, AStripHoldsEveryFrameInItsBox) {
    const Image strip = render(T(), {.scale = 8, .clip = "scout/dash", .strip = true});
    const Image frame = render(T(), {.scale = 8, .presentation = {.moment = {80}}, .clip = "scout/dash"});
    EXPECT_TRUE(same(cut(strip, {138, 8, 48, 48}), cut(frame, {8, 8, 48, 48})));
    EXPECT_FALSE(same(cut(strip, {130, 0, 128, 1}), cut(frame, {0, 0, 128, 1})));
    EXPECT_EQ(strip.size.x, 258);
}

} // namespace
} // namespace tilescope::test
