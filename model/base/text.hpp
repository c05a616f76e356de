#pragma once

#include <glm/ext/vector_double2.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tilescope {

std::string_view trimmed(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
/// Whether `words`, which has spaces between them, has this one.
bool hasWord(std::string_view words, std::string_view word);
std::string join(std::span<const std::string> parts, std::string_view separator = ", ");

/// The whole of `text`, blanks around it aside, as a number.
std::optional<std::int64_t> parseInteger(std::string_view text);
/// As `parseInteger`; infinity and NaN are refused.
std::optional<double> parseNumber(std::string_view text);
/// Exactly `count` numbers separated by commas.
std::optional<std::vector<double>> parseNumbers(std::string_view text, std::size_t count);

/// At most three decimals, and none that are zero.
std::string brief(double number);
/// "3,4.5". Baselines hash this spelling, so it must not change.
std::string pointText(glm::dvec2 point);
/// "1 tile", "2 tiles". `plural` defaults to the singular with an s.
std::string counted(std::size_t count, std::string_view singular, std::string_view plural = {});
/// "12.3 KiB"
std::string sizeText(std::uint64_t bytes);
/// In double quotes, for a message.
std::string inQuotes(std::string_view text);

/// `*` stands for any run of characters, and `?` for one byte.
bool matchesWildcards(std::string_view pattern, std::string_view text);

} // namespace tilescope
