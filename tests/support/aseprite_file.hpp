#pragma once

#include <cstdint>
#include <string>

namespace tilescope::test {

/// Little-endian numbers, each of `width` bytes.
inline std::string packedNumbers(int width, std::initializer_list<std::int64_t> numbers) {
    std::string bytes;
    for (const std::int64_t number : numbers)
        for (int byte = 0; byte < width; ++byte)
            bytes += static_cast<char>(number >> 8 * byte);
    return bytes;
}

/// A zlib stream of one stored block.
inline std::string zlibStream(const std::string& bytes) {
    std::int64_t sum = 1;
    std::int64_t sumOfSums = 0;
    for (const char byte : bytes)
        sumOfSums += sum += static_cast<unsigned char>(byte);
    sumOfSums %= 65'521;
    return "\x78\x01\x01" + packedNumbers(2, {std::ssize(bytes), ~std::ssize(bytes)}) + bytes +
           packedNumbers(1, {sumOfSums >> 8, sumOfSums, sum >> 8, sum});
}

/// A picture of 2 x 1 px.
struct AsepriteFile {
    int bitsPerPixel = 32;
    std::string chunks;

    AsepriteFile& chunk(int type, const std::string& body) {
        chunks += packedNumbers(4, {std::ssize(body) + 6}) + packedNumbers(2, {type}) + body;
        return *this;
    }
    AsepriteFile& layer(int flags, int depth = 0, int opacity = 255, int type = 0) {
        return chunk(0x2004, packedNumbers(2, {flags, type, depth, 0, 0, 0, opacity, 0, 0}) + packedNumbers(4, {0}));
    }
    AsepriteFile& cel(int layer, int x, int width, int form, const std::string& content) {
        return chunk(0x2005, packedNumbers(2, {layer, x, 0}) + "\xFF" + packedNumbers(2, {form}) +
                                 std::string(7, '\0') + packedNumbers(2, {width, 1}) + content);
    }
    std::string bytes() const {
        std::string header = packedNumbers(2, {0, 0, 0xA5E0, 1, 2, 1, bitsPerPixel, 1});
        header.resize(128);
        return header + packedNumbers(4, {std::ssize(chunks) + 16, 0xF1FA, 0, 0}) + chunks;
    }
};

} // namespace tilescope::test
