#include "model/base/error.hpp"
#include "model/files/output_file.hpp"
#include "model/game/game.hpp"
#include "model/json/commented_json.hpp"
#include "model/movement/run.hpp"
#include "tests/support/exercise.hpp"
#include "tests/support/memory_source.hpp"

#include <nlohmann/json.hpp>

#include <cstring>
#include <random>

// An input is one byte that chooses a text file of the sample, and then what to put in its place.
namespace {

using namespace tilescope;
using Json = nlohmann::ordered_json;

/// Keeps a few of each long list of tiles, which makes a run many times faster and loses no kind of content.
void thin(Json& value, std::string_view key) {
    constexpr std::size_t kept = 3;
    while ((key == "tiles" || key == "chunks" || key == "autoLayerTiles") && value.size() > 4 * kept)
        for (std::size_t dropped = value.size() - kept; dropped > 0; --dropped)
            value.erase(std::prev(value.end()));
    if (value.is_structured())
        for (const auto& child : value.items())
            thin(child.value(), child.key());
}

bool isXml(std::string_view text) {
    return text.starts_with('<');
}

struct Sample {
    test::Files files = test::readFolder(TILESCOPE_SAMPLE);
    std::vector<std::string> textFiles;
    std::shared_ptr<const Project> project;

    Sample() {
        for (auto& [path, bytes] : files) {
            if (path.ends_with(".png"))
                continue;
            textFiles.push_back(path);
            if (isXml(bytes))
                continue;
            Json document = Json::parse(plainJsonOf(bytes));
            thin(document, "");
            bytes = document.dump();
        }
        project = test::loadFiles(files);
    }

    std::string seed(std::size_t index) const { return static_cast<char>(index) + files.at(textFiles[index]); }
};

const Sample& sample() {
    static const Sample loaded;
    return loaded;
}

void collect(Json& value, std::vector<Json*>& values) {
    values.push_back(&value);
    if (value.is_structured())
        for (Json& child : value)
            collect(child, values);
}

/// Swaps the value of one attribute for an awkward one.
void mutateAttribute(std::string& xml, std::mt19937& random) {
    constexpr std::array awkward{
        "",      "0",   "-1",         "1",           "0.5",        "65536", "1e-300",    "1e12",      "-1e12",
        "1e300", "nan", "2147483647", "-2147483648", "4294967295", "../x",  "isometric", "hexagonal", "staggered"};
    const std::size_t before = xml.find("=\"", random() % xml.size());
    if (before != std::string::npos)
        xml.replace(before + 2, xml.find('"', before + 2) - before - 2, awkward.at(random() % awkward.size()));
}

/// Swaps one value for an awkward one or for another of the file, which byte mutations rarely manage.
void mutateValue(Json& document, std::mt19937& random) {
    static const Json awkward = Json::parse(
        R"([null, true, 0, -1, 1, 0.5, -0.0, 65536, 1e-300, 1e9, -1e9, 1e12, -1e12, 1e300, 2147483648, 4294967296,
        9223372036854775807, -9223372036854775808, 18446744073709551615, "", "0", "-1;-1", "1000000000;1000000000", "../x", "\u0000", [], {}, [0, 0], [[]]])");
    std::vector<Json*> values;
    collect(document, values);
    Json& target = *values[random() % values.size()];
    if (target.is_structured() && !target.empty() && random() % 2 == 0)
        target.erase(std::next(target.begin(), static_cast<std::ptrdiff_t>(random() % target.size())));
    else
        target = Json(random() % 4 == 0 ? *values[random() % values.size()] : awkward[random() % awkward.size()]);
}

/// Every move, with the game's own player.
void playBriefly(const Game& game) {
    if (game.project->maps.empty())
        return;
    Walk walk = game.rules->player;
    walk.inputs = {{{{1, 0}}, 40}, {{{1, -1}, true}, 20}, {{{-1, 0}, false, true}, 20}, {{{-1, 1}, true}, 40}};
    const Playfield playfield(*game.project, 0, *game.rules, walk);
    const Run run(playfield, walk);
    for (const RunEvent& event : run.events())
        describe(*game.project, event);
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t maxSize);

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    const char* folder = std::getenv("TILESCOPE_SEEDS");
    for (std::size_t index = 0; folder != nullptr && index < sample().textFiles.size(); ++index)
        writeFile(std::filesystem::path(folder) / ("seed" + std::to_string(index)), sample().seed(index));
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t maxSize,
                                               unsigned seed) {
    std::mt19937 random(seed);
    // Every unchanged file gives the same coverage, so libFuzzer keeps only one seed. Hence they are offered again
    // here.
    std::string input = size < 2 || random() % 4 == 0 ? sample().seed(random() % sample().textFiles.size())
                                                      : std::string(data, data + size);
    Json document = Json::parse(input.begin() + 1, input.end(), nullptr, false);
    if ((document.is_discarded() && !isXml(input.substr(1))) || random() % 8 == 0)
        return LLVMFuzzerMutate(data, size, maxSize);
    if (document.is_discarded()) {
        mutateAttribute(input, random);
    } else {
        mutateValue(document, random);
        input = input.front() + document.dump();
    }
    if (input.size() > maxSize)
        return size;
    std::ranges::copy(input, data);
    return input.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size == 0)
        return 0;
    test::Files files = sample().files;
    files[sample().textFiles[data[0] % sample().textFiles.size()]].assign(data + 1, data + size);
    try {
        const auto project = test::loadFiles(files);
        test::exercise(*project, *sample().project);
        playBriefly(Game::of(project, RulesFile{{toPath(rulesFileName)}, files.at(std::string(rulesFileName))}));
    } catch (const Error&) {
        return 0; // a refusal with a message is a right answer
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming)
