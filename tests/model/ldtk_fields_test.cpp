#include "model/checks/check.hpp"
#include "model/inspect/properties.hpp"
#include "model/inspect/refs.hpp"
#include "tests/support/ldtk_project.hpp"

namespace tilescope::test {

namespace {

struct FieldCase {
    const char* type;
    const char* definition;
    const char* stored;
    /// The value as text, or a part of the message.
    const char* expected;
};

D keepWith(const FieldCase& field) {
    return D()
        .addLevel("Yard", {200, 0})
        .defineField(field.type, field.definition)
        .place("a", D::Crate, {0, 0}, D::setting(field.stored))
        .place("guard", D::Guard, {40, 16})
        .place("far", D::Guard, {40, 16}, "", 1);
}

TEST(LdtkFields, EachTypeHasItsValue) {
    for (const FieldCase& field : std::to_array<FieldCase>(
             {{"Int", R"("min": 1, "max": 3)", "3", "3"},
              {"Float", "", "1.5", "1.5"},
              {"Bool", "", "true", "true"},
              {"String", R"("regex": "/[a-z]/gi")", R"("aBc")", "aBc"},
              {"Multilines", "", R"("a\nb")", "a\nb"},
              {"Color", "", R"("#FF8000")", "#ff8000ff"},
              {"LocalEnum.Loot", "", R"("Key")", "Key"},
              {"FilePath", R"("acceptFileTypes": [".PNG"])", R"("art/brick.png")", "art/brick.png"},
              {"Point", "", R"({"cx": 5, "cy": 1})", "[5,1]"},
              {"Point", "", R"({"cx": 5.0, "cy": 1.0})", "[5,1]"},
              {"Tile", "", R"({"tilesetUid": 1, "x": 2, "y": 2, "w": 33, "h": 16})", R"("tileset":"Brick")"},
              {"EntityRef", "", R"({"entityIid": "far"})", "far"},
              {"Array<Int>", "", "[1, null]", "[1,null]"},
              {"Array<Point>", "", R"([{"cx": 0, "cy": 1}])", "[[0,1]]"}})) {
        const auto project = keepWith(field).load();
        const ResolvedProperty property = propertiesOf(*project, EntityRef{0, 0}).at(0);
        EXPECT_THAT(textOf(property.value), HasSubstr(field.expected)) << field.type;
        EXPECT_TRUE(property.overridden()) << field.type;
        EXPECT_THAT(checkProject(*project), IsEmpty()) << field.type;
    }
}

TEST(LdtkFields, WhatBreaksAConstraintIsInvalid) {
    for (const FieldCase& field : std::to_array<FieldCase>(
             {{"Int", R"("min": 1)", "0", "is less than 1"},
              {"Float", R"("max": 0.5)", "1", "is more than 0.5"},
              {"Int", "", "1.5", "not a whole number"},
              {"Bool", "", "1", "not true or false"},
              {"String", R"("regex": "/[a-z]/g")", R"("a1")", "does not match"},
              {"Color", "", R"("red")", "not a colour"},
              {"LocalEnum.Loot", "", R"("Axe")", "not one of Gold, Key"},
              {"LocalEnum.Loot", R"("canBeNull": false)", "null", "is required"},
              {"Point", "", "[1]", "not a point"},
              {"Point", "", R"({"cx": 0.5, "cy": 1})", "not a point"},
              {"FilePath", R"("acceptFileTypes": ["ogg"])", R"("art/brick.png")", "does not end in .ogg"},
              {"Array<Int>", R"("arrayMinLength": 1)", "[]", "fewer than 1 entry"},
              {"Array<Int>", R"("arrayMaxLength": 1)", "[1, 2]", "more than 1 entry"},
              {"Array<Int>", R"("max": 1)", "[1, 2]", "an entry, 2, that is more than 1"},
              {"EntityRef", R"("allowedRefs": "OnlySame")", R"({"entityIid": "guard"})", "of another kind"},
              {"EntityRef", R"("allowedRefs": "OnlyTags", "allowedRefTags": ["prop"])", R"({"entityIid": "guard"})",
               "not tagged prop"},
              {"EntityRef", R"("allowedRefs": "OnlySpecificEntity", "allowedRefsEntityUid": 10)",
               R"({"entityIid": "guard"})", "not of the kind"},
              {"EntityRef", R"("allowOutOfLevelRef": false)", R"({"entityIid": "far"})", "in another level"}})) {
        const auto project = keepWith(field).load();
        const std::vector<Finding> findings = checkProject(*project);
        ASSERT_EQ(findings.size(), 1) << field.expected;
        EXPECT_EQ(findings[0].code, Code::PropertyInvalid);
        EXPECT_THAT(findings[0].first().message, HasSubstr(field.expected));
        EXPECT_EQ(propertiesOf(*project, EntityRef{0, 0}).at(0).fault, PropertyFault::DoesNotFit) << field.expected;
    }
}

TEST(LdtkFields, OnlyTheRawValueTellsAnOverride) {
    const auto project =
        D().defineField("Int", R"("canBeNull": false, "defaultOverride": {"id": "V_Int", "params": [7]})")
            .place("a", D::Crate, {0, 0},
                   R"("fieldInstances": [{"defUid": 30, "__value": 7, "realEditorValues": [null]}])")
            .place("b", D::Crate, {0, 0}, D::setting("7"))
            .place("c", D::Crate, {0, 0})
            .load();
    for (const std::size_t entity : {0, 1, 2}) {
        const ResolvedProperty property = propertiesOf(*project, EntityRef{0, entity}).at(0);
        EXPECT_EQ(property.value, Value{std::int64_t{7}});
        EXPECT_EQ(property.fallback, property.value);
        EXPECT_EQ(property.overridden(), entity == 1);
    }
}

TEST(LdtkFields, ARequiredFieldThatIsLeftOutIsInvalid) {
    const auto project = D().defineField("LocalEnum.Loot", R"("canBeNull": false)").place("a", D::Crate, {0, 0}).load();
    EXPECT_THAT(checkProject(*project).at(0).first().message, HasSubstr("is required"));
}

TEST(LdtkFields, ALevelHasFieldsToo) {
    const auto project =
        D().with("/defs/levelFields/0", R"({"identifier": "f", "uid": 30, "__type": "Bool", "canBeNull": false})")
            .merge("/levels/0", D::setting("true"))
            .addLevel("Yard", {200, 0})
            .load();
    EXPECT_EQ(propertiesOf(*project, MapRef{0}).at(0).value, Value{true});
    EXPECT_EQ(propertiesOf(*project, MapRef{1}).at(0).value, Value{false});
}

TEST(LdtkFields, AReferenceIsFollowedBothWaysAcrossLevels) {
    const auto project = keepWith({"Array<EntityRef>", "", R"([{"entityIid": "far"}])", ""}).load();
    EXPECT_THAT(refsFrom(*project, {0, 0}), ElementsAre(Item(EntityRef{1, 0})));
    EXPECT_THAT(refsTo(*project, EntityRef{1, 0}), ElementsAre(EntityRef{0, 0}));
}

TEST(LdtkFields, AReferenceMustNameItsTargetsLevelAndLeadBackIfItIsSymmetrical) {
    const auto messageOf = [](const D& project) { return checkProject(*project.load()).at(0).first().message; };
    EXPECT_THAT(messageOf(keepWith({"EntityRef", "", D::refTo("far").c_str(), ""})),
                HasSubstr("in another level or layer"));
    EXPECT_THAT(messageOf(keepWith({"EntityRef", R"("symmetricalRef": true)", R"({"entityIid": "b"})", ""})
                              .place("b", D::Crate, {16, 0})),
                HasSubstr("does not lead back"));
}

TEST(LdtkFields, APatternThatTakesForEverShowsNothing) {
    const std::string text = '"' + std::string(60, 'a') + "b\"";
    EXPECT_THAT(checkProject(*keepWith({"String", R"("regex": "/^(a+)+$/g")", text.c_str(), ""}).load()), IsEmpty());
}

} // namespace

} // namespace tilescope::test
