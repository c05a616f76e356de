#include "model/checks/check.hpp"
#include "model/files/output_file.hpp"
#include "model/project/image_decoding.hpp"
#include "model/system/native_path.hpp"
#include "tests/support/test_project.hpp"

// Faults of files, as opposed to mistakes in a level.

namespace tilescope::test {
namespace {

std::vector<std::string> reportOn(const Project& project) {
    std::vector<std::string> lines;
    for (const Finding& finding : checkProject(project))
        lines.push_back(std::string(infoOf(finding.code).name) + ": " + finding.first().message);
    return lines;
}
std::vector<std::string> reportOn(const TestProject& project) {
    return reportOn(*project.load());
}

TEST(Typing, WhatTheRuntimeRefusesIsAnErrorAndTheRestIsDrawn) {
    const std::vector<std::array<const char*, 3>> refused{{T::map, "/data/layers/0/visible", "null"},
                                                          {T::map, "/meta/scroll", R"("here")"},
                                                          {T::map, "/meta/zoom_level", "[]"},
                                                          {T::nodes, "/nodes/0/node_id", "7"},
                                                          {T::nodes, "/nodes/0/properties/spawn_rate", "null"},
                                                          {T::clips, "/animations/dash/frames/0/variant_id", "0.0"}};
    for (const auto& [file, pointer, json] : refused) {
        const auto project = T().paint({0, 0}, 4).emit("").set(file, pointer, json).load();
        const std::vector<Finding> findings = checkProject(*project);
        ASSERT_EQ(findings.size(), 1) << pointer;
        EXPECT_EQ(findings[0].severity, Severity::Error) << pointer;
        EXPECT_EQ(project->maps.at(0).tileCount(), 1) << pointer;
    }
}

TEST(Typing, WhatTheRuntimeTakesIsQuiet) {
    EXPECT_THAT(reportOn(T().paint({0, 0}, 4).set(T::map, "/data/layers/0/tiles/0;0/variant", R"("4")")), IsEmpty());
    EXPECT_THAT(reportOn(T().set(T::map, "/data/layers/0/properties", "null")), IsEmpty());
}

TEST(Typing, InfinityLosesNoMap) {
    TestProject project = T().paint({0, 0}, 4, 0, R"("properties": {"range": "@"})");
    std::string& text = project.files.at(T::map);
    text.replace(text.find(R"("@")"), 3, "-Infinity");
    EXPECT_EQ(project.load()->maps.at(0).tileCount(), 1);
    EXPECT_THAT(reportOn(project), ElementsAre(HasSubstr("number-not-finite")));
}

TEST(Syntax, ErrorsAreInPlainWords) {
    using namespace std::string_literals;
    const std::map<std::string, const char*> causes{{"{\"id\": 1, // one\n}", "comment"},
                                                    {"{\"id\": 1,}", "trailing comma"},
                                                    {"{\n<<<<<<< HEAD\n}", "merge conflict"},
                                                    {"\xFF\xFE{\0}\0"s, "UTF-16"},
                                                    {"version https://git-lfs.github.com/spec/v1\n", "Git LFS"},
                                                    {"{  }\0\0"s, "NUL"},
                                                    {"{\"id\": True}", "true, false and null"},
                                                    {"{\"id\": [", "ends too early"}};
    for (const auto& [text, cause] : causes)
        EXPECT_THAT(reportOn(L().put(L::gem, text)), ElementsAre(hasAll("json-invalid", cause)));
}

TEST(Resolving, ANameZippedOnAMacIsFoundAndPaired) {
    const TestProject project = T().paint({0, 0}, 4)
                                    .rename("art/soil.png", "art/cafe\u0301.png")
                                    .rename(T::shapes, "data/collision/caf\u00e9.collision.json")
                                    .set("data/collision/caf\u00e9.collision.json", "/tileset_name", R"("caf\u00e9")")
                                    .set(T::map, "/resources/tilesets/0/path", R"("../../art/caf\u00e9.png")");
    EXPECT_THAT(reportOn(project), ElementsAre(HasSubstr("path-unicode")));
    EXPECT_EQ(project.load()->maps[0].tileKinds[0].colliders().size(), 1);
}

TEST(Resolving, WhatABrokenPathMeantIsNotCalledUnused) {
    EXPECT_THAT(reportOn(L().set(L::tileset, "/imagePath", R"("C:\\Users\\me\\Rock.png")")),
                ElementsAre(HasSubstr(L::image)));
}

TEST(Resolving, AnAbsolutePathWorksOnlyHere) {
    const TemporaryFolder folder;
    T().set(T::map, "/resources/tilesets/0/path", inQuotes(toSlashedText(folder / "game/art/soil.png")))
        .writeFolder(folder / "game");
    Progress progress;
    EXPECT_THAT(reportOn(*loadProject(folder / "game", progress)), ElementsAre(HasSubstr("path-absolute")));
}

TEST(Images, ThoseThatTheRuntimeRefusesAreInvalid) {
    L project;
    std::string& png = project.files.at(L::image);
    png[png.size() - 13] ^= 1; // the checksum of the pixels' chunk
    EXPECT_THAT(reportOn(project), ElementsAre(hasAll("image-invalid", "checksum")));

    using namespace std::string_literals;
    const std::string bitmap =
        "BM\x3e\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\1\0\0\0\2\0\0\0\1\0\x18\0"s + std::string(32, '\0');
    EXPECT_EQ(decodeImage(bitmap).size, Size(1, 2));
    EXPECT_THROW(decodeImage(bitmap.substr(0, bitmap.size() - 4)), Error);
}

TEST(Images, WebPIsRead) {
    using namespace std::string_literals;
    const Image image = decodeImage("RIFF\36\0\0\0WEBPVP\70L\21\0\0\0"
                                    "\57\1\0\0\0\7P\212\52\324\243\377\201\210\350\177\0\0"s);
    EXPECT_EQ(image.size, Size(2, 1));
    EXPECT_EQ(image.at(1, 0), (Pixel{10, 20, 30, 255}));
}

} // namespace
} // namespace tilescope::test
