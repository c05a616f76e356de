#include "viewer/paint/system_fonts.hpp"

#include "model/base/error.hpp"
#include "model/base/unicode.hpp"
#include "model/files/file_source.hpp"
#include "model/files/paths.hpp"
#include "model/system/disk.hpp"

#include <stb_truetype.h>

#include <algorithm>

namespace tilescope {
namespace {

namespace fs = std::filesystem;

/// No font for these scripts is smaller, and most others are.
constexpr std::uintmax_t leastFontBytes = 1 << 20;

void addLargeFonts(const fs::path& folder, int depth, std::vector<fs::path>& files) {
    std::error_code ignored;
    for (const disk::Child& child : disk::childrenOf(folder, ignored)) {
        const fs::path path = folder / toPath(child.name);
        const auto is = [&](std::string_view suffix) { return paths::hasSuffix(child.name, suffix); };
        if (child.isFolder && depth > 0)
            addLargeFonts(path, depth - 1, files);
        else if ((is(".ttf") || is(".ttc") || is(".otf")) && disk::infoOf(path).bytes >= leastFontBytes)
            files.push_back(path);
    }
}

/// Plain sans-serif faces come first.
std::vector<fs::path> largeFontsIn(const std::vector<fs::path>& folders) {
    constexpr int depth = 4;
    std::vector<fs::path> files;
    for (const fs::path& folder : folders)
        addLargeFonts(folder, depth, files);
    std::ranges::sort(files, {}, [](const fs::path& file) {
        const std::string name = lowercase(toText(file.filename()));
        const auto says = [&](std::string_view word) { return name.find(word) != std::string::npos; };
        return std::tuple(says("serif") || says("mincho"), !says("regular"), says("bold") || says("light"), file);
    });
    return files;
}

bool hasLetter(const std::string& file, char32_t letter) {
    const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());
    const int offset = file.empty() ? -1 : stbtt_GetFontOffsetForIndex(bytes, 0);
    stbtt_fontinfo face{};
    return offset >= 0 && stbtt_InitFont(&face, bytes, offset) != 0 &&
           stbtt_FindGlyphIndex(&face, static_cast<int>(letter)) != 0;
}

} // namespace

const std::string* SystemFonts::fileWith(char32_t letter) {
    if (!isEastAsian(letter))
        return nullptr;
    const auto [entry, isNew] = found_.try_emplace(letter);
    return isNew ? entry->second = search(letter) : entry->second;
}

const std::string* SystemFonts::search(char32_t letter) {
    for (const std::string& file : files_)
        if (hasLetter(file, letter))
            return &file;
    if (!unread_)
        unread_ = largeFontsIn(folders_);
    for (auto path = unread_->begin(); path != unread_->end();) {
        std::string file;
        try {
            file = readFile(*path);
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): a font that cannot be read has no letters
        }
        if (hasLetter(file, letter)) {
            unread_->erase(path);
            return &files_.emplace_back(std::move(file));
        }
        const bool mayServeLater = hasLetter(file, U'中') || hasLetter(file, U'あ') || hasLetter(file, U'한');
        path = mayServeLater ? path + 1 : unread_->erase(path);
    }
    return nullptr;
}

} // namespace tilescope
