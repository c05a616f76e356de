#include "viewer/output/gif.hpp"

#include "model/base/error.hpp"
#include "viewer/paint/resample.hpp"

#include <fmt/core.h>
#include <gif_lib.h>

#include <bit>
#include <numeric>
#include <span>
#include <unordered_map>

namespace tilescope {
namespace {

constexpr std::string_view commentPrefix = "tilescope:view ";
constexpr int clearIndex = 0;
constexpr std::size_t mostColors = 255;

struct Indexed {
    std::array<GifColorType, mostColors + 1> colors{};
    std::vector<GifPixelType> indices;
};

/// Nothing if the pixels that are not clear have too many colours.
std::optional<Indexed> indexExactly(std::span<const Pixel> pixels) {
    Indexed result;
    std::unordered_map<std::uint32_t, GifPixelType> known;
    result.indices.reserve(pixels.size());
    for (const Pixel pixel : pixels) {
        if (pixel[3] == 0) {
            result.indices.push_back(clearIndex);
            continue;
        }
        const auto [entry, isNew] =
            known.try_emplace(std::bit_cast<std::uint32_t>(pixel), static_cast<GifPixelType>(known.size() + 1));
        if (known.size() > mostColors)
            return std::nullopt;
        result.colors[entry->second] = {pixel[0], pixel[1], pixel[2]};
        result.indices.push_back(entry->second);
    }
    return result;
}

/// The median of each channel of the pixels that were given each index. giflib's own colours keep five bits and round
/// down, which darkens all; and a median keeps a flat area's colour exactly.
void chooseColors(const std::array<std::vector<GifByteType>, 3>& channels, std::span<const GifByteType> chosen,
                  std::span<GifColorType> colors) {
    constexpr std::array members{&GifColorType::Red, &GifColorType::Green, &GifColorType::Blue};
    for (std::size_t channel = 0; channel < channels.size(); ++channel) {
        std::vector<std::array<std::uint32_t, 256>> counts(colors.size());
        for (std::size_t pixel = 0; pixel < chosen.size(); ++pixel)
            ++counts[chosen[pixel]][channels[channel][pixel]];
        for (std::size_t index = 0; index < colors.size(); ++index) {
            auto& upTo = counts[index];
            std::partial_sum(upTo.begin(), upTo.end(), upTo.begin());
            colors[index].*members[channel] =
                static_cast<GifByteType>(std::ranges::lower_bound(upTo, (upTo.back() + 1) / 2) - upTo.begin());
        }
    }
}

Indexed quantize(std::span<const Pixel> pixels) {
    std::array<std::vector<GifByteType>, 3> channels;
    for (const Pixel pixel : pixels)
        for (std::size_t channel = 0; pixel[3] != 0 && channel < channels.size(); ++channel)
            channels[channel].push_back(pixel[channel]);
    std::vector<GifByteType> chosen(channels[0].size());
    std::array<GifColorType, mostColors + 1> colors{};
    int count = mostColors;
    if (GifQuantizeBuffer(static_cast<unsigned>(chosen.size()), 1, &count, channels[0].data(), channels[1].data(),
                          channels[2].data(), chosen.data(), colors.data()) == GIF_ERROR)
        throw std::bad_alloc();
    Indexed result;
    chooseColors(channels, chosen, std::span(result.colors).subspan(1));
    result.indices.reserve(pixels.size());
    for (std::size_t next = 0; const Pixel pixel : pixels)
        result.indices.push_back(pixel[3] == 0 ? clearIndex : chosen[next++] + 1);
    return result;
}

} // namespace

void GifWriter::Close::operator()(GifFileType* file) const {
    EGifCloseFile(file, nullptr);
}

GifWriter::GifWriter(Size size, std::string_view view, ByteSink sink) : sink_(std::move(sink)) {
    if (std::max(size.x, size.y) > 0xFFFF)
        throw Error("a GIF is at most 65,535 px a side; choose a smaller --region or --scale");
    const OutputFunc append = [](GifFileType* file, const GifByteType* bytes, int count) {
        static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
        return count;
    };
    file_.reset(EGifOpen(&written_, append, nullptr));
    if (!file_)
        throw std::bad_alloc();
    constexpr std::string_view loops = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
    EGifSetGifVersion(file_.get(), true);
    flush(EGifPutScreenDesc(file_.get(), size.x, size.y, 8, clearIndex, nullptr));
    flush(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
    flush(EGifPutExtensionBlock(file_.get(), loops.size(), loops.data()));
    flush(EGifPutExtensionBlock(file_.get(), forEver.size(), forEver.data()));
    flush(EGifPutExtensionTrailer(file_.get()));
    flush(EGifPutComment(file_.get(), std::string(commentPrefix).append(view).c_str()));
}

void GifWriter::flush(int status) {
    if (status == GIF_ERROR)
        throw Error(fmt::format("the GIF cannot be encoded: {}", GifErrorString(file_->Error)));
    sink_(std::exchange(written_, {}));
}

void GifWriter::add(Image frame, double durationMs) {
    for (Pixel& pixel : frame.pixels) {
        const Pixel straight = unpremultiplied(pixel);
        pixel = pixel[3] < 128 ? Pixel{} : Pixel{straight[0], straight[1], straight[2], 255};
    }
    if (held_)
        writeHeld(
            !std::ranges::equal(held_->pixels, frame.pixels, [](Pixel old, Pixel now) { return now[3] >= old[3]; }));
    held_ = std::move(frame);
    heldMs_ = durationMs;
}

void GifWriter::writeHeld(bool wipe) {
    Image news = *held_;
    for (std::size_t index = 0; shown_ && index < news.pixels.size(); ++index)
        if (news.pixels[index] == shown_->pixels[index])
            news.pixels[index] = {};
    Cell corner{0, 0};
    if (!wipe && shown_) // a wipe reaches only as far as its frame
        std::tie(news, corner) = trimmed(news);
    if (news.pixels.empty())
        news = Image::blank({1, 1});
    shown_ = wipe ? std::nullopt : std::move(held_);
    held_.reset();
    const auto exact = indexExactly(news.pixels);
    Indexed indexed = exact ? *exact : quantize(news.pixels);

    const std::int64_t delay = std::min<std::int64_t>(std::llround(heldMs_ / 10), 0xFFFF); // in hundredths of a second
    const GraphicsControlBlock control{wipe ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT, false, static_cast<int>(delay),
                                       clearIndex};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    flush(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    const int bits = GifBitSize(std::ranges::max(indexed.indices) + 1);
    const ColorMapObject colors{1 << bits, bits, false, indexed.colors.data()};
    flush(EGifPutImageDesc(file_.get(), corner.x, corner.y, news.size.x, news.size.y, false, &colors));
    flush(EGifPutLine(file_.get(), indexed.indices.data(), static_cast<int>(indexed.indices.size())));
}

void GifWriter::finish() {
    if (held_)
        writeHeld(true);
    file_.reset();
    sink_(std::exchange(written_, {}));
}

std::optional<std::string> viewInGif(std::string_view gif) {
    // The comment is in blocks, each led by its length, and comes before the first frame.
    constexpr std::size_t header = 64;
    const std::size_t start = gif.substr(0, header).find(commentPrefix);
    if (start == std::string_view::npos)
        return std::nullopt;
    std::string comment;
    for (gif.remove_prefix(start - 1); !gif.empty() && gif.front() != '\0';) {
        const std::size_t size = static_cast<std::uint8_t>(gif.front());
        comment += gif.substr(1, size);
        gif.remove_prefix(std::min(gif.size(), size + 1));
    }
    return comment.substr(std::min(comment.size(), commentPrefix.size()));
}

} // namespace tilescope
