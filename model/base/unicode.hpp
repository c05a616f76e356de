#pragma once

#include <functional>
#include <string>
#include <string_view>

// Text is UTF-8, but a file's name may be any bytes. Those that are no UTF-8 come out as U+FFFD.

namespace tilescope {

std::string lowercase(std::string_view text);
/// In normal form C. macOS spells the accented letters of file names in form D.
std::string composed(std::string_view text);
/// Equal for texts that differ only in letter case or normal form.
std::string folded(std::string_view text);
/// As `folded`, and without accents.
std::string unaccented(std::string_view text);
bool isAscii(std::string_view text);
std::u32string codePoints(std::string_view text);
/// Chinese, Japanese and Korean letters, and their punctuation.
bool isEastAsian(char32_t character);

/// Replaces each character that could break a line, steer a terminal or turn the direction of text.
std::string withControlsReplaced(std::string_view text, const std::function<std::string(char32_t)>& replacement);
/// Such characters become blanks. Users' text reaches terminals and pages through this.
std::string oneLine(std::string_view text);

/// The byte offset of the start of the character that `offset` is in; at most the size.
std::size_t characterStart(std::string_view text, std::size_t offset);

} // namespace tilescope
