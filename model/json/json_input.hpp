#pragma once

#include "model/files/file_source.hpp"

#include <algorithm>
#include <cstring>
#include <iterator>

namespace tilescope {

struct TextPosition {
    /// Both from 1; the column counts bytes.
    std::uint64_t line = 1, column = 1;
    auto operator<=>(const TextPosition&) const = default;
};

/// Feeds a stream to nlohmann's parser without holding it whole, and knows where the parser is.
class JsonInput {
public:
    explicit JsonInput(ByteStream& stream) : stream_(stream), buffer_(kept + (std::size_t{1} << 16), ' ') {
        refill();
        start_.assign(next_, std::min(next_ + kept, end_));
    }

    class Iterator {
    public:
        // NOLINTBEGIN(readability-identifier-naming): the standard's names
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = char;
        // NOLINTEND(readability-identifier-naming)

        explicit Iterator(JsonInput& input) : input_(&input) {}
        char operator*() const { return *input_->next_; }
        Iterator& operator++() {
            input_->advance();
            return *this;
        }
        /// Only ever asked about the end.
        bool operator==(const Iterator& /*end*/) const { return input_->next_ == input_->end_; }

    private:
        JsonInput* input_;
    };

    bool hasBom() const { return start_.starts_with("\xEF\xBB\xBF"); }
    /// Of the byte that the parser took last.
    TextPosition position() const {
        return justBrokeLine() ? lineEnd_ : TextPosition{line_, std::max<std::uint64_t>(offset() - lineStart_, 1)};
    }
    /// How many bytes the parser has taken.
    std::uint64_t offset() const { return bufferStart_ + static_cast<std::uint64_t>(next_ - (buffer_.data() + kept)); }

    /// The first bytes of the file.
    std::string_view start() const { return start_; }
    /// The last bytes that the parser took, with blanks before the file's first.
    std::string_view behind() const { return {next_ - kept, next_}; }
    /// Takes the next bytes, once the parser has given up.
    std::string take(std::size_t count) {
        std::string text;
        for (; text.size() < count && next_ != end_; advance())
            text += *next_;
        return text;
    }

    /// The next bytes, which stay to be taken: `count` of them, or all that are left.
    std::string_view peek(std::size_t count) {
        while (ahead().size() < count && !ended_) {
            const std::size_t room = buffer_.size() - kept;
            refill(ahead().size() > room / 2 ? 2 * room : room);
        }
        return ahead().substr(0, count);
    }

    /// Takes bytes that `peek` gave, past the parser.
    void skip(std::size_t count) {
        const std::string_view taken = ahead().substr(0, count);
        if (const auto lines = lineBreaksIn(taken); lines > 0) {
            line_ += lines;
            lineStart_ = offset() + taken.rfind('\n') + 1;
        }
        next_ += count;
        if (next_ == end_)
            refill();
    }

private:
    /// This much of the last buffer stays in front of the next.
    static constexpr std::size_t kept = 512;

    static std::size_t lineBreaksIn(std::string_view text) {
        constexpr std::size_t block = 128; // of a fixed size and with a narrow sum, so that it is vectorised
        std::size_t count = 0;
        for (; text.size() >= block; text.remove_prefix(block)) {
            std::uint8_t inBlock = 0;
            for (std::size_t at = 0; at < block; ++at)
                inBlock += static_cast<std::uint8_t>(text[at] == '\n');
            count += inBlock;
        }
        return count + std::ranges::count(text, '\n');
    }

    bool justBrokeLine() const { return line_ > 1 && offset() == indentEnd_; }

    /// Runs for every byte, so all but the usual case is kept out of line.
    void advance() {
        const char taken = *next_++;
        if (taken == '\n' || next_ == end_) [[unlikely]]
            finishStep(taken);
    }

    [[gnu::noinline]] void finishStep(char taken) {
        if (taken == '\n')
            startLine();
        if (next_ == end_)
            refill();
    }

    /// Skips the indentation, which is half of a typical map and cannot be part of a string.
    void startLine() {
        lineEnd_ = {line_++, offset() - lineStart_};
        lineStart_ = offset();
        const char* next = next_;
        while (next != end_ && *next == ' ')
            ++next;
        next_ = next;
        indentEnd_ = offset();
    }

    std::string_view ahead() const { return {next_, end_}; }

    void refill() { refill(buffer_.size() - kept); }

    /// Moves what is ahead to the front, and reads on until there may be `room` bytes ahead.
    void refill(std::size_t room) {
        const std::size_t unread = ahead().size();
        bufferStart_ = offset();
        std::memmove(buffer_.data(), next_ - kept, kept + unread);
        buffer_.resize(kept + room);
        const std::size_t count = stream_.read(std::span(buffer_).subspan(kept + unread));
        ended_ = count == 0;
        next_ = buffer_.data() + kept;
        end_ = next_ + unread + count;
    }

    ByteStream& stream_;
    std::vector<char> buffer_;
    const char* next_ = buffer_.data() + kept;
    const char* end_ = buffer_.data() + kept;
    bool ended_ = false;
    std::uint64_t bufferStart_ = 0;
    std::uint64_t line_ = 1;
    std::uint64_t lineStart_ = 0;
    std::uint64_t indentEnd_ = 0;
    TextPosition lineEnd_;
    std::string start_;
};

} // namespace tilescope
