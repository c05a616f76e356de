#include "model/base/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace tilescope {
namespace {

template <class Visit>
void forEachCharacter(std::string_view text, Visit visit) {
    constexpr utf8proc_int32_t replacementCharacter = 0xFFFD;
    while (!text.empty()) {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t size =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character);
        visit(size > 0 ? character : replacementCharacter);
        text.remove_prefix(size > 0 ? size : 1);
    }
}

void append(std::string& text, utf8proc_int32_t character) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const utf8proc_ssize_t size = utf8proc_encode_char(character, bytes.data());
    text.append(reinterpret_cast<const char*>(bytes.data()), size);
}

std::string normalised(std::string_view text, int options) {
    if (isAscii(text)) // as nearly all text is, of which search folds megabytes
        return (options & UTF8PROC_CASEFOLD) != 0 ? lowercase(text) : std::string(text);
    std::string valid;
    forEachCharacter(text, [&](utf8proc_int32_t character) { append(valid, character); });
    utf8proc_uint8_t* bytes = nullptr;
    const utf8proc_ssize_t size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(valid.data()), std::ssize(valid), &bytes,
                     static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(bytes, std::free);
    if (size < 0)
        throw std::bad_alloc();
    return {bytes, bytes + size};
}

bool isControl(utf8proc_int32_t character) {
    const auto within = [&](int first, int last) { return character >= first && character <= last; };
    // After the controls proper: the direction marks, the line separators with the overrides, and the isolates.
    return utf8proc_category(character) == UTF8PROC_CATEGORY_CC || character == 0x61C || within(0x200E, 0x200F) ||
           within(0x2028, 0x202E) || within(0x2066, 0x2069);
}

} // namespace

std::string lowercase(std::string_view text) {
    std::string result;
    forEachCharacter(text, [&](utf8proc_int32_t character) { append(result, utf8proc_tolower(character)); });
    return result;
}

std::string composed(std::string_view text) {
    return normalised(text, 0);
}

std::string folded(std::string_view text) {
    return normalised(text, UTF8PROC_CASEFOLD);
}

std::string unaccented(std::string_view text) {
    return normalised(text, UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK);
}

bool isAscii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

std::u32string codePoints(std::string_view text) {
    std::u32string result;
    forEachCharacter(text, [&](utf8proc_int32_t character) { result += static_cast<char32_t>(character); });
    return result;
}

bool isEastAsian(char32_t character) {
    const auto within = [&](char32_t first, char32_t last) { return character >= first && character <= last; };
    return within(0x1100, 0x11FF) || within(0x2E80, 0x9FFF) || within(0xAC00, 0xD7FF) || within(0xF900, 0xFAFF) ||
           within(0xFF01, 0xFFEE);
}

std::string withControlsReplaced(std::string_view text, const std::function<std::string(char32_t)>& replacement) {
    std::string result;
    forEachCharacter(text, [&](utf8proc_int32_t character) {
        if (character >= ' ' && character <= '~') // as nearly all are, in JSON of many megabytes
            result += static_cast<char>(character);
        else if (isControl(character))
            result += replacement(character);
        else
            append(result, character);
    });
    return result;
}

std::string oneLine(std::string_view text) {
    return withControlsReplaced(text, [](char32_t) { return " "; });
}

std::size_t characterStart(std::string_view text, std::size_t offset) {
    offset = std::min(offset, text.size());
    while (offset > 0 && offset < text.size() && (text[offset] & 0xC0) == 0x80)
        --offset;
    return offset;
}

} // namespace tilescope
