#include "app/commands/commands.hpp"
#include "app/commands/common.hpp"
#include "app/commands/json_output.hpp"
#include "app/commands/printing.hpp"
#include "app/testing/test_run.hpp"
#include "model/movement/run.hpp"
#include "model/system/native_path.hpp"

namespace tilescope {

namespace {

Json testResultJson(const TestResult& result) {
    Json json{{"name", result.name},
              {"kind", nameOf(result.kind)},
              {"map", result.map ? Json(*result.map) : Json()},
              {"passed", result.passed},
              {"message", result.message}};
    if (!result.passed)
        json.update({{"details", result.details}, {"command", result.command}, {"evidence", result.files}});
    return json;
}

} // namespace

Exit runTest(const TestOptions& options, const Console& console) {
    const Game game = load(options.path, options.sideFiles, console).playable();
    requireMap(*game.project, options.path);
    std::vector<std::filesystem::path> inputs;
    const auto requireWritable = [&](const std::filesystem::path& file) {
        refuseToOverwrite(file, game, options.path, {inputs.begin(), inputs.end()});
    };
    TestRun run(game, {options.path, options.sideFiles.rules, options.evidence, makePictureContext, requireWritable});
    inputs = run.inputs();
    if (options.output)
        requireWritable(*options.output);

    const std::vector<TestResult> results =
        withProgress(console, "Testing", [&](Progress& progress) { return run.run(progress); });
    printTo(options.output, console, [&](const Console& to) {
        if (options.format == "json")
            print(to.out, {{"guessed", game.rules->isGuessed}, {"results", arrayOf(results, testResultJson)}});
        else if (options.format == "junit")
            printAsJunit(results, displayName(options.path), to.out);
        else
            printAsText(results, to.out);
    });
    if (options.output) // so that the log of a CI job says what failed too
        printAsText(results, console.out);
    if (game.rules->isGuessed)
        console.err << fmt::format("tilescope: {}; `tilescope init` writes them down, to be corrected\n", guessedLabel);
    return std::ranges::all_of(results, &TestResult::passed) ? Exit::Fine : Exit::Found;
}

} // namespace tilescope
