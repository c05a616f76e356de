#include "tests/panels/panels.hpp"
#include "tests/support/tiled_project.hpp"

namespace tilescope::test {

namespace {

TEST_F(Panels, AGidIsShownBitByBit) {
    open(TiledProject().paint("2147483650,0,0,0,0,0"));
    click(onMap({14, 2}));
    EXPECT_THAT(shown("inspector"), hasAll("0x80000002", "flip x 1", "flip y 0", "gid 2", "Ramp"));
}

TEST_F(Panels, APropertyLinksToTheLineThatGaveIt) {
    display.y = 1400;
    TiledProject project = TiledProject().withTypes().place(R"(<object id="1" template="ramp.tx" x="0" y="16"/>)");
    open(project.put("maps/ramp.tx", R"(<template><tileset firstgid="1" source="../tiles/stone.tsx"/>
        <object gid="2" width="16" height="16"><properties>
        <property name="tag" value="steep"/></properties></object></template>)"));
    click(onMap({2, 2}));
    EXPECT_THAT(shown("inspector"), hasAll("grip 2", "integer tile", "tag steep", "string template", "float class"));
    click("template", "inspector");
    EXPECT_THAT(shown("inspector"), HasSubstr("maps/ramp.tx:3"));
}

TEST_F(Panels, AGroupHidesItsLayers) {
    open(TiledProject().addLayers(R"(<group id="3" name="Far"><objectgroup id="4" name="Hills"/></group>)"));
    EXPECT_LT(areaOf("Far", "layers").min.x, areaOf("Hills", "layers").min.x);
    click("S", "layers");
    EXPECT_THAT(workspace.view.scene.layers, ElementsAre(false, false, true));
}

TEST_F(Panels, AClickOnAnotherMapOfTheWorldEntersIt) {
    open(TiledProject().paint("1,1,1,1,1,1").withNeighbour({48, 0}));
    ASSERT_EQ(workspace.view.scene.map().name, "lane");
    press("Shift+F");
    workspace.advance(1);
    settle();
    const Vec2 inYard = onMap({-40, 24});
    click(inYard);
    EXPECT_EQ(workspace.view.scene.map().name, "yard");
    EXPECT_LT(length(onMap({8, 24}) - inYard), 0.01);
    EXPECT_THAT(selectedName(), HasSubstr("0,1"));
}

} // namespace

} // namespace tilescope::test
