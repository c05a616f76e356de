#include "model/json/xml_tree.hpp"

#include "model/base/limits.hpp"
#include "model/files/file_source.hpp"

#include <expat.h>
#include <fmt/format.h>

#include <exception>
#include <map>
#include <memory>

namespace tilescope {
namespace {

class XmlBuilder {
public:
    XmlBuilder(JsonTree& tree, std::vector<XmlExtent>* extents) : tree_(tree), extents_(extents) {
        if (!parser_)
            throw std::bad_alloc();
        XML_SetUserData(parser_.get(), this);
        XML_SetElementHandler(parser_.get(), handler<&XmlBuilder::open>, handler<&XmlBuilder::close>);
        XML_SetCharacterDataHandler(parser_.get(), handler<&XmlBuilder::addContent>);
        XML_SetEntityDeclHandler(parser_.get(), [](void* self, auto...) { handler<&XmlBuilder::refuseEntity>(self); });
    }

    void parse(std::string_view bytes) {
        static_assert(limits::fileBytes <= std::numeric_limits<int>::max());
        if (XML_Parse(parser_.get(), bytes.data(), static_cast<int>(bytes.size()), XML_TRUE) == XML_STATUS_OK)
            return;
        if (failure_)
            std::rethrow_exception(failure_);
        refuse(isLfsPointer(bytes) ? "it is a Git LFS pointer; fetch the file"
                                   : XML_ErrorString(XML_GetErrorCode(parser_.get())));
    }

private:
    struct OpenElement {
        JsonTree::NodeIndex node = 0;
        std::uint32_t members = 0;
        /// How many child elements it has of each name.
        std::map<std::string, std::uint32_t, std::less<>> children;
    };

    /// An exception must not pass through expat, so it waits until the parser has stopped.
    template <auto Method, class... Arguments>
    static void handler(void* self, Arguments... arguments) {
        auto& builder = *static_cast<XmlBuilder*>(self);
        try {
            if (!builder.failure_)
                (builder.*Method)(arguments...);
        } catch (...) {
            builder.failure_ = std::current_exception();
            XML_StopParser(builder.parser_.get(), XML_FALSE);
        }
    }

    std::uint32_t offset() const {
        return static_cast<std::uint32_t>(std::max<XML_Index>(XML_GetCurrentByteIndex(parser_.get()), 0));
    }
    std::uint32_t endOffset() const { return offset() + XML_GetCurrentByteCount(parser_.get()); }
    [[noreturn]] void refuse(std::string_view cause) const {
        throw XmlSyntaxError(fmt::format("line {}: {}", XML_GetCurrentLineNumber(parser_.get()), cause), offset());
    }
    void refuseEntity() const { refuse("it declares an entity, which is never expanded; remove the declaration"); }

    JsonTree::Span store(std::string_view text) {
        const JsonTree::Span span{static_cast<std::uint32_t>(tree_.text.size()),
                                  static_cast<std::uint32_t>(text.size())};
        tree_.text += text;
        return span;
    }

    JsonTree::Node& append(JsonType type, std::string_view key) {
        JsonTree::Node& node = tree_.nodes.emplace_back();
        node.type = type;
        node.key = store(key);
        node.end = static_cast<JsonTree::NodeIndex>(tree_.nodes.size());
        if (!open_.empty()) {
            node.parent = open_.back().node;
            ++open_.back().members;
        }
        if (extents_ != nullptr)
            extents_->push_back({offset(), endOffset(), endOffset()});
        return node;
    }

    void appendText(std::string_view key, std::string_view text) {
        JsonTree::Node& node = append(JsonType::String, key);
        node.string = store(text);
    }

    void open(const XML_Char* name, const XML_Char** attributes) {
        if (open_.size() == limits::nestingDepth)
            throw LimitError(fmt::format("nests deeper than {} levels at line {}", limits::nestingDepth,
                                         XML_GetCurrentLineNumber(parser_.get())));
        append(JsonType::Object, name).position = open_.empty() ? 0 : open_.back().children[name]++;
        open_.push_back({static_cast<JsonTree::NodeIndex>(tree_.nodes.size() - 1)});
        for (; *attributes != nullptr; attributes += 2)
            appendText(attributes[0], attributes[1]);
        content_.clear();
    }

    void addContent(const XML_Char* text, int size) {
        if (open_.back().children.empty())
            content_.append(text, size);
    }

    void close(const XML_Char* /*name*/) {
        if (!content_.empty())
            appendText(xmlContentKey, content_);
        content_.clear();
        JsonTree::Node& node = tree_.nodes[open_.back().node];
        node.end = static_cast<JsonTree::NodeIndex>(tree_.nodes.size());
        node.childCount = open_.back().members;
        if (extents_ != nullptr)
            (*extents_)[open_.back().node].end = endOffset();
        open_.pop_back();
    }

    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_{XML_ParserCreate(nullptr), XML_ParserFree};
    JsonTree& tree_;
    std::vector<XmlExtent>* extents_;
    std::vector<OpenElement> open_;
    /// Of the innermost open element, while it has no child.
    std::string content_;
    std::exception_ptr failure_;
};

} // namespace

void parseXml(std::string_view bytes, JsonTree& tree, std::vector<XmlExtent>* extents) {
    tree.syntax = Syntax::Xml;
    XmlBuilder(tree, extents).parse(bytes);
}

} // namespace tilescope
