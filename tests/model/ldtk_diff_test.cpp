#include "model/diff/change.hpp"
#include "tests/support/ldtk_project.hpp"

namespace tilescope::test {

namespace {

std::vector<std::string> linesOfDiff(const D& before, const D& after) {
    std::vector<std::string> lines;
    for (const Change& change : diffProjects(*before.load(), *after.load()))
        lines.push_back((change.map.empty() ? "" : change.map + ": ") + describe(change));
    return lines;
}

D threeLevels() {
    return D().addLevel("Yard", {200, 0}).addLevel("Tower", {400, 0});
}

TEST(LdtkDiff, AutoTilesAreFoldedUnderTheNearestCell) {
    const D after = D().paint({0, 0}, 1)
                        .paint({2, 0}, 2)
                        .addTile(D::Ground, {0, 0}, 1)
                        .addTile(D::Ground, {0, 0}, 2)
                        .addTile(D::Shade, {0, 16}, 3)
                        .addTile(D::Ground, {48, 0}, 1);
    EXPECT_THAT(linesOfDiff(D(), after),
                ElementsAre(R"(Hall: cell 0,0 on layer "Ground" added: 1 (wall), with auto tiles in 2 cells)",
                            R"(Hall: cell 2,0 on layer "Ground" added: 2 (water), with auto tiles in 1 cell)"));
    EXPECT_THAT(linesOfDiff(after, D()),
                ElementsAre(hasAll("removed", "auto tiles in 2 cells"), hasAll("removed", "auto tiles in 1 cell")));
}

TEST(LdtkDiff, TilesThatNoCellExplainsAreListed) {
    EXPECT_THAT(linesOfDiff(D(), D().paint({0, 0}, 1).addTile(D::Ground, {80, 0}, 1).addTile(D::Decor, {0, 0}, 1)),
                ElementsAre(HasSubstr("cell 0,0"), HasSubstr(R"(tile 5,0 on layer "Ground")"),
                            HasSubstr(R"(tile 0,0 on layer "Decor")")));
}

TEST(LdtkDiff, AnEditedRuleIsOneChange) {
    const D after = threeLevels()
                        .with("/defs/layers/2/autoRuleGroups/0/rules/0/chance", "0.5")
                        .addTile(D::Ground, {0, 0}, 1)
                        .addTile(D::Ground, {0, 0}, 1, "", 2);
    EXPECT_THAT(linesOfDiff(threeLevels(), after), ElementsAre(hasAll(R"(layer "Ground" changed (auto rules))",
                                                                      "in every map, with auto tiles in 2 cells")));
}

TEST(LdtkDiff, ALayersDefinitionIsSharedAndItsVisibilityIsNot) {
    const D after = threeLevels()
                        .with("/defs/layers/1/identifier", R"("Props")")
                        .with(D::pointerTo(D::Shade, 1) + "/visible", "false");
    EXPECT_THAT(linesOfDiff(threeLevels(), after), ElementsAre(R"(layer "Props" renamed: Decor → Props, in every map)",
                                                               HasSubstr(R"(Yard: layer "Shade" changed (visible))")));
}

TEST(LdtkDiff, AChangeUnderAStackShowsTheWholeStack) {
    const auto stacked = [](const char* more) {
        return D().addTile(D::Decor, {0, 0}, 0, more).addTile(D::Decor, {0, 0}, 1);
    };
    EXPECT_THAT(linesOfDiff(stacked(""), stacked(R"("a": 0.5)")), ElementsAre(HasSubstr("alpha 0.5 + Brick #1")));
}

TEST(LdtkDiff, AnEntityThatChangesLevelHasMoved) {
    const D plain = threeLevels().defineField("Int");
    EXPECT_THAT(linesOfDiff(D(plain).place("a", D::Crate, {0, 0}, D::setting("1")),
                            D(plain).place("a", D::Crate, {16, 0}, D::setting("2"), 1)),
                ElementsAre(R"(Yard: entity "Crate a" moved (map): Hall 0,0 → Yard 16,0)",
                            R"(Yard: property "f" of "Crate a" changed: 1 → 2)"));
}

TEST(LdtkDiff, AnEditedDefinitionIsNotRepeatedForItsEntities) {
    const auto withDefault = [](const std::string& number) {
        return D()
            .defineField("Int", R"("defaultOverride": {"params": [)" + number + "]}")
            .place("a", D::Crate, {0, 0}, R"("fieldInstances": [{"defUid": 30, "__value": )" + number + "}]");
    };
    EXPECT_THAT(linesOfDiff(withDefault("1"),
                            withDefault("2").merge("/defs/entities/0", R"("identifier": "Box", "color": "#123456")")),
                ElementsAre(HasSubstr("renamed"), HasSubstr("(colour)"), R"(property "f" of "Box" changed: 1 → 2)"));
}

TEST(LdtkDiff, ARenamedFieldIsOneChange) {
    const D before = D().defineField("Int").place("a", D::Crate, {0, 0}, D::setting("1"));
    EXPECT_THAT(linesOfDiff(before, D(before).with("/defs/entities/0/fieldDefs/0/identifier", R"("weight")")),
                ElementsAre(R"(property "weight" of "Crate" renamed: f → weight)"));
}

TEST(LdtkDiff, ALevelThatGrowsToTheLeftHasOnlyANewFrame) {
    const auto furnished = [](int column) {
        return D()
            .paint({column, 0}, 1)
            .addTile(D::Decor, {16 * column, 0}, 1)
            .addTile(D::Decor, {16 * column + 3, 16}, 2)
            .defineField("Array<Point>")
            .place("a", D::Crate, {16 * column, 0}, D::setting(R"([{"cy": 1, "cx": )" + std::to_string(column) + "}]"));
    };
    const D narrow = furnished(0)
                         .merge("/levels/0", R"("worldX": 32, "pxWid": 64)")
                         .with(D::pointerTo(D::Ground) + "/intGridCsv", "[1,0,0,0,0,0,0,0]");
    EXPECT_THAT(linesOfDiff(narrow, furnished(2).addTile(D::Shade, {0, 0}, 0)),
                ElementsAre(R"(map "Hall" changed (frame): 0,0 64,32 → 0,0 96,32, with auto tiles in 1 cell)"));
}

TEST(LdtkDiff, ALevelIsMatchedByItsIid) {
    EXPECT_THAT(linesOfDiff(threeLevels(), threeLevels().merge(
                                               "/levels/1", R"("identifier": "Court", "worldY": 64, "worldDepth": 1)")),
                ElementsAre(HasSubstr("renamed: Yard → Court"), HasSubstr("moved: 200,0 → 200,64"),
                            HasSubstr("moved (depth): 0 → 1")));
}

TEST(LdtkDiff, InALinearWorldLevelsThatMakeRoomHaveNotMoved) {
    const auto row = [](std::initializer_list<const char*> names) {
        D project = D().with("/worldLayout", R"("LinearHorizontal")");
        for (const char* name : names)
            project.addLevel(name, {-1, -1});
        return project;
    };
    EXPECT_THAT(linesOfDiff(row({"A", "B"}), row({"New", "A", "B"})), ElementsAre(R"(map "New" added)"));
    EXPECT_THAT(linesOfDiff(row({"A", "B", "C"}), row({"C", "A", "B"})),
                ElementsAre(R"(map "C" moved: 432,0 → 144,0)"));
}

TEST(LdtkDiff, GainingIidsIsNoChange) {
    const D now = D().paint({0, 0}, 1).place("a", D::Crate, {0, 0}).place("b", D::Guard, {40, 16});
    D old =
        D().paint({0, 0}, 1).place("", D::Crate, {0, 0}).place("", D::Guard, {40, 16}).with("/levels/0/iid", "null");
    for (const auto layer : {D::Things, D::Decor, D::Ground, D::Shade})
        old.with(D::pointerTo(layer) + "/iid", "null");
    EXPECT_THAT(linesOfDiff(old, now), IsEmpty());
}

} // namespace

} // namespace tilescope::test
