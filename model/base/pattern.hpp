#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace tilescope {

/// A regular expression from a user's file. Matching gives up rather than taking for ever.
/// Errors hold what the expression should be, as the end of a sentence such as "it must be …".
class Pattern {
public:
    enum class Dialect { Perl, JavaScript };

    /// Throws `Error` if it does not compile.
    explicit Pattern(std::string_view expression, Dialect dialect = Dialect::Perl);
    Pattern(Pattern&&) noexcept;
    Pattern& operator=(Pattern&&) noexcept;
    ~Pattern();

    std::size_t captureCount() const;
    /// The first match and then each capture, as parts of `text`; empty if there is no match.
    /// Throws `Error` if that takes too long.
    std::vector<std::string_view> find(std::string_view text) const;

private:
    struct Compiled;
    std::unique_ptr<Compiled> compiled_;
};

} // namespace tilescope
