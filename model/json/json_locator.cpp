#include "model/json/json_locator.hpp"

#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/base/text.hpp"
#include "model/files/file_tree.hpp"
#include "model/json/commented_json.hpp"
#include "model/json/json_runs.hpp"
#include "model/json/non_finite.hpp"
#include "model/json/xml_locator.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace tilescope {
namespace {

constexpr std::size_t excerptBytes = std::size_t{48} << 10;

struct Extent {
    TextPosition position;
    /// Bytes of the file. Around a scalar they are loose: from the token before it to a byte past it at most.
    std::uint64_t start = 0, end = 0;
    bool isContainer = false;
};
using Extents = std::unordered_map<std::string, std::optional<Extent>>;

// NOLINTBEGIN(readability-identifier-naming): nlohmann's SAX interface
/// Fills in the extents of the pointers that it is given, and stops once it has passed the `wanted` ones.
class Locator {
public:
    Locator(JsonInput& input, Extents& extents, std::vector<std::string> wanted)
        : input_(input), extents_(extents), wanted_(std::move(wanted)) {
        std::ranges::sort(wanted_);
        wanted_.erase(std::ranges::unique(wanted_).begin(), wanted_.end());
        remaining_ = wanted_.size();
    }

    bool null() { return scalar(4); }
    bool boolean(bool value) { return scalar(value ? 4 : 5); }
    bool number_integer(std::int64_t value) { return scalar(skipping() ? 0 : std::to_string(value).size() + 1); }
    bool number_unsigned(std::uint64_t value) { return scalar(skipping() ? 0 : std::to_string(value).size() + 1); }
    bool number_float(double /*value*/, const std::string& text) { return scalar(text.size() + 1); }
    bool string(const std::string& value) { return scalar(skipping() ? 0 : spelledSize(value)); }
    static bool binary(const nlohmann::json::binary_t& /*value*/) { return false; }
    bool key(const std::string& name) {
        if (!skipping())
            step(name);
        tokenEnd_ = input_.offset();
        return true;
    }
    bool start_object(std::size_t /*size*/) { return open(std::nullopt) && skipRuns(RunParser::After::Opening); }
    bool start_array(std::size_t /*size*/) { return open(0) && skipRuns(RunParser::After::Opening); }
    bool end_object() { return close() && skipRuns(RunParser::After::Child); }
    bool end_array() { return close() && skipRuns(RunParser::After::Child); }
    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/, const std::exception& /*error*/) {
        failure_ = Extent{input_.position(), input_.offset(), input_.offset()};
        return false;
    }
    // NOLINTEND(readability-identifier-naming)

    const std::optional<Extent>& failure() const { return failure_; }

private:
    struct Container {
        std::size_t pointerSize = 0;
        std::optional<std::size_t> nextElement;
        Extent* extent = nullptr;
    };

    bool skipping() const { return !skipped_.empty(); }

    /// Of the string that was just read, with its quotes and escapes.
    std::size_t spelledSize(const std::string& value) const {
        const std::string_view text = input_.behind();
        for (std::size_t size = value.size() + 2; size < text.size(); ++size)
            if (text[text.size() - size] == '"' && text[text.size() - size - 1] != '\\')
                return size;
        return value.size() + 2;
    }

    void step(std::string_view key) {
        pointer_.resize(open_.back().pointerSize);
        extendPointer(pointer_, key);
    }

    /// The extent to fill in, if the value that starts here is of interest.
    Extent* enter() {
        if (skipping())
            return nullptr;
        if (!open_.empty() && open_.back().nextElement)
            step(std::to_string((*open_.back().nextElement)++));
        const auto found = extents_.find(pointer_);
        return found == extents_.end() ? nullptr : &found->second.emplace();
    }

    bool leave(Extent& extent) {
        extent.end = input_.offset();
        return !std::ranges::binary_search(wanted_, pointer_) || --remaining_ > 0;
    }

    bool scalar(std::size_t bytesTaken) {
        Extent* extent = enter();
        const std::uint64_t start = std::exchange(tokenEnd_, input_.offset());
        if (extent == nullptr)
            return true;
        const TextPosition last = input_.position();
        *extent = {{last.line, last.column >= bytesTaken ? last.column - bytesTaken + 1 : 1}, start};
        return leave(*extent);
    }

    bool open(std::optional<std::size_t> firstElement) {
        tokenEnd_ = input_.offset();
        if (Extent* extent = enter()) {
            *extent = {input_.position(), input_.offset() - 1, input_.offset() + excerptBytes, true};
            open_.push_back({pointer_.size(), firstElement, extent});
        } else {
            skipped_ += firstElement ? '[' : '{';
        }
        return skipped_.size() < limits::nestingDepth;
    }

    bool close() {
        tokenEnd_ = input_.offset();
        if (skipping()) {
            skipped_.pop_back();
            return true;
        }
        const Container container = open_.back();
        open_.pop_back();
        pointer_.resize(container.pointerSize);
        return leave(*container.extent);
    }

    /// Passes over the runs of the innermost container that hold nothing of interest, which simdjson does faster.
    bool skipRuns(RunParser::After after) {
        if (open_.empty() || input_.offset() < parsedUntil_ ||
            skipped_.size() + RunParser::deepest >= limits::nestingDepth)
            return true;
        const char ofInterest = open_.back().nextElement ? '[' : '{';
        while (const auto run = runs_.peek(skipping() ? skipped_.back() : ofInterest, after)) {
            if (!skipping() && !passChildren(*run)) {
                parsedUntil_ = input_.offset() + runs_.size();
                break;
            }
            runs_.take();
            tokenEnd_ = input_.offset();
        }
        return true;
    }

    /// False, with none of them counted, if one is of interest.
    bool passChildren(simdjson::dom::element run) {
        const auto isWanted = [this](std::string_view key) {
            step(key);
            return extents_.contains(pointer_);
        };
        std::optional<std::size_t>& nextElement = open_.back().nextElement;
        if (!nextElement) {
            for (const auto member : simdjson::dom::object(run)) // NOLINT(readability-use-anyofallof): it is no range
                if (isWanted(member.key))
                    return false;
            return true;
        }
        const std::size_t end = *nextElement + simdjson::dom::array(run).size();
        for (std::size_t position = *nextElement; position < end; ++position)
            if (isWanted(std::to_string(position)))
                return false;
        nextElement = end;
        return true;
    }

    JsonInput& input_;
    RunParser runs_{input_};
    /// The end of the last run that had to be left to the parser.
    std::uint64_t parsedUntil_ = 0;
    Extents& extents_;
    std::vector<std::string> wanted_;
    std::size_t remaining_ = 0;
    std::string pointer_;
    std::vector<Container> open_;
    /// The opening brackets of the containers, within those, that hold nothing of interest.
    std::string skipped_;
    std::uint64_t tokenEnd_ = 0;
    std::optional<Extent> failure_;
};

std::string parentOf(const std::string& pointer) {
    return pointer.substr(0, pointer.rfind('/'));
}

/// A pointer and all that lead to it, none of them found yet.
void addUnfound(Extents& extents, std::string pointer) {
    for (; !pointer.empty(); pointer = parentOf(pointer))
        extents.try_emplace(pointer);
    extents.try_emplace("");
}

struct Located {
    std::vector<Extent> extents;
    bool parses = true;
};

Located locateIn(ByteStream& stream, const std::vector<std::string>& pointers) {
    Extents extents;
    for (const std::string& pointer : pointers)
        addUnfound(extents, pointer);

    JsonInput input(stream);
    Locator locator(input, extents, pointers);
    nlohmann::json::sax_parse(JsonInput::Iterator(input), JsonInput::Iterator(input), &locator);

    Located located{.parses = !locator.failure()};
    for (std::string pointer : pointers) {
        while (!pointer.empty() && !extents[pointer])
            pointer = parentOf(pointer);
        located.extents.push_back(pointer.empty() && locator.failure() ? *locator.failure()
                                                                       : extents[pointer].value_or(Extent{}));
    }
    return located;
}

Located locateIn(const FileTree& tree, const std::string& file, const std::vector<std::string>& pointers) {
    if (const auto entry = tree.find(file); !entry || entry->bytes > limits::fileBytes)
        throw Error(entry ? "is too large to show" : "is missing");
    Located strictly = locateIn(*tree.open(file), pointers);
    if (strictly.parses)
        return strictly;
    const auto stream = tree.open(file);
    NonFiniteDisguise disguised(*stream);
    // A finding about a whole file that does not parse stays at the first fault.
    Located leniently = locateIn(disguised, pointers);
    return leniently.parses ? leniently : strictly;
}

/// `positions` are those of one file, in the order of the text.
void countCharacters(ByteStream& stream, std::span<TextPosition* const> positions) {
    std::vector<char> buffer(std::size_t{1} << 16);
    TextPosition bytes;
    std::uint64_t characters = 0;
    auto next = positions.begin();
    for (std::size_t count = stream.read(buffer); count > 0 && next != positions.end(); count = stream.read(buffer)) {
        const bool hasBom =
            bytes.line == 1 && bytes.column == 1 && std::string_view(buffer.data(), count).starts_with("\xEF\xBB\xBF");
        characters -= hasBom ? 1 : 0;
        for (const char byte : std::span(buffer).first(count)) {
            characters += (byte & 0xC0) != 0x80 ? 1 : 0;
            for (; next != positions.end() && **next <= bytes; ++next)
                (*next)->column = std::max<std::uint64_t>(characters, 1);
            bytes = byte == '\n' ? TextPosition{bytes.line + 1, 1} : TextPosition{bytes.line, bytes.column + 1};
            characters = byte == '\n' ? 0 : characters;
        }
    }
}

std::string readRange(ByteStream& stream, std::uint64_t start, std::uint64_t end) {
    std::string text;
    std::vector<char> buffer(std::size_t{1} << 16);
    for (std::uint64_t offset = 0; offset < end;) {
        const std::size_t count = stream.read(buffer);
        if (count == 0)
            break;
        if (offset + count > start)
            text.append(buffer.data() + (std::max(start, offset) - offset),
                        buffer.data() + std::min<std::uint64_t>(count, end - offset));
        offset += count;
    }
    return text;
}

/// Empty for a file that cannot be read, which was reported when the project was.
std::string bytesIfReadable(const FileTree& tree, const std::string& file) {
    try {
        return tree.find(file).value_or(FileEntry{}).bytes <= limits::fileBytes
                   ? readRange(*tree.open(file), 0, limits::fileBytes)
                   : "";
    } catch (const Error&) {
        return "";
    }
}

Located locateCommented(const FileTree& tree, const Source& source) {
    const std::string plain = plainJsonOf(bytesIfReadable(tree, source.file));
    TextStream stream(plain);
    return locateIn(stream, {source.pointer});
}

/// Takes the indentation of the last line, which closes the value, from every line.
std::string dedented(std::string_view text) {
    const std::vector<std::string_view> lines = split(text, '\n');
    std::size_t indent = std::string_view::npos;
    for (std::size_t i = 1; i < lines.size(); ++i)
        indent = std::min(indent, lines[i].find_first_not_of(" \t"));
    std::string result(lines.front());
    for (std::size_t i = 1; i < lines.size(); ++i)
        result.append("\n").append(lines[i].substr(std::min(indent, lines[i].size())));
    std::erase(result, '\r');
    return result;
}

} // namespace

std::map<Source, TextPosition> locate(const FileTree& tree, std::span<const Source> sources) {
    std::map<std::string, std::vector<std::string>> pointersByFile;
    std::map<std::string, std::vector<Source>> inXmlByFile;
    std::map<Source, TextPosition> positions;
    for (const Source& source : sources)
        if (source.syntax == Syntax::Xml)
            inXmlByFile[source.file].push_back(source);
        else if (source.syntax == Syntax::CommentedJson)
            positions[source] = locateCommented(tree, source).extents.front().position;
        else
            pointersByFile[source.file].push_back(source.pointer);
    for (const auto& [file, inFile] : inXmlByFile) {
        XmlLocator locator(bytesIfReadable(tree, file));
        for (const Source& source : inFile)
            positions[source] = locator.find(source.pointer).position;
    }
    for (const auto& [file, pointers] : pointersByFile) {
        Located located{std::vector<Extent>(pointers.size())};
        try {
            located = locateIn(tree, file, pointers);
        } catch (const Error&) {
            located.parses = false; // reported when the project was read
        }
        for (std::size_t i = 0; i < pointers.size(); ++i)
            positions[{file, pointers[i]}] = located.extents[i].position;
    }
    return positions;
}

std::optional<ByteRange> rangeOf(std::string_view json, const std::string& pointer) {
    Extents extents;
    addUnfound(extents, pointer);
    TextStream stream(json);
    JsonInput input(stream);
    Locator locator(input, extents, {pointer});
    nlohmann::json::sax_parse(JsonInput::Iterator(input), JsonInput::Iterator(input), &locator);
    const std::optional<Extent>& extent = extents[pointer];
    if (!extent)
        return std::nullopt;
    const std::size_t start = json.find_first_not_of(" \t\r\n:,", extent->start);
    const bool isNumber =
        json[start] == '-' || (json[start] >= '0' && json[start] <= '9'); // which is read past its end
    return ByteRange{start,
                     isNumber ? std::min(json.size(), json.find_first_not_of("+-.0123456789eE", start)) : extent->end};
}

std::vector<std::uint64_t> linesOf(std::string_view json, const std::vector<std::string>& pointers) {
    TextStream stream(json);
    std::vector<std::uint64_t> lines;
    for (const Extent& extent : locateIn(stream, pointers).extents)
        lines.push_back(extent.position.line);
    return lines;
}

void countCharacters(const FileTree& tree, std::map<Source, TextPosition>& positions) {
    std::map<std::string, std::vector<TextPosition*>> byFile;
    for (auto& [source, position] : positions)
        if (position.column > 1) // which it is only in a file that could be read
            byFile[source.file].push_back(&position);
    for (auto& [file, inFile] : byFile) {
        std::ranges::sort(inFile, {}, [](const TextPosition* position) { return *position; });
        countCharacters(*tree.open(file), inFile);
    }
}

Excerpt excerptOf(const FileTree& tree, const Source& source) {
    if (source.syntax == Syntax::Xml) {
        XmlLocator locator(readRange(*tree.open(source.file), 0, limits::fileBytes));
        const auto [position, text] = locator.find(source.pointer);
        return {position, dedented(text.substr(0, excerptBytes)), text.size() > excerptBytes};
    }
    const Located located = source.syntax == Syntax::CommentedJson ? locateCommented(tree, source)
                                                                   : locateIn(tree, source.file, {source.pointer});
    Extent extent = located.extents.front();
    if (!located.parses) {
        constexpr std::uint64_t context = 240;
        extent = {extent.position, extent.start - std::min(extent.start, context), extent.start + context, true};
    }
    const std::uint64_t end = std::min(extent.end, extent.start + excerptBytes);
    const std::string bytes = readRange(*tree.open(source.file), extent.start, end);
    std::string_view text = bytes;
    if (!extent.isContainer) {
        text.remove_prefix(std::min(text.size(), text.find_first_not_of(":, \t\r\n")));
        text = text.substr(0, text.find_last_not_of(",]} \t\r\n") + 1);
    }
    return {extent.position, dedented(text), end < extent.end};
}

} // namespace tilescope
