#include "app/commands/common.hpp"

#include "app/window/native_window.hpp"
#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/checks/check.hpp"
#include "model/files/paths.hpp"
#include "model/load/load.hpp"
#include "model/system/disk.hpp"
#include "model/system/platform.hpp"
#include "viewer/output/recorder.hpp"
#include "viewer/output/screenshot.hpp"

#include <fmt/core.h>

#include <ostream>

namespace tilescope {

Game load(const std::filesystem::path& path, const SideFileChoices& sideFiles, const Console& console,
          const MapChoice& maps) {
    const auto project =
        withProgress(console, "Reading", [&](Progress& progress) { return loadProject(path, progress, maps); });
    return Game::around(project, path, sideFiles);
}

Game loadOrEmpty(const std::filesystem::path& path, const SideFileChoices& sideFiles, const Console& console) {
    return disk::isNullDevice(path) ? Game::of(std::make_shared<const Project>()) : load(path, sideFiles, console);
}

ProjectAtCommit loadAtCommit(const Game& present, const std::filesystem::path& path, const std::string& revision,
                             const Console& console) {
    ProjectAtCommit earlier = withProgress(console, "Reading the commit", [&](Progress& progress) {
        return ProjectAtCommit::load(*present.project, path, revision, progress);
    });
    if (!earlier.path)
        console.err << oneLine(fmt::format("tilescope: commit {} does not have {}, so all of it is new",
                                           earlier.commit.shortId(), toText(path)))
                    << '\n';
    return earlier;
}

void savePicture(Painter& painter, const Composition& picture, const std::filesystem::path& file,
                 const Console& console) {
    withProgress(console, "Drawing", [&](Progress& progress) { writePng(painter, picture, file, &progress); });
}

void saveRecording(Painter& painter, Film film, const std::filesystem::path& file, const Console& console) {
    ProgressLine line(console, "Recording");
    Recorder recorder(painter, std::move(film), file);
    line.progress().expect(recorder.frameCount());
    while (recorder.advance())
        line.progress().advance(1);
}

void mentionErrors(const Game& game, const std::filesystem::path& path, const Console& console) {
    if (const std::size_t errors = withProgress(console, "Checking", [&](Progress&) { return game.errorCount(); });
        errors > 0)
        console.err << fmt::format("tilescope: {} has {}, so parts may be missing; `tilescope check` lists them\n",
                                   oneLine(toText(path)), counted(errors, "error"));
}

void refuseToOverwrite(const std::filesystem::path& output, const Game& game, const std::filesystem::path& opened,
                       const std::vector<std::optional<std::filesystem::path>>& otherInputs) {
    const Project& project = *game.project;
    // The images of a deferred map are not known, and only a picture that tilescope wrote is surely none of them.
    const bool mayBeUnknownInput = !project.isWhole() && paths::isImage(toText(output)) &&
                                   disk::infoOf(output).kind == disk::Kind::File && !holdsView(output);
    const auto isOutput = [&](const std::optional<SideFile>& file) {
        return file && disk::isSameFile(file->path, output);
    };
    if (isOutput(game.baselineFile) || isOutput(game.notesFile) ||
        isInputOf(mayBeUnknownInput ? *loadProject(opened) : project, opened, output) ||
        (game.file && disk::isSameFile(game.file->place.path, output)) ||
        std::ranges::any_of(otherInputs, [&](const auto& input) { return input && disk::isSameFile(*input, output); }))
        throw Error(
            fmt::format("{}: is one of the inputs, which are never written to; choose another output", toText(output)));
}

void requirePngName(const std::filesystem::path& output) {
    constexpr std::array others{".apng", ".avif", ".dds", ".exr", ".heic", ".htm", ".html", ".ico", ".jfif", ".json",
                                ".jxl",  ".mp4",  ".pdf", ".ppm", ".psd",  ".qoi", ".svg",  ".tif", ".tiff", ".webm"};
    const std::string name = toText(output);
    if ((paths::isImage(name) && !paths::hasSuffix(name, ".png")) ||
        std::ranges::any_of(others, [&](const char* suffix) { return paths::hasSuffix(name, suffix); }))
        throw Error(fmt::format("{}: pictures are written as PNG; give it a name that ends in .png", name));
}

void requireMap(const Project& project, const std::filesystem::path& path) {
    if (!project.maps.empty()) {
        const Map& opened = project.maps[project.startMap];
        const auto file = indexOf(project.files, &FileRecord::path, opened.source.file);
        if (opened.layers.empty() && file && project.files[*file].status == FileStatus::Broken)
            throw Error(fmt::format("{}: the map cannot be read; `tilescope check` lists its errors", toText(path)));
        return;
    }
    if (countErrors(project) > 0)
        throw Error(fmt::format("{}: has no map that can be read; `tilescope check` lists its errors", toText(path)));
    throw Error(
        fmt::format("{}: holds no map{}", toText(path), project.clips.empty() ? "" : "; --clip draws an animation"));
}

std::unique_ptr<gl::Context> makePictureContext() {
    if (auto context = gl::makeOffscreenContext())
        return context;
    try {
        return std::make_unique<NativeWindow>(Size{1, 1}, NativeWindow::Visibility::Hidden);
    } catch (const Error&) {
        throw Error(
            fmt::format("pictures need OpenGL 3.3, which this system does not offer; {}", platform::openGlAdvice()));
    }
}

} // namespace tilescope
