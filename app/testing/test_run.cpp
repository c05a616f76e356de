#include "app/testing/test_run.hpp"

#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/files/file_tree.hpp"
#include "model/files/output_file.hpp"
#include "model/files/paths.hpp"
#include "model/inspect/extent.hpp"
#include "model/json/json_locator.hpp"
#include "model/project/image_decoding.hpp"
#include "model/scene/shell_word.hpp"
#include "model/scene/view_options.hpp"
#include "model/system/disk.hpp"
#include "model/system/native_path.hpp"
#include "model/walk/walk_file.hpp"
#include "viewer/output/golden.hpp"
#include "viewer/paint/palette.hpp"

namespace tilescope {

namespace {

namespace fs = std::filesystem;
using TestKind = TestResult::Kind;

constexpr Vec2 evidencePicture{1200, 900};

std::string word(std::string_view text) {
    return shellWord(text, platform::usualShell());
}

RulesFile rulesFileOf(const Game& game, const fs::path& opened) {
    const bool isArchive = game.project->tree->isArchive();
    return game.file.value_or(RulesFile{{placesForSideFile(*game.project, opened, rulesFileName).front(),
                                         isArchive ? std::optional(std::string(rulesFileName)) : std::nullopt}});
}

} // namespace

TestRun::TestRun(const Game& game, Setup setup)
    : game_(game), rulesFile_(rulesFileOf(game, setup.path)), setup_(std::move(setup)), levels_(levelTestsOf(game)) {
    const auto addFiles = [&](TestKind kind, const std::string& pattern, std::string_view suffix) {
        std::vector<std::string> names = rulesFile_.filesBeside(*game.project, pattern);
        if (names.empty()) // it may name a folder
            names = rulesFile_.filesBeside(
                *game.project, paths::joined(paths::withForwardSlashes(pattern), fmt::format("*{}", suffix)));
        std::erase_if(names, [](const std::string& name) { return paths::hasSuffix(name, ".diff.png"); });
        for (std::string& name : names)
            files_.push_back({kind, std::move(name)});
        if (names.empty())
            files_.push_back({kind, pattern, true});
    };
    for (const TestEntry& entry : game.rules->tests) {
        for (const std::string& pattern : entry.walks)
            addFiles(TestKind::Walk, pattern, walkSuffix);
        for (const std::string& pattern : entry.pictures)
            addFiles(TestKind::Picture, pattern, ".png");
    }
}

std::vector<fs::path> TestRun::inputs() const {
    std::vector<fs::path> places;
    for (const FileTest& test : files_)
        if (const auto place = rulesFile_.place.beside(test.name).onDisk())
            places.push_back(*place);
    return places;
}

Renderer& TestRun::renderer() {
    if (!studio_)
        studio_.emplace(setup_.makeContext(), game_);
    return studio_->renderer;
}

std::string TestRun::commandFor(std::string_view command) const {
    std::string line = fmt::format("tilescope {}{}{}", command, command.empty() ? "" : " ", word(toText(setup_.path)));
    if (const auto rules = setup_.rules.spelling())
        line += " --rules " + word(*rules);
    return line;
}

std::string TestRun::reachCommandFor(const LevelTest& test) const {
    std::string line = commandFor("reach") + (test.request.world ? " --world" : "");
    const auto add = [&](std::string_view option, std::string_view value) {
        line += " " + shellOption(option, value, platform::usualShell());
    };
    add("--map", viewOf(Scene::of(*game_.project, test.map.value())).map.value_or(""));
    if (test.request.from)
        add("--from", *test.request.from);
    if (test.request.slackPercent)
        add("--slack", brief(*test.request.slackPercent));
    for (const auto& [option, names] : {std::pair{"--to", &test.request.targets},
                                        {"--avoid", &test.request.avoided},
                                        {"--without", &test.walk.without}})
        for (const std::string& name : *names)
            add(option, name);
    Walk inherited = game_.rules->player;
    inherited.equip({}, std::span(test.walk.without).subspan(inherited.without.size()));
    for (const std::string& name : std::span(test.walk.with).subspan(inherited.with.size()))
        add("--with", name);
    return line + " -o reach.png";
}

fs::path TestRun::evidenceFor(TestResult& result, std::string_view suffix) {
    if (const std::error_code error = disk::makeFolders(*setup_.evidence))
        throw Error(fmt::format("{}: cannot be made: {}", toText(*setup_.evidence), error.message()));
    const std::string stem =
        paths::safeName(result.kind == TestKind::Level ? result.name : paths::nameBefore(result.name, walkSuffix));
    std::string name = stem + std::string(suffix);
    for (int number = 2; !evidenceNames_.insert(folded(name)).second; ++number)
        name = fmt::format("{}_{}{}", stem, number, suffix);
    const fs::path file = *setup_.evidence / toPath(name);
    setup_.requireWritable(file);
    result.files.push_back(toText(file));
    return file;
}

void TestRun::leaveWalk(TestResult& result, const Walk& walk) {
    const fs::path file = evidenceFor(result, walkSuffix);
    writeFile(file, serialize(walk, game_.rules->player));
    result.command = commandFor("") + " --walk " + word(toText(file));
}

TestResult TestRun::checkResult() const {
    std::vector<Finding> findings = game_.findings(game_.baseline());
    TestResult result{.kind = TestKind::Check, .name = "check", .message = Tally::of(findings).summary()};
    std::erase_if(findings, [&](const Finding& finding) {
        return finding.severity < game_.rules->check.failOn.value_or(Severity::Error);
    });
    result.passed = findings.empty();
    if (result.passed)
        return result;

    std::vector<Source> sources;
    for (const Finding& finding : findings)
        sources.push_back(finding.first().source);
    const auto positions = locate(*game_.project->tree, sources);
    for (const Finding& finding : findings)
        result.details.push_back(fmt::format("{}:{}: {} [{}]", finding.first().source.file,
                                             positions.at(finding.first().source).line, finding.first().message,
                                             infoOf(finding.code).name));
    result.message += "; the first is " + result.details.front();
    result.command = commandFor("check");
    return result;
}

TestResult TestRun::levelResult(const LevelTest& test, const LevelOutcome& outcome) {
    TestResult result{TestKind::Level, test.name,
                      test.map ? std::optional(game_.project->maps[*test.map].name) : std::nullopt, outcome.passed(),
                      outcome.message};
    for (const ReachLine& failure : outcome.failures)
        result.details.push_back(failure.text);
    if (outcome.failures.empty())
        return result;
    result.command = reachCommandFor(test);
    if (setup_.evidence) {
        const ReachLine& first = outcome.failures.front();
        leaveWalk(result, outcome.reach->walkOf(first.way != nullptr ? *first.way : Reach::Way()));
        writePng(renderer().painter(), composeResult(renderer(), outcome.reach, first, evidencePicture),
                 evidenceFor(result, ".png"));
    }
    return result;
}

void TestRun::testWalk(TestResult& result) {
    const Project& project = *game_.project;
    const Walk walk = parseWalk(rulesFile_.place.beside(result.name).read(project), game_.rules->player);
    const Playfield playfield(project, mapFor(project, *game_.rules, walk), *game_.rules, walk);
    const Run run(playfield, walk);
    std::optional<std::string> failure = run.unmetExpectation();
    const RunEvent* cause = run.causeAt(run.stepCount());
    if (!walk.expect)
        failure = R"(it has no "expect", so it tests nothing; `tilescope walk --update` writes one)";
    else if (failure && cause != nullptr)
        *failure += fmt::format(". At step {}: {}", cause->step, describe(project, *cause));
    result.passed = !failure;
    result.message =
        failure.value_or(fmt::format("ends at {} after {}", pointText(run.end()), counted(run.stepCount(), "step")));
    if (result.passed)
        return;

    if (const auto place = rulesFile_.place.beside(result.name).onDisk())
        result.command = commandFor("") + " --walk " + word(toText(*place));
    if (!setup_.evidence)
        return;
    leaveWalk(result, run.walk());
    Scene scene = Scene::of(project, run.situationAt(run.stepCount()).map);
    scene.presentation.background = palette::canvas;
    View view = viewOf(scene);
    view.scale = fittingScale(drawnBounds(scene).size(), evidencePicture);
    writePng(renderer().painter(), composeRun(renderer(), view, run, run.stepCount()), evidenceFor(result, ".png"));
}

void TestRun::testPicture(TestResult& result) {
    const std::string golden = rulesFile_.place.beside(result.name).read(*game_.project);
    const std::optional<std::string> view = storedView(golden);
    if (!view)
        throw Error("it holds no view; only a picture that tilescope wrote has one, and some programs strip it");
    std::string drawn;
    writePng(renderer().painter(), composeView(renderer(), parseView(*view)),
             [&](std::string_view bytes) { drawn += bytes; });
    const Mismatch mismatch = compareWithGolden(decodeImage(drawn), decodeImage(golden), 0);
    result.passed = mismatch.summary.empty();
    result.message = result.passed ? "is drawn as it was" : "is drawn otherwise: " + mismatch.summary;
    if (result.passed)
        return;

    if (const auto place = rulesFile_.place.beside(result.name).onDisk())
        result.command = commandFor("") + " --like " + word(toText(*place));
    if (setup_.evidence) {
        writeFile(evidenceFor(result, ".png"), drawn);
        writePng(mismatch.picture, "", evidenceFor(result, ".diff.png"));
    }
}

std::vector<TestResult> TestRun::run(Progress& progress) {
    progress.expect(1 + levels_.size() + files_.size());
    std::vector<TestResult> results{checkResult()};
    progress.advance(1);
    const std::vector<LevelOutcome> outcomes = runLevelTests(game_, levels_, progress);
    for (std::size_t index = 0; index < outcomes.size(); ++index)
        results.push_back(levelResult(levels_[index], outcomes[index]));

    for (const FileTest& test : files_) {
        TestResult& result = results.emplace_back(TestResult{test.kind, test.name});
        try {
            if (test.isMissing)
                throw Error(fmt::format("there is no such {}, so nothing was tried", nameOf(test.kind)));
            test.kind == TestKind::Walk ? testWalk(result) : testPicture(result);
        } catch (const Error& error) {
            result.passed = false;
            result.message = error.what();
        }
        progress.advance(1);
    }
    return results;
}

} // namespace tilescope
