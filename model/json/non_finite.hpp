#pragma once

#include "model/files/file_source.hpp"

namespace tilescope {

/// Python writes and reads NaN, Infinity and -Infinity, and takes 1e999 for Infinity. nlohmann's parser refuses all of
/// them, so this passes each on as a number of the same length with a capital E, which no other number keeps.
class NonFiniteDisguise final : public ByteStream {
public:
    explicit NonFiniteDisguise(ByteStream& source) : source_(source) {}
    std::size_t read(std::span<char> buffer) override;

    /// What a number stood for, given its value and its text; nothing if it stood for itself.
    static std::optional<double> undo(double value, std::string_view text);

private:
    void take(char letter);
    void endWord();

    ByteStream& source_;
    /// What is ready to be read, and the word after it that may go on in the source.
    std::string ready_, word_;
    bool inString_ = false, escaped_ = false;
};

} // namespace tilescope
