#include "app/commands/commands.hpp"
#include "app/commands/common.hpp"
#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/checks/check.hpp"
#include "model/files/file_source.hpp"
#include "model/files/paths.hpp"
#include "model/load/discovery.hpp"
#include "model/load/load.hpp"
#include "model/project/image_decoding.hpp"
#include "model/system/disk.hpp"
#include "viewer/output/golden.hpp"
#include "viewer/output/recorder.hpp"
#include "viewer/output/screenshot.hpp"

#include <fmt/core.h>

#include <chrono>
#include <ostream>
#include <set>

namespace tilescope {
namespace {

namespace fs = std::filesystem;

Image readImage(const fs::path& file) {
    const std::string bytes = readFile(file);
    try {
        return decodeImage(bytes);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", toText(file), error.what()));
    }
}

/// A picture to write, and the one that it must equal, if any.
struct Shot {
    fs::path file;
    std::optional<fs::path> golden;

    fs::path differenceFile() const { return fs::path(file).replace_extension(".diff.png"); }
};

Exit writeAndCompare(const Shot& shot, const RenderOptions& options, const Game& game, Renderer& renderer,
                     const View& view, const Console& console) {
    refuseToOverwrite(shot.file, game, options.path, {shot.golden, options.view.like});
    const std::optional<Image> golden = shot.golden ? std::optional(readImage(*shot.golden)) : std::nullopt;
    if (golden)
        refuseToOverwrite(shot.differenceFile(), game, options.path, {shot.golden, options.view.like});
    savePicture(renderer.painter(), composeView(renderer, view), shot.file, console);
    const Mismatch mismatch = golden ? compareWithGolden(readImage(shot.file), *golden, options.tolerance) : Mismatch();
    if (mismatch.summary.empty())
        return Exit::Fine;
    writePng(mismatch.picture, "", shot.differenceFile());
    console.err << oneLine(fmt::format("tilescope: {} differs from {}: {}; see {}", toText(shot.file),
                                       toText(*shot.golden), mismatch.summary, toText(shot.differenceFile())))
                << '\n';
    return Exit::Found;
}

/// An empty picture is puzzling where the window shows something.
void mentionEmitters(const Scene& scene, const Console& console) {
    const Map& map = scene.map();
    const bool drawsNothing =
        std::ranges::all_of(map.layers, [](const Layer& layer) { return layer.index.bounds.empty(); });
    if (drawsNothing && !scene.shows(Overlay::Particles) &&
        std::ranges::any_of(map.nodes, [](const Node& node) { return node.emitter.has_value(); }))
        console.err << fmt::format(
            "tilescope: the map \"{}\" has only emitters; --overlay particles draws them, at some --time\n",
            oneLine(map.name));
}

Exit renderAllMaps(const RenderOptions& options, const Game& game, View view, Renderer& renderer,
                   const Console& console) {
    const Project& project = renderer.project();
    if (options.expect && !disk::isFolder(*options.expect))
        throw Error(fmt::format("--expect: {} is no folder, which --all-maps needs", toText(*options.expect)));
    Exit status = Exit::Fine;
    if (const std::error_code error = disk::makeFolders(options.output))
        throw Error(fmt::format("{}: cannot be made: {}", toText(options.output), error.message()));
    std::set<std::string> taken;
    for (std::size_t map = 0; map < project.maps.size(); ++map) {
        const std::string stem = paths::safeName(project.maps[map].name);
        std::string name = stem;
        for (int number = 2; !taken.insert(folded(name)).second; ++number)
            name = fmt::format("{}_{}", stem, number);
        const fs::path file = options.output / toPath(name + ".png");
        if (console.errIsTerminal)
            console.err << fmt::format("[{}/{}] {}\n", map + 1, project.maps.size(), oneLine(toText(file)));
        Shot shot{file, options.expect ? std::optional(*options.expect / file.filename()) : std::nullopt};
        if (shot.golden && !disk::exists(*shot.golden)) {
            console.err << oneLine(fmt::format("tilescope: the map \"{}\" has no golden picture {}",
                                               project.maps[map].name, toText(*shot.golden)))
                        << '\n';
            shot.golden.reset();
            status = Exit::Found;
        }
        view.map = viewOf(Scene::of(project, map)).map;
        status = std::max(status, writeAndCompare(shot, options, game, renderer, view, console));
        mentionEmitters(resolveView(project, view), console);
    }
    return status;
}

} // namespace

Exit runRender(const RenderOptions& options, const Console& console) {
    const bool records = !options.allMaps && recordingFormatOf(options.output);
    if (!options.allMaps && !records)
        requirePngName(options.output);
    if (records ? options.expect.has_value() : options.pacing.durationMs.has_value())
        throw Error(records ? "--expect: compares still pictures; give OUT a name that ends in .png"
                            : "--duration: is for a recording; give OUT a name that ends in .gif or .apng");
    const View view = options.view.view();
    auto loading = std::async(std::launch::async, [&] {
        return load(options.path, options.sideFiles, console,
                    options.allMaps || view.clip ? nullptr : mapsShownBy(view));
    });
    std::unique_ptr<gl::Context> context;
    const auto startDriver = [&] {
        if (!context)
            context = makePictureContext();
    };
    // The driver starts while the project loads, except for a plain picture of one small map, which may not need it.
    constexpr std::chrono::milliseconds quickLoad{40};
    const bool isPlain = !records && view.scale >= 1 && view.presentation.overlays == OverlaySet{} && !view.caption;
    if (!isPlain || !isLooseFile(options.path) || loading.wait_for(quickLoad) == std::future_status::timeout)
        startDriver();
    Painter painter(startDriver);
    const Game game = view.presentation.overlays.has(Overlay::Roles) ? loading.get().playable() : loading.get();
    const auto& project = game.project;
    Renderer renderer(painter, game);
    if (!view.clip)
        requireMap(*project, options.path);
    if (options.view.like && !options.view.has("--map") && !options.view.has("--clip"))
        requireSubjectOf(view, toText(*options.view.like), *project);
    if (view.presentation.world && !view.clip && !resolveView(*project, view).showsWorld())
        throw Error(fmt::format("--world: the map \"{}\" is in no world", resolveView(*project, view).map().name));
    Exit status = Exit::Fine;
    if (options.allMaps) {
        status = renderAllMaps(options, game, view, renderer, console);
    } else if (records) {
        refuseToOverwrite(options.output, game, options.path, {options.view.like});
        saveRecording(painter, filmView(renderer, view, options.pacing), options.output, console);
    } else {
        status = writeAndCompare({options.output, options.expect}, options, game, renderer, view, console);
    }
    if (!options.allMaps && !view.clip)
        mentionEmitters(resolveView(*project, view), console);
    mentionErrors(game, options.path, console);
    return status;
}

} // namespace tilescope
