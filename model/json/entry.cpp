#include "model/json/entry.hpp"

#include "model/base/lookup.hpp"
#include "model/base/spelling.hpp"
#include "model/files/file_source.hpp"
#include "model/json/json_locator.hpp"
#include "model/json/json_tree.hpp"

#include <fmt/core.h>

namespace tilescope {

TypedJson parseTypedJson(std::string_view json) {
    try { // the project's own parser goes first, since it names the line and the cause, and refuses deep nesting
        TextStream stream(json);
        JsonTree tree;
        parseJson(stream, tree, {});
    } catch (const JsonSyntaxError& error) {
        throw Error(fmt::format("not valid JSON at {}", error.what()));
    }
    return TypedJson::parse(json);
}

std::string compactText(const TypedJson& json) {
    return json.dump(-1, ' ', false, TypedJson::error_handler_t::replace);
}

Entry Entry::member(const std::string& key) const {
    Entry child((*json_)[key], pointer_.empty() ? key : name_ + "." + key);
    child.pointer_ = pointer_;
    extendPointer(child.pointer_, key);
    return child;
}

std::optional<Entry> Entry::operator[](std::string_view key) const {
    const std::string name(key);
    return json_->contains(name) && !(*json_)[name].is_null() ? std::optional(member(name)) : std::nullopt;
}

std::vector<std::pair<std::string, Entry>> Entry::members() const {
    if (!json_->is_object())
        refuse("an object");
    std::vector<std::pair<std::string, Entry>> all;
    for (const auto& item : json_->items())
        all.emplace_back(item.key(), member(item.key()));
    return all;
}

std::vector<Entry> Entry::elements() const {
    if (!json_->is_array())
        refuse("an array");
    std::vector<Entry> all;
    for (const TypedJson& element : *json_) {
        const std::size_t position = all.size();
        all.emplace_back(element, fmt::format("{}[{}]", name_, position)).pointer_ =
            fmt::format("{}/{}", pointer_, position);
    }
    return all;
}

void Entry::requireKeys(std::span<const std::string_view> known) const {
    for (const auto& [key, value] : members())
        if (key != "comment" && !contains(known, key))
            value.fail(fmt::format("{} has no field \"{}\"; {}", name_, key, adviceOn(key, known)));
}

double Entry::number(double least, double most) const {
    if (!json_->is_number() || *json_ < least || *json_ > most)
        refuse(fmt::format("a number from {} to {}", least, most));
    return json_->get<double>();
}

Vec2 Entry::pair(double least, double most) const {
    if (!json_->is_array() || json_->size() != 2)
        refuse("two numbers in an array");
    const auto part = [&](std::size_t index) {
        Entry element = *this;
        element.json_ = &(*json_)[index];
        return element.number(least, most);
    };
    return {part(0), part(1)};
}

bool Entry::flag() const {
    if (!json_->is_boolean())
        refuse("true or false");
    return json_->get<bool>();
}

std::string Entry::text() const {
    if (!json_->is_string())
        refuse("a name in quotes");
    return json_->get<std::string>();
}

std::size_t Entry::choice(std::span<const std::string_view> choices) const {
    const std::string word = text();
    const auto found = std::ranges::find(choices, word);
    if (found == choices.end())
        fail(fmt::format("{} cannot be \"{}\"; {}", name_, word, adviceOn(word, choices)));
    return found - choices.begin();
}

void Entry::refuse(std::string_view expected) const {
    fail(fmt::format("{} must be {}, not {}", name_, expected,
                     json_->is_structured() ? fmt::format("this {}", json_->type_name()) : json_->dump()));
}

void Entry::blame(const std::function<void()>& work) const {
    try {
        work();
    } catch (const Error& error) {
        fail(error.what());
    }
}

void Entry::requireVersion(int readable) const {
    if (const auto version = (*this)["version"]; version && version->json() != readable)
        version->refuse(fmt::format("{}, the only one that this tilescope reads", readable));
}

void readEntries(std::string_view json, const std::function<void(const Entry& root)>& read) {
    const TypedJson document = parseTypedJson(json);
    try {
        read(Entry(document, "the file"));
    } catch (const EntryError& error) {
        throw Error(fmt::format("line {}: {}", linesOf(json, {error.pointer}).front(), error.what()));
    }
}

} // namespace tilescope
