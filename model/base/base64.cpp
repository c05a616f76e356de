#include "model/base/base64.hpp"

#include "model/base/error.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace tilescope {
namespace {

constexpr std::string_view base64Alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::int8_t noDigit = -1, ignoredSign = -2;

constexpr std::array<std::int8_t, 256> base64Digits = [] {
    std::array<std::int8_t, 256> values{};
    values.fill(noDigit);
    for (std::size_t value = 0; value < base64Alphabet.size(); ++value)
        values[static_cast<unsigned char>(base64Alphabet[value])] = static_cast<std::int8_t>(value);
    for (const char sign : std::string_view(" \t\r\n="))
        values[static_cast<unsigned char>(sign)] = ignoredSign;
    return values;
}();

} // namespace

std::string base64(std::string_view bytes) {
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::size_t count = std::min<std::size_t>(3, bytes.size() - at);
        std::uint32_t group = 0;
        for (std::size_t i = 0; i < 3; ++i)
            group = group << 8 | (i < count ? static_cast<std::uint8_t>(bytes[at + i]) : 0);
        for (std::size_t i = 0; i < 4; ++i)
            text += i <= count ? base64Alphabet[group >> (18 - 6 * i) & 0x3F] : '=';
    }
    return text;
}

std::string fromBase64(std::string_view text) {
    std::string bytes;
    bytes.reserve(text.size() / 4 * 3);
    std::uint32_t bits = 0;
    int count = 0;
    for (const unsigned char sign : text) {
        if (base64Digits[sign] == noDigit)
            throw Error("it holds a sign that base64 does not use");
        if (base64Digits[sign] == ignoredSign)
            continue;
        bits = bits << 6 | static_cast<std::uint32_t>(base64Digits[sign]);
        count += 6;
        if (count >= 8) {
            count -= 8;
            bytes.push_back(static_cast<char>(bits >> count));
        }
    }
    return bytes;
}

} // namespace tilescope
