#pragma once

#include "model/base/error.hpp"
#include "model/geometry/rect.hpp"

#include <nlohmann/json.hpp>

#include <functional>
#include <optional>
#include <span>

// For tilescope's own files, which people type. Unlike a fault in a project, the first mistake ends the reading.
namespace tilescope {

using TypedJson = nlohmann::ordered_json;

/// Throws `Error` with the line and the cause, and for deep nesting.
TypedJson parseTypedJson(std::string_view json);

/// On one line. Bytes that are no UTF-8 are replaced.
std::string compactText(const TypedJson& json);

/// A value that is not what it must be.
class EntryError : public Error {
public:
    EntryError(const std::string& message, std::string where) : Error(message), pointer(std::move(where)) {}

    std::string pointer;
};

/// A value of such a file, and what to call it in a message. Every accessor throws `EntryError`.
class Entry {
public:
    /// `title` is what messages call the root, such as "a walk". The JSON must outlive this.
    Entry(const TypedJson& root, std::string title) : json_(&root), name_(std::move(title)) {}

    const TypedJson& json() const { return *json_; }
    /// Such as "inputs[3].x".
    const std::string& name() const { return name_; }
    const std::string& pointer() const { return pointer_; }

    /// Nothing for a member that is absent or null.
    std::optional<Entry> operator[](std::string_view key) const;
    std::vector<std::pair<std::string, Entry>> members() const;
    std::vector<Entry> elements() const;
    /// A misspelt key would otherwise change the meaning in silence. "comment" is always known.
    void requireKeys(std::span<const std::string_view> known) const;
    void requireKeys(std::initializer_list<std::string_view> known) const { requireKeys(std::span(known)); }

    /// Refuses a file whose "version" is another.
    void requireVersion(int readable) const;

    double number(double least, double most) const;
    Vec2 pair(double least, double most) const;
    bool flag() const;
    std::string text() const;
    /// The position of this text among `choices`.
    std::size_t choice(std::span<const std::string_view> choices) const;
    template <class Read>
    auto list(Read read) const {
        std::vector<std::invoke_result_t<Read, const Entry&>> values;
        for (const Entry& element : elements())
            values.push_back(std::invoke(read, element));
        return values;
    }
    /// As `list`, but a value that is no array counts as a list of one.
    template <class Read>
    auto oneOrMore(Read read) const {
        return json_->is_array() ? list(read) : std::vector{std::invoke(read, *this)};
    }

    [[noreturn]] void refuse(std::string_view expected) const;
    [[noreturn]] void fail(const std::string& message) const { throw EntryError(message, pointer_); }
    /// Puts any `Error` of `work` down to this value.
    void blame(const std::function<void()>& work) const;

private:
    Entry member(const std::string& key) const;

    const TypedJson* json_;
    std::string name_, pointer_;
};

/// Parses a whole file, and calls `read` with its root. Throws `Error` with the line and the cause, for a mistake that
/// `read` finds too.
void readEntries(std::string_view json, const std::function<void(const Entry& root)>& read);

} // namespace tilescope
