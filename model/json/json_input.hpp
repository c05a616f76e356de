#pragma once

#include "model/files/file_source.hpp"

#include <iterator>

namespace tilescope {

struct TextPosition {
    /// Both from 1; the column counts bytes.
    std::uint64_t line = 1, column = 1;
};

/// Feeds a stream to nlohmann's parser without holding it whole, and knows where the parser is.
class JsonInput {
public:
    explicit JsonInput(ByteStream& stream) : stream_(stream), buffer_(std::size_t{1} << 16) {
        refill();
        hasBom_ = std::string_view(next_, end_).starts_with("\xEF\xBB\xBF");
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

    bool hasBom() const { return hasBom_; }
    /// Of the byte that the parser took last.
    TextPosition position() const {
        return justBrokeLine() ? lineEnd_ : TextPosition{line_, std::max<std::uint64_t>(offset() - lineStart_, 1)};
    }
    /// How many bytes the parser has taken.
    std::uint64_t offset() const { return bufferStart_ + static_cast<std::uint64_t>(next_ - buffer_.data()); }

private:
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

    void refill() {
        bufferStart_ = offset();
        next_ = buffer_.data();
        end_ = next_ + stream_.read(buffer_);
    }

    ByteStream& stream_;
    std::vector<char> buffer_;
    const char* next_ = buffer_.data();
    const char* end_ = buffer_.data();
    std::uint64_t bufferStart_ = 0;
    std::uint64_t line_ = 1;
    std::uint64_t lineStart_ = 0;
    std::uint64_t indentEnd_ = 0;
    TextPosition lineEnd_;
    bool hasBom_ = false;
};

} // namespace tilescope
