#include "model/project/image_decoding.hpp"

#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/files/file_source.hpp"

#include <fmt/format.h>
#include <stb_image.h>
#include <webp/decode.h>
#include <zlib.h>

#include <cstring>
#include <ranges>

// stb_image takes some damaged files that a game's loader refuses, so those are caught before it sees them.

namespace tilescope {
namespace {

[[noreturn]] void refuseDamaged(std::string_view cause) {
    throw Error(fmt::format("is damaged ({}); restore it, or save it again", cause));
}

std::uint32_t bigEndianAt(std::string_view bytes, std::size_t offset) {
    std::uint32_t value = 0;
    for (const char byte : bytes.substr(offset, 4))
        value = value << 8 | static_cast<std::uint8_t>(byte);
    return value;
}

std::uint32_t littleEndianAt(std::string_view bytes, std::size_t offset, std::size_t size) {
    std::uint32_t value = 0;
    for (const char byte : bytes.substr(offset, size) | std::views::reverse)
        value = value << 8 | static_cast<std::uint8_t>(byte);
    return value;
}

/// Inflates only to have zlib compare its checksum, and gives up on a stream that holds more than `mostBytes`.
void verifyDeflated(std::string& packed, std::uint64_t mostBytes) {
    z_stream stream{};
    if (inflateInit(&stream) != Z_OK)
        throw std::bad_alloc();
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> release(&stream, inflateEnd);
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    std::vector<Bytef> scratch(std::size_t{1} << 16);
    int status = Z_OK;
    for (std::uint64_t inflated = 0; status == Z_OK && inflated <= mostBytes; inflated += scratch.size()) {
        stream.next_out = scratch.data();
        stream.avail_out = static_cast<uInt>(scratch.size());
        status = inflate(&stream, Z_NO_FLUSH);
    }
    if (status == Z_DATA_ERROR)
        refuseDamaged("its pixels do not match their checksum");
}

void verifyPng(std::string_view bytes) {
    constexpr std::size_t signature = 8;
    constexpr std::size_t framing = 12; // length, type and checksum
    if (bytes.size() < 24 || bytes.substr(12, 4) != "IHDR")
        return;
    // stb_image calls a very large PNG unreadable without telling its size.
    const std::int64_t width = bigEndianAt(bytes, 16);
    const std::int64_t height = bigEndianAt(bytes, 20);
    requireImageWithinLimits(width, height);

    std::string packed;
    for (bytes.remove_prefix(signature); bytes.size() >= framing && bytes.substr(4, 4) != "IEND";) {
        const std::size_t size = bigEndianAt(bytes, 0);
        if (size > bytes.size() - framing)
            refuseDamaged("it is cut short");
        const std::string_view chunk = bytes.substr(4, 4 + size);
        const bool critical = (chunk.front() & 0x20) == 0; // libpng passes over any other chunk that is damaged
        if (critical &&
            crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size()) != bigEndianAt(bytes, 8 + size))
            refuseDamaged("a part of it does not match its checksum");
        if (chunk.starts_with("IDAT"))
            packed += chunk.substr(4);
        bytes.remove_prefix(size + framing);
    }
    verifyDeflated(packed, (8 * width + 8) * height);
}

/// stb_image fills what a BMP lacks with black.
void verifyBmp(std::string_view bytes, Size size) {
    constexpr std::uint32_t oldestHeader = 12;
    if (bytes.size() < 30)
        refuseDamaged("it is cut short");
    const std::int64_t rowBits =
        std::int64_t{size.x} * littleEndianAt(bytes, littleEndianAt(bytes, 14, 4) == oldestHeader ? 24 : 28, 2);
    const std::int64_t pixelBytes = (rowBits + 31) / 32 * 4 * (std::abs(size.y) - 1) + (rowBits + 7) / 8;
    if (littleEndianAt(bytes, 10, 4) + pixelBytes > std::ssize(bytes))
        refuseDamaged("it is cut short");
}

Image decodeWebp(std::string_view bytes) {
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    WebPBitstreamFeatures features{};
    if (WebPGetFeatures(data, bytes.size(), &features) != VP8_STATUS_OK)
        refuseDamaged("its WebP header does not read");
    if (features.has_animation != 0)
        throw Error("is an animated WebP; save one frame, or a sheet of them");
    requireImageWithinLimits(features.width, features.height);
    Image image = Image::blank({features.width, features.height});
    if (WebPDecodeRGBAInto(data, bytes.size(), reinterpret_cast<std::uint8_t*>(image.pixels.data()),
                           image.pixels.size() * sizeof(Pixel), image.size.x * 4) == nullptr)
        refuseDamaged("its WebP data does not decode");
    return image;
}

} // namespace

Image decodeImage(std::string_view bytes) {
    if (isLfsPointer(bytes))
        throw Error("is a Git LFS pointer, not the image; run `git lfs pull`");
    if (bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP")
        return decodeWebp(bytes);
    if (bytes.starts_with("\x89PNG"))
        verifyPng(bytes);

    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int byteCount = static_cast<int>(bytes.size());
    Size size{0, 0};
    int channels = 0;
    if (stbi_info_from_memory(data, byteCount, &size.x, &size.y, &channels) != 0) {
        requireImageWithinLimits(std::abs(std::int64_t{size.x}), std::abs(std::int64_t{size.y}));
        if (bytes.starts_with("BM"))
            verifyBmp(bytes, size);
    }
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded(
        stbi_load_from_memory(data, byteCount, &size.x, &size.y, &channels, 4), stbi_image_free);
    if (!decoded || size.x <= 0 || size.y <= 0) {
        const char* reason = stbi_failure_reason();
        throw Error(
            fmt::format("does not decode ({}); save it again as PNG", reason != nullptr ? reason : "no pixels"));
    }
    Image image = Image::blank(size);
    std::memcpy(image.pixels.data(), decoded.get(), image.pixels.size() * sizeof(Pixel));
    return image;
}

void requireImageWithinLimits(std::int64_t width, std::int64_t height) {
    if (std::max(width, height) > limits::imageSide || width * height > limits::imagePixels)
        throw LimitError(fmt::format("is {} x {} px; an image may have {} px a side and {} px in all", width, height,
                                     limits::imageSide, limits::imagePixels));
}

} // namespace tilescope
