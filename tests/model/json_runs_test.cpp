#include "model/base/error.hpp"
#include "model/files/file_source.hpp"
#include "model/files/file_tree.hpp"
#include "model/json/field.hpp"
#include "model/json/json_locator.hpp"
#include "tests/support/memory_source.hpp"
#include "tests/support/test_project.hpp"

#include <fmt/format.h>

namespace tilescope::test {

namespace {

// Bulk goes through simdjson, and the rest through nlohmann's parser. Nothing may tell the two apart.

/// The children of "bulk" as compact JSON, with their keys and positions; or else the error.
std::vector<std::string> childrenParsed(const std::string& text, bool routed) {
    JsonFile file;
    std::vector<std::string> children;
    const auto note = [&](JsonTree::NodeIndex node) {
        children.push_back(
            fmt::format("{} {} {}", Field(file, node).position(), Field(file, node).key(), file.tree.dump(node)));
    };
    try {
        TextStream stream(text);
        parseJson(stream, file.tree, routed ? std::vector<BulkRoute>{{{"bulk"}, note}} : std::vector<BulkRoute>{});
    } catch (const Error& error) {
        return {error.what()};
    }
    if (!routed)
        for (const Field& child : Field(file)["bulk"])
            note(child.index());
    children.push_back(fmt::format("{} {}", Field(file)["bulk"].size(), Field(file)["after"].shown()));
    return children;
}

void expectAlike(const std::string& bulk) {
    const std::string text = "{\"bulk\": " + bulk + ",\n \"after\": 1}";
    EXPECT_EQ(childrenParsed(text, true), childrenParsed(text, false)) << bulk.substr(0, 80);
}

TEST(JsonRuns, ValuesAndFaultsAreAsWithoutThem) {
    for (const char* bulk : {"[]",
                             "[ \n ]",
                             "{}",
                             R"([1, -0, -0.0, 1.5e3, true, null, "a\"],\\", {"k": [[], {}]}])",
                             R"({"a": 1, "a": [2], "]": "\u00e9\ud83d\ude00"})",
                             "[18446744073709551615, 18446744073709551616, -9223372036854775809]",
                             "[1,]",
                             "[1,\n2,\n,3]",
                             "[[1] [2]]",
                             "[[1],\n]",
                             R"({"a": 1,})",
                             "[1}",
                             "[01]",
                             "[1e999]",
                             "[NaN]",
                             R"(["\ude00"])",
                             "[\"\xff\"]",
                             "[\"a\nb\"]",
                             "[1,\n 2] ]",
                             "[1,\n 2"})
        expectAlike(bulk);
    expectAlike("[\n" + std::string(100, '[') + std::string(100, ']') + "]");
    expectAlike("[1,\n" + std::string(130, '[') + std::string(130, ']') + ",\n2]");
}

TEST(JsonRuns, LongContainersAreCutBetweenChildren) {
    Random random;
    std::string children;
    for (int count = 0; count < 1500; ++count)
        children +=
            fmt::format("{{\"s\": \"{}\", \"n\": [{}, 0]}},\n  ",
                        std::string(count == 700 ? 500'000 : random.whole(0, 1200), count % 2 == 0 ? ',' : ']'), count);
    for (const char* ending : {"0]", "]", "0 0]", "0] x"})
        expectAlike("[" + children + ending);
    expectAlike("[1," + std::string(500'000, ' ') + "]");
}

TEST(JsonRuns, TextThatLooksLikeTheLastCutIsNotTakenForOne) {
    const auto repeated = [](std::string_view child) {
        std::string children;
        while (children.size() < 900'000)
            children.append(child).append(",");
        return children.append(child);
    };
    expectAlike("[" + repeated(R"({"text": "},{},{},{"})") + "]");
    expectAlike("[" + repeated(R"({"inner": [{},{},{},{}]})") + "]");
    expectAlike("[" + repeated(R"({"n": 1})") + R"(], "next": [)" + repeated(R"({"n": 2})") + "]");
}

TEST(JsonRuns, AValueIsLocatedPastThoseThatAreSkipped) {
    std::string members;
    std::string elements;
    for (int count = 0; count < 30'000; ++count) {
        members += fmt::format("  \"k{0}\": {{\"n\": [{0}, \"],\"]}},\n", count);
        elements += fmt::format("  [{}, {{\"text\": \"some more\"}}],\n", count);
    }
    const std::string text = "{\"a\": {\n" + members + "  \"end\": -1},\n\"b\": [\n" + elements + "  -2]}";
    const auto spelled = [&](const std::string& pointer) {
        const ByteRange range = rangeOf(text, pointer).value();
        return text.substr(range.start, range.end - range.start);
    };
    for (const int count : {0, 1, 12'345, 29'999}) {
        EXPECT_EQ(spelled(fmt::format("/a/k{}/n/0", count)), std::to_string(count));
        EXPECT_EQ(spelled(fmt::format("/b/{}/0", count)), std::to_string(count));
    }
    EXPECT_EQ(spelled("/a/end"), "-1");
    EXPECT_EQ(spelled("/b/30000"), "-2");
    EXPECT_FALSE(rangeOf(text, "/b/30001"));

    const FileTree tree(std::make_shared<const MemorySource>(Files{{"map.json", text}}), "");
    const Source member{"map.json", "/a/k20000/n"};
    const Source element{"map.json", "/b/20000/1/text"};
    const auto positions = locate(tree, std::array{member, element});
    EXPECT_EQ(positions.at(member), (TextPosition{20'002, 19}));
    EXPECT_EQ(positions.at(element), (TextPosition{50'004, 20}));
}

TEST(JsonRuns, LongArraysOfNumbersAreCutBetweenThem) {
    Random random;
    std::string numbers;
    for (int count = 0; count < 100'000; ++count)
        numbers += fmt::format("{},", random.whole(-99'999, 99'999));
    for (const char* ending : {"0]", "]", "1e3, 2]", R"(",", [1, 2]])", "0"})
        expectAlike("[" + numbers + ending);
}

} // namespace

} // namespace tilescope::test
