#include "app/commands/commands.hpp"
#include "app/commands/common.hpp"
#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/checks/check.hpp"
#include "model/files/file_source.hpp"
#include "model/files/native_path.hpp"
#include "model/files/paths.hpp"
#include "model/load/load.hpp"
#include "model/project/image_decoding.hpp"
#include "viewer/output/golden.hpp"
#include "viewer/output/recorder.hpp"
#include "viewer/output/screenshot.hpp"

#include <fmt/core.h>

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

Exit compare(const RenderOptions& options, const Image& golden, const fs::path& differenceFile,
             const Console& console) {
    const Image actual = readImage(options.output);
    const Mismatch mismatch = compareWithGolden(actual, golden, options.tolerance);
    if (mismatch.summary.empty())
        return Exit::Fine;
    writePng(mismatch.picture, "", differenceFile);
    console.err << oneLine(fmt::format("tilescope: {} differs from {}: {}; see {}", toText(options.output),
                                       toText(*options.expect), mismatch.summary, toText(differenceFile)))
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

void renderAllMaps(const RenderOptions& options, View view, Renderer& renderer, const Console& console) {
    const Project& project = renderer.project();
    requireMap(project, options.path);
    std::error_code error;
    if (fs::create_directories(options.output, error); error)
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
        refuseToOverwrite(file, project, options.path);
        view.map = viewOf(Scene::of(project, map)).map;
        writePng(renderer.painter(), composeView(renderer, view), file);
        mentionEmitters(resolveView(project, view), console);
    }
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
    const std::optional<Image> golden = options.expect ? std::optional(readImage(*options.expect)) : std::nullopt;
    auto loading = std::async(std::launch::async, [&] { return loadProject(options.path); }); // while the driver starts
    const auto context = makePictureContext();
    Painter painter;
    const auto project = loading.get();
    Renderer renderer(painter, project);

    const fs::path differenceFile = fs::path(options.output).replace_extension(".diff.png");
    if (golden)
        refuseToOverwrite(differenceFile, *project, options.path, {options.expect, options.view.like});
    if (options.allMaps) {
        renderAllMaps(options, view, renderer, console);
    } else {
        refuseToOverwrite(options.output, *project, options.path, {options.expect, options.view.like});
        if (!view.clip)
            requireMap(*project, options.path);
        if (records)
            Recorder(painter, filmView(renderer, view, options.pacing), options.output).finish();
        else
            writePng(painter, composeView(renderer, view), options.output);
        if (!view.clip)
            mentionEmitters(resolveView(*project, view), console);
    }
    mentionErrors(*project, options.path, console);
    return golden ? compare(options, *golden, differenceFile, console) : Exit::Fine;
}

} // namespace tilescope
