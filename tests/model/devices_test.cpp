#include "model/movement/run.hpp"
#include "model/rules/placeholders.hpp"
#include "model/walk/walk_file.hpp"
#include "tests/support/drawn_game.hpp"

namespace tilescope::test {

namespace {

/// A walk through a game that has devices.
struct GameRun {
    GameRun(
        const DrawnGame& files, std::vector<Hold> inputs, const std::function<void(Walk&)>& adjust = [](Walk&) {})
        : game(files.game()), walk(game.rules->player) {
        walk.inputs = std::move(inputs);
        adjust(walk);
        run.emplace(playfield.emplace(*game.project, 0, *game.rules, walk), walk);
    }

    /// The kinds of the events of devices and maps, in order.
    std::vector<std::string_view> progress() const {
        std::vector<std::string_view> kinds;
        for (const RunEvent& event : run->events())
            if (event.kind >= EventKind::Took && event.kind <= EventKind::Entered)
                kinds.push_back(nameOf(event.kind));
        return kinds;
    }
    const Situation& last() const { return run->situationAt(run->stepCount()); }

    Game game;
    Walk walk;
    std::optional<Playfield> playfield;
    std::optional<tilescope::Run> run;
};

DrawnGame corridorGame(std::string_view line) {
    return DrawnGame(corridorOf(line)).withDevices();
}

TEST(Placeholders, EachMemberOfAListCountsAndAnEmptyValueGivesNothing) {
    const std::vector<ItemField> fields{
        {"colour", "red"}, {"targets", List{{std::int64_t{4}, "x"}}}, {"lock", {}}, {"note", ""}};
    EXPECT_THAT(FilledText::of("{colour} key", fields).texts, ElementsAre("red key"));
    EXPECT_THAT(FilledText::of("{colour}/{targets}", fields).texts, ElementsAre("red/4", "red/x"));
    EXPECT_THAT(FilledText::of("a { b", fields).texts, ElementsAre("a { b"));
    for (const char* text : {"{lock} key", "{note}", "{size}", ""})
        EXPECT_THAT(FilledText::of(text, fields).texts, IsEmpty()) << text;
    EXPECT_EQ(FilledText::of("{colour} {size}", fields).missing, "size");
}

TEST(Devices, ADoorIsSolidUntilItIsTouchedWithItsKeyInEveryMode) {
    for (const MoveMode mode :
         {MoveMode::Standard, MoveMode::Platformer, MoveMode::PlatformerSlide, MoveMode::Slide, MoveMode::Rpg}) {
        const auto inMode = [mode](Walk& walk) {
            walk.motion.mode = mode;
            walk.start = {24, 47};
        };
        const GameRun shut(corridorGame("S b A  "), {going(1, 60)}, inMode);
        EXPECT_THAT(shut.progress(), ElementsAre("took")) << nameOf(mode);
        EXPECT_LE(shut.run->end().x, 74) << nameOf(mode);
        const GameRun opened(corridorGame("S a A A "), {going(1, 60)}, inMode);
        EXPECT_THAT(opened.progress(), ElementsAre("took", "opened")) << nameOf(mode);
        EXPECT_NEAR(opened.run->end().x, 105, 2)
            << nameOf(mode) << " must stop at the second door, having spent the key";
    }
}

TEST(Devices, TilesThatTouchAreOneDoorAndADoorThatNeedsNothingIsOpen) {
    DrawnGame files({"########", "#   :  #", "#Sa : G#", "########"});
    files.withDevices().addRule(R"({"is": "door", "tiles": "tile = 8", "needs": "key a", "spends": true})");
    EXPECT_EQ(GameRun(files, {going(1, 60)}).run->end().x, 106);
    files.addRule(R"({"is": "door", "tiles": "tile = 8", "needs": "{lock}"})");
    EXPECT_THAT(GameRun(files, {going(1, 60)}).progress(), ElementsAre("took"));
}

TEST(Devices, APickupChangesTheMovesAndAWalkCanStartWithItOrLeaveItOut) {
    const auto airJumpsAfter = [](std::string_view line, const std::function<void(Walk&)>& adjust) {
        return GameRun(corridorGame(line), {going(1, 30)}, adjust).last().holdings->motion.settings.airJumps;
    };
    EXPECT_EQ(airJumpsAfter("S j  ", [](Walk&) {}), 1);
    EXPECT_EQ(airJumpsAfter("S j  ", [](Walk& walk) { walk.without = {"boots"}; }), 0);
    EXPECT_EQ(airJumpsAfter("S    ", [](Walk& walk) { walk.with = {"Boots"}; }), 1);
    EXPECT_THROW(airJumpsAfter("S j  ", [](Walk& walk) { walk.with = {"boats"}; }), Error);

    const Walk walk{.with = {"boots"}, .without = {"key a"}};
    EXPECT_EQ(parseWalk(serialize(walk)), walk);
}

TEST(Devices, AWarpActsOnEnteringOrOnAPressOfUse) {
    const Rows there = corridorOf("     m  ");
    const GameRun entered(corridorGame("S w").withOtherMap(there), {going(1, 8), going(0, 5)});
    EXPECT_THAT(entered.progress(), ElementsAre("warped"));
    EXPECT_EQ(entered.last().map, 1);
    EXPECT_NEAR(entered.run->end().x, 104, 7) << "in the pixels of the new map";

    const DrawnGame lift = corridorGame("S u").withOtherMap(there);
    const Hold use{{.use = true}, 3};
    EXPECT_THAT(GameRun(lift, {going(1, 20)}).progress(), IsEmpty());
    EXPECT_THAT(GameRun(lift, {use, {{.stick = {1, 0}, .use = true}, 20}}).progress(), IsEmpty()) << "it was held";
    EXPECT_THAT(GameRun(lift, {going(1, 20), use}).progress(), ElementsAre("warped"));
}

TEST(Devices, ArrivingInsideAWarpIsNotEnteringIt) {
    DrawnGame files = corridorGame("S w   ").withOtherMap(corridorOf("  v  "));
    files.addRule(R"({"is": "warp", "entities": "definition = Pipe", "map": "{of}", "to": "Pipe"})");
    EXPECT_THAT(GameRun(files, {going(1, 7), going(0, 30)}).progress(), ElementsAre("warped"));
    EXPECT_THAT(GameRun(files, {going(1, 20), going(-1, 14)}).progress(), ElementsAre("warped", "warped"));
}

TEST(Devices, MapsThatAdjoinAreOneSpaceAndThePathStaysInTheFirst) {
    DrawnGame files({"####", "#   ", "#S  ", "####"});
    files.withNeighbour({"###", "  #", "  #", "  #", "###"}, {4, 0})
        .set(DrawnGame::rulesFile, "/walls", R"(["left", "right"])");
    const GameRun across(files, {going(1, 60)});
    EXPECT_THAT(across.progress(), ElementsAre("entered"));
    EXPECT_EQ(across.run->end(), Vec2(90, 64));
    EXPECT_EQ(across.run->placeAt(60).at, Vec2(26, 64));
    EXPECT_EQ(GameRun(files, {going(1, 60), going(-1, 60)}).run->end(), Vec2(70, 64))
        << "the first map's step stops it";
}

TEST(Devices, AListKeepsTheOrderOfFirstMeetingAndForgetsWhatIsRemoved) {
    DeviceList list;
    for (const Device::Index device : {7, 2000, 7, 0, 2000})
        list.add(device);
    EXPECT_THAT(std::vector(list.all().begin(), list.all().end()), ElementsAre(7, 2000, 0));
    list.removeIf([](Device::Index device) { return device == 7; });
    list.add(0);
    list.add(7);
    EXPECT_THAT(std::vector(list.all().begin(), list.all().end()), ElementsAre(2000, 0, 7));
    list.clear();
    list.add(2000);
    EXPECT_THAT(std::vector(list.all().begin(), list.all().end()), ElementsAre(2000));
}

TEST(Devices, NoTopDownStepFromTheOpenMeetsAnything) {
    const std::string floor = "#" + std::string(19, ' ');
    DrawnGame files({floor, "#S   a      o       ", floor, floor, floor, floor, "#   ^     A     $   ", floor, floor,
                     floor, floor, floor, floor});
    const Game game = files.withDevices().withNeighbour(Rows(13, "    "), {20, 0}).game();
    Walk walk = game.rules->player;
    walk.motion.mode = MoveMode::Slide;
    walk.motion.settings.runSpeed = 400;
    const Playfield playfield(*game.project, 0, *game.rules, walk);
    const Mover& mover = playfield.mover();
    Random random;
    int inTheOpen = 0;
    for (int round = 0; round < 4000; ++round) {
        const Vec2 feet{random.real(0, 330), random.real(0, 208)};
        if (!mover.isInTheOpen(feet))
            continue;
        ++inTheOpen;
        for (const Vec2 stick : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
            const Stride stride = mover.step({feet}, {stick});
            ASSERT_EQ(stride.to, Stance{feet + topDownMove({stick}, mover.motion())}) << feet.x << "," << feet.y;
            ASSERT_TRUE(mover.devicesMet(feet, stride).empty()) << feet.x << "," << feet.y;
        }
    }
    EXPECT_GT(inTheOpen, 500);
}

} // namespace

} // namespace tilescope::test
