#include "model/base/error.hpp"
#include "model/base/hash.hpp"
#include "model/ldtk/aseprite.hpp"
#include "tests/fuzz/mutation.hpp"
#include "tests/fuzz/samples.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/aseprite_file.hpp"
#include "tests/support/exercise.hpp"

namespace tilescope::fuzz {

namespace {

bool isRead(const test::Files& files, const std::string& path) {
    try {
        const auto project = test::loadFiles(files);
        const auto record = indexOf(project->files, &FileRecord::path, path);
        return record && project->files[*record].status == FileStatus::Used;
    } catch (const Error&) {
        return false;
    }
}

/// Only the files without which this one would not be read.
test::Files fewestAround(const test::Files& all, const std::string& path) {
    test::Files needed = all;
    for (const auto& [other, bytes] : all)
        if (other != path && needed.erase(other) > 0 && !isRead(needed, path))
            needed[other] = bytes;
    return needed;
}

} // namespace

Target readerTarget(std::string_view sample) {
    struct Setting {
        std::string path;
        /// For a shallow run, in which reading the rest of the sample would take most of the time.
        test::Files fewest;
    };
    const auto original = std::make_shared<const Sample>(Sample::named(sample));
    Target target;
    std::vector<Setting> settings;
    std::mt19937 random(static_cast<std::uint32_t>(hashText(sample)));
    for (const FileRecord& file : original->game.project->files) {
        if (file.status != FileStatus::Used || file.kind == FileKind::Image || file.path == rulesFileName)
            continue;
        const std::string& text = original->files.at(file.path);
        target.seeds.push_back(text);
        // The longer a file, the more short seeds it gives, which between them have most of its content.
        for (std::size_t bytes = 1000; bytes < text.size() && text.starts_with('{'); bytes += 500)
            target.seeds.push_back(abridged(text, random));
        settings.resize(target.seeds.size(), {file.path, fewestAround(original->files, file.path)});
    }
    target.take = [original, settings](std::size_t seed, const std::string& text, Target::Depth depth) {
        test::Files files = depth == Target::Depth::Deep ? original->files : settings[seed].fewest;
        files[settings[seed].path] = text;
        const auto project = test::loadFiles(std::move(files));
        if (depth == Target::Depth::Shallow)
            return;
        test::exercise(*project, *original->game.project);
        const Game game = Game::of(project, original->game.file);
        playBriefly(game, game.rules->player);
    };
    return target;
}

Target asepriteTarget() {
    using namespace test;
    const std::string pixels = packedNumbers(4, {0xFF0000FF, 0x80FF0000});
    const std::string tiles = zlibStream(packedNumbers(4, {0, 0}) + pixels);
    const std::string tileset = packedNumbers(4, {0, 2, 2}) + packedNumbers(2, {2, 1}) + std::string(18, '\0') +
                                packedNumbers(4, {std::ssize(tiles)}) + tiles;
    const std::string tilemap = packedNumbers(2, {32}) +
                                packedNumbers(4, {0x1FFFFFFF, 0x80000000, 0x40000000, 0x20000000}) +
                                std::string(10, '\0') + zlibStream(packedNumbers(4, {0x80000001}));
    const std::string oldPalette = packedNumbers(1, {1, 0, 0, 2, 255, 0, 0, 0, 0, 255});
    const std::string palette = packedNumbers(4, {2, 1, 1, 0, 0}) + packedNumbers(1, {0, 0, 255, 0, 0, 255});
    return {{AsepriteFile().layer(1, 0, 255, 1).layer(1, 1, 51).cel(1, 0, 2, 2, zlibStream(pixels)).bytes(),
             AsepriteFile{16}.layer(1).cel(0, -1, 2, 0, packedNumbers(1, {1, 255, 90, 128})).bytes(),
             AsepriteFile{8}.chunk(4, oldPalette).chunk(0x2019, palette).layer(9).cel(0, 0, 2, 0, "\1\1").bytes(),
             AsepriteFile().chunk(0x2023, tileset).layer(1, 0, 255, 2).cel(0, 0, 1, 3, tilemap).bytes()},
            [](std::size_t, const std::string& bytes, Target::Depth) { ldtk::decodeAseprite(bytes); }};
}

} // namespace tilescope::fuzz
