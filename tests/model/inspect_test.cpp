#include "model/base/error.hpp"
#include "model/inspect/catalog.hpp"
#include "model/inspect/counterpart.hpp"
#include "model/inspect/pick.hpp"
#include "model/inspect/properties.hpp"
#include "model/inspect/refs.hpp"
#include "model/inspect/search.hpp"
#include "model/inspect/uses.hpp"
#include "model/scene/naming.hpp"
#include "model/scene/view_options.hpp"
#include "tests/support/test_project.hpp"

namespace tilescope::test {
namespace {

class Inspect : public testing::Test, public LostProject {};

std::vector<std::string> namesAt(const Scene& scene, Vec2 point) {
    std::vector<std::string> names;
    for (const Item& item : pick(scene, point))
        names.push_back(describe(*scene.project, item).name);
    return names;
}

TEST_F(Inspect, PicksFrontToBackAndThenColliders) {
    paint({0, 0}, {0, 0, 1})
        .place(8, gemId, {2, 2})
        .set(map, "/layers/1/tiles/-", R"({"x": 3.5, "y": 0, "tileId": 4294967328})");
    const auto project = load();
    const Scene scene = Scene::of(*project, 0);
    EXPECT_THAT(namesAt(scene, {5, 5}), ElementsAre("Gem 8", "Props 3.5,0", "Ground 0,0", "Collider of Ground 0,0"));
    const std::vector<Item> hits = pickVisible(scene, {5, 5}, 0);
    ASSERT_EQ(hits.size(), 3);
    EXPECT_EQ(nextBeneath(hits, hits[0]), hits[1]);
    EXPECT_EQ(nextBeneath(hits, hits[2]), hits[0]);
}

TEST_F(Inspect, PicksThroughOffsetParallaxAndRotation) {
    place(8, gateId, {0, 0}, R"("rotation": 90)")
        .set(map, "/layers/2/offsetX", "100")
        .set(map, "/layers/2/parallaxY", "0.5");
    const auto project = load();
    Scene scene = Scene::of(*project, 0);
    scene.presentation.camera = {0, 400};
    EXPECT_THAT(namesAt(scene, {130, 205}), ElementsAre("Gate 8"));
    EXPECT_THAT(namesAt(scene, {100, 180}), ElementsAre());
}

TEST_F(Inspect, ResolvesPropertiesAgainstTheirTypes) {
    place(8, gateId, {0, 0},
          R"("properties": {"bolts": "2.5", "shut": "False", "extra": "1"}, "refs": {"leadsTo": {"id": 9}})")
        .place(9, gemId, {0, 0});
    const auto project = load();
    const std::vector<ResolvedProperty> properties = propertiesOf(*project, EntityRef{0, 0});
    std::vector<Value> values;
    std::ranges::transform(properties, std::back_inserter(values), &ResolvedProperty::value);
    EXPECT_EQ(values, (std::vector<Value>{"012", 1.5, "2.5", 0.5, false, "tin", "#ff8800ff", "9", "1"}));
    EXPECT_EQ(properties[2].fault, PropertyFault::DoesNotFit);
    EXPECT_EQ(properties[2].fallback, Value{std::int64_t{2}});
    EXPECT_TRUE(properties[4].overridden());
    EXPECT_FALSE(properties[0].overridden());
    EXPECT_EQ(properties[8].fault, PropertyFault::Undeclared);
    EXPECT_THAT(refsTo(*project, EntityRef{0, 1}), ElementsAre(EntityRef{0, 0}));
}

TEST_F(Inspect, TellsWhichLevelGaveATilesProperty) {
    TilemapProject game;
    game.paint({0, 0}, 2, 0, R"("properties": {"c": 3})")
        .set(game.map, "/resources/tilesets/0/properties", R"({"a": 1, "b": 1, "c": 1})")
        .set(game.map, "/resources/tilesets/0/tile_properties", R"({"2": {"b": 2, "c": 2}})");
    const auto project = game.load();
    std::vector<std::string> found;
    for (const ResolvedProperty& property : propertiesOf(*project, *tileAt(*project, {0, 0}, {1, 1})))
        found.push_back(textOf(property.value).append(" ").append(nameOf(*project, property.origin)));
    EXPECT_THAT(found, ElementsAre("1 tileset", "2 tile", "3 placement"));
}

TEST_F(Inspect, SearchesNamesIdsValuesAndTileIds) {
    paint({4, 2}, {16, 0, 1})
        .place(81, gateId, {0, 0}, R"("name": "Ворота %s", "properties": {"metal": "gold"})")
        .place(8, gemId, {0, 0})
        .place(2, gemId, {0, 0}, R"("name": "Stra\u00dfe \u00e9")");
    const auto project = load();
    const SearchIndex index(*project);
    const auto first = [&](std::string_view query) { return describe(*project, index.find(query, 9).at(0).item).name; };
    EXPECT_EQ(first("вОРОТА"), "Ворота %s");
    EXPECT_EQ(first("STRASSE E\u0301"), "Stra\u00dfe \u00e9");
    EXPECT_EQ(first("8"), "Gem 8");
    EXPECT_EQ(index.find("gold", 9).at(0).match, "metal = gold");
    EXPECT_EQ(first("0x100000010"), "Ground 4,2");
    EXPECT_THAT(index.find("nowhere", 9), ElementsAre());
}

TEST_F(Inspect, GoesFromAPointerToItsItem) {
    const auto project = paint({-3, 2}, {0, 0, 1}).place(8, gemId, {0, 0}).load();
    const auto nameAt = [&](const Source& source) { return describe(*project, itemAt(*project, source).value()).name; };
    EXPECT_EQ(nameAt({map, "/entities/0/x"}), "Gem 8");
    EXPECT_EQ(nameAt({map, "/layers/0/chunks/-1,0/21"}), "Ground -3,2");
    EXPECT_EQ(nameAt({clips, "/animations/0/tracks/0"}), "Gem/shine");
    EXPECT_EQ(nameAt({manifest, "/physicsLayers/0"}), manifest);
}

TEST_F(Inspect, FindsAThingAgainAfterAReload) {
    const auto before = place(8, gemId, {0, 0}).place(9, gateId, {0, 0}).load();
    const auto after = remove(map, "/entities/0").load();
    EXPECT_EQ(counterpart(*before, EntityRef{0, 1}, *after), Item(EntityRef{0, 0}));
    EXPECT_EQ(counterpart(*before, EntityRef{0, 0}, *after), std::nullopt);
}

TEST_F(Inspect, CountsTheUsesOfATileHoweverItIsFlipped) {
    const auto project = paint({0, 0}, {16, 0, 1}).paint({1, 0}, {16, 0, 1, true}).place(8, gateId, {0, 0}).load();
    EXPECT_EQ(useCounts(*project, 0), (std::map<PixelRect, std::size_t>{{{16, 0, 16, 16}, 2}, {{32, 0, 16, 32}, 1}}));
}

TEST(Naming, TellsApartThingsOfOneName) {
    const Naming naming(std::array{"a", "b", "a"}, std::identity{});
    EXPECT_THAT(naming.find("a"), ElementsAre(0, 2));
    EXPECT_THAT(naming.find(naming.uniqueName(2)), ElementsAre(2));
    EXPECT_THAT([&] { naming.require("--layer", "c"); },
                testing::ThrowsMessage<Error>(testing::HasSubstr(R"("a#1", "b", "a#2")")));
}

TEST(View, Version1OpensWhole) {
    const View view = parseView(
        R"({"as":"Hero","background":"#102030ff","bursts":[{"node":"n","timeMs":5.0}],"camera":[1.0,2.0],"caption":true,
        "clip":"a/b","frameMs":50.0,"hiddenGroups":["World"],"layers":["L"],"map":"\u00e5","overlays":["grid"],"region":[1.0,2.0,4.0,6.0],
        "scale":2.0,"strip":true,"timeMs":730.5,"version":1,"ySort":false})");
    const View expected{"å",       Rect::at({1, 2}, {3, 4}),
                        2,         {{730.5, 50}, {Overlay::Grid}, Color::fromRgb(0x102030), Vec2{1, 2}, false},
                        {{"L"}},   "Hero",
                        {"World"}, {{"n", 5}},
                        "a/b",     true,
                        true};
    EXPECT_EQ(view, expected);
    EXPECT_EQ(parseView(serialize(view)), view);
    EXPECT_THAT([] { parseView(R"({"version": 2})"); }, testing::ThrowsMessage<Error>(testing::HasSubstr("newer")));
    EXPECT_THAT([] { parseView(R"({"version": 1e12})"); }, testing::ThrowsMessage<Error>(testing::HasSubstr("newer")));
    EXPECT_THROW(parseView("{"), Error);
}

TEST(View, EveryOptionComesBackFromItsCommandAndItsStoredForm) {
    const TypedOptions typed{
        {"--map", {"m"}},      {"--clip", {"a/b"}},      {"--region", {"1,2,3,4"}}, {"--scale", {"2"}},
        {"--time", {"5"}},     {"--frame-time", {"6"}},  {"--layer", {"a", "b"}},   {"--background", {"#102030"}},
        {"--camera", {"7,8"}}, {"--overlay", {"grid"}},  {"--as", {"c"}},           {"--hide-colliders", {"d"}},
        {"--burst", {"e@9"}},  {"--no-y-sort", {}},      {"--strip", {}},           {"--caption", {}},
        {"--no-layers", {}},   {"--note", {"1,2,a, b"}}, {"--ruler", {"1,2,3,4"}},  {"--outline", {"1,2,3,4,5,6"}},
        {"--probe", {"1,2"}},  {"--probe-shape", {"f"}}, {"--probe-size", {"3,4"}}, {"--world", {}}};
    for (const ViewOption& option : allViewOptions()) {
        View view;
        const std::vector<std::string>& values = typed.at(option.name);
        applyOptions({{option.name, values}}, view);
        EXPECT_NE(view, View{}) << option.name;
        EXPECT_EQ(parseView(serialize(view)), view) << option.name;
        EXPECT_THAT(renderCommand(view, "in", "out", platform::Shell::Posix),
                    hasAll(std::string(option.name), values.empty() ? "" : values.back()));
    }
}

TEST(View, TheWorldAndTheMapsBackgroundAreStoredOnlyWhenChosen) {
    View view;
    EXPECT_THAT(serialize(view), Not(HasSubstr("world")));
    applyOptions({{"--background", {"map"}}}, view);
    EXPECT_TRUE(parseView(serialize(view)).presentation.mapBackground);
}

TEST(View, TheCommandQuotesForTheShell) {
    EXPECT_EQ(renderCommand({.map = "Bob's $(map)", .scale = 2}, "my level.zip", "a.png", platform::Shell::Posix),
              R"(tilescope render 'my level.zip' -o a.png --map='Bob'\''s $(map)' --scale=2)");
}

TEST(View, TheCommandQuotesForPowerShell) {
    EXPECT_EQ(
        renderCommand({.map = "Bob's ’$(map)", .region = Rect::at({1, 2}, {3, 4}), .scale = 0.5}, R"(C:\my level.zip)",
                      R"(D:\a.png)", platform::Shell::PowerShell),
        R"(tilescope render 'C:\my level.zip' -o D:\a.png '--map=Bob''s ’’$(map)' '--region=1,2,3,4' --scale=0.5)");
}

} // namespace
} // namespace tilescope::test
