#include "viewer/output/png.hpp"

#include "viewer/output/deflate.hpp"
#include "viewer/paint/resample.hpp"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <zlib.h>

#include <cstring>
#include <memory>

namespace tilescope {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view signature = "\x89PNG\r\n\x1a\n";
constexpr std::string_view viewKeyword = "tilescope:view\0"sv;
constexpr std::size_t mostPending = 8;

enum RowFilter : std::uint8_t { NoFilter = 0, UpFilter = 2 };

std::string bigEndian(std::uint32_t value) {
    return {static_cast<char>(value >> 24), static_cast<char>(value >> 16), static_cast<char>(value >> 8),
            static_cast<char>(value)};
}

std::string chunkOf(std::string_view type, std::string_view data) {
    std::string chunk = bigEndian(static_cast<std::uint32_t>(data.size())).append(type);
    chunk.reserve(data.size() + 12);
    chunk.append(data);
    chunk += bigEndian(crc32_gzip_refl(0, reinterpret_cast<const std::uint8_t*>(chunk.data()) + 4, chunk.size() - 4));
    return chunk;
}

/// Each row with its filter byte in front, and straight alpha. Pixel art repeats exactly, so unfiltered rows are both
/// smaller and faster than filtered ones.
std::vector<std::uint8_t> rowsOf(const Image& strip) {
    const std::size_t rowBytes = strip.size.x * sizeof(Pixel);
    std::vector<std::uint8_t> rows((rowBytes + 1) * strip.size.y);
    for (int y = 0; y < strip.size.y; ++y) {
        std::uint8_t* row = &rows[(rowBytes + 1) * y];
        const Pixel* pixels = &strip.at(0, y);
        // Magnified pictures repeat rows, which may be too long for deflate to look back over.
        if (y > 0 && std::memcmp(pixels, &strip.at(0, y - 1), rowBytes) == 0) {
            *row = UpFilter;
            continue;
        }
        std::memcpy(row + 1, pixels, rowBytes);
        for (int x = 0; x < strip.size.x; ++x)
            if (pixels[x][3] != 255)
                std::memcpy(row + 1 + x * sizeof(Pixel), unpremultiplied(pixels[x]).data(), sizeof(Pixel));
    }
    return rows;
}

} // namespace

PngWriter::PngWriter(Size size, std::string_view view, ByteSink sink, std::optional<std::size_t> frames)
    : size_(size), sink_(std::move(sink)) {
    sink_(signature);
    sink_(chunkOf("IHDR", (bigEndian(size.x) + bigEndian(size.y)).append("\x08\x06\0\0\0"sv))); // 8-bit RGBA
    if (!view.empty())
        sink_(chunkOf("tEXt", std::string(viewKeyword).append(view)));
    if (frames)
        sink_(chunkOf("acTL", bigEndian(static_cast<std::uint32_t>(*frames)) + bigEndian(0)));
}

void PngWriter::beginFrame(double durationMs) {
    // The delay is a fraction of two 16-bit numbers.
    constexpr double largest = 0xFFFF;
    double perSecond = 10'000;
    while (perSecond > 1 && durationMs / 1000 * perSecond > largest)
        perSecond /= 10;
    const auto delay = static_cast<std::uint32_t>(std::clamp(std::round(durationMs / 1000 * perSecond), 1.0, largest));
    endStream();
    ++framesBegun_;
    sink_(chunkOf("fcTL", (bigEndian(sequence_++) + bigEndian(size_.x) + bigEndian(size_.y) + bigEndian(0) +
                           bigEndian(0) + bigEndian(delay << 16 | static_cast<std::uint32_t>(perSecond)))
                              .append(2, '\0'))); // it replaces the last
}

void PngWriter::writeData(std::string_view bytes) {
    sink_(framesBegun_ > 1 ? chunkOf("fdAT", bigEndian(sequence_++).append(bytes)) : chunkOf("IDAT", bytes));
}

PngWriter::Compressed PngWriter::compress(const Image& strip) {
    std::vector<std::uint8_t> rows = rowsOf(strip);
    return {deflatePart(rows, *std::make_unique<isal_zstream>()), isal_adler32(1, rows.data(), rows.size()),
            rows.size()};
}

void PngWriter::add(Image strip) {
    if (!std::exchange(inStream_, true))
        writeData(std::string{0x78, 0x5e}); // the zlib header
    if (pending_.size() > std::min<std::size_t>(std::thread::hardware_concurrency(), mostPending))
        writeOldest();
    pending_.push_back(std::async(std::launch::async, [rows = std::move(strip)] { return compress(rows); }));
}

void PngWriter::writeOldest() {
    const Compressed strip = pending_.front().get();
    pending_.pop_front();
    writeData(strip.bytes);
    checksum_ =
        static_cast<std::uint32_t>(adler32_combine(checksum_, strip.checksum, static_cast<z_off_t>(strip.rawBytes)));
}

void PngWriter::endStream() {
    while (!pending_.empty())
        writeOldest();
    if (std::exchange(inStream_, false))
        writeData(std::string("\x03\0"sv) + bigEndian(std::exchange(checksum_, 1))); // an empty last block
}

void PngWriter::finish() {
    endStream();
    sink_(chunkOf("IEND", ""));
}

std::optional<std::string> storedView(std::string_view png) {
    constexpr std::size_t framing = 12; // length, type and checksum
    if (!png.starts_with(signature))
        return std::nullopt;
    for (png.remove_prefix(signature.size()); png.size() >= framing;) {
        std::size_t size = 0;
        for (const char byte : png.substr(0, 4))
            size = size << 8 | static_cast<std::uint8_t>(byte);
        if (const std::string_view data = png.substr(8, size);
            png.substr(4, 4) == "tEXt" && data.starts_with(viewKeyword))
            return std::string(data.substr(viewKeyword.size()));
        png.remove_prefix(std::min(png.size(), size + framing));
    }
    return std::nullopt;
}

} // namespace tilescope
