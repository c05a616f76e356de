#pragma once

#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/base/text.hpp"
#include "model/scene/view_options.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

// The kinds of value that view options have. Each can `parse` what was typed, `spell` it again, and `store` and `load`
// it as JSON, where null stands for a key that is left out. `parse` throws `Error` with what it expected.

namespace tilescope::values {

using nlohmann::json;
using Words = std::vector<std::string>;

[[noreturn]] inline void refuse(std::string_view text, std::string_view expected) {
    throw Error(fmt::format("\"{}\" is not {}", text, expected));
}

inline std::vector<double> numbers(std::string_view text, std::size_t count, std::string_view expected,
                                   double least = -limits::number) {
    const auto parsed = parseNumbers(text, count);
    if (!parsed ||
        std::ranges::any_of(*parsed, [&](double number) { return number < least || number > limits::number; }))
        refuse(text, expected);
    return *parsed;
}

inline double numberIn(const json& value, double least = -limits::number) {
    const auto number = value.get<double>();
    if (number < least || number > limits::number)
        throw Error(fmt::format("its view holds the impossible number {}", number));
    return number;
}

/// Sets a switch to `given`.
struct Flag {
    static constexpr Arity arity = Arity::None;
    bool given = true;

    void parse(const Words& /*none*/, bool& value) const { value = given; }
    Words spell(bool value) const { return value == given ? Words{""} : Words{}; }
    static json store(bool value) { return value; }
    static void load(const json& stored, bool& value) { value = stored.get<bool>(); }
};

/// A switch that is stored only when it is on, so that a picture without it has the bytes it had in earlier releases.
struct SparseFlag : Flag {
    static json store(bool value) { return value ? json(true) : json(); }
};

struct Number {
    static constexpr Arity arity = Arity::One;
    double least = 0;
    std::string_view expected;

    void parse(const Words& words, double& value) const { value = numbers(words.back(), 1, expected, least).front(); }
    static Words spell(double value) { return {fmt::format("{}", value)}; }
    static json store(double value) { return value; }
    void load(const json& stored, double& value) const { value = numberIn(stored, least); }
};
constexpr Number time{0, "a time of 0 or more, in milliseconds"};

struct Name {
    static constexpr Arity arity = Arity::One;
    using Type = std::optional<std::string>;

    static void parse(const Words& words, Type& value) { value = words.back(); }
    static Words spell(const Type& value) { return value ? Words{*value} : Words{}; }
    static json store(const Type& value) { return value ? json(*value) : json(); }
    static void load(const json& stored, Type& value) { value = stored.get<std::string>(); }
};

/// A list, which may be optional.
struct Names {
    static constexpr Arity arity = Arity::Many;

    static void parse(const Words& words, auto& value) { value = words; }
    static Words spell(const std::optional<Words>& value) { return value.value_or(Words{}); }
    static json store(const std::optional<Words>& value) { return value ? json(*value) : json(); }
    static void load(const json& stored, auto& value) { value = stored.get<Words>(); }
};

/// The empty list, which `Names` stores but cannot spell.
struct NoNames {
    static constexpr Arity arity = Arity::None;
    using Type = std::optional<Words>;

    static void parse(const Words& /*none*/, Type& value) { value.emplace(); }
    static Words spell(const Type& value) { return value && value->empty() ? Words{""} : Words{}; }
    static json store(const Type& /*value*/) { return {}; }
    static void load(const json& /*stored*/, Type& /*value*/) {}
};

struct Position {
    static constexpr Arity arity = Arity::One;
    using Type = std::optional<Vec2>;

    static void parse(const Words& words, Type& value) {
        const std::vector<double> parts = numbers(words.back(), 2, "X,Y");
        value = {parts[0], parts[1]};
    }
    static Words spell(const Type& value) { return value ? Words{fmt::format("{},{}", value->x, value->y)} : Words{}; }
    static json store(const Type& value) { return value ? json{value->x, value->y} : json(); }
    static void load(const json& stored, Type& value) { value = {numberIn(stored.at(0)), numberIn(stored.at(1))}; }
};

/// Typed with its size, and stored by its edges.
struct Region {
    static constexpr Arity arity = Arity::One;
    using Type = std::optional<Rect>;

    static void parse(const Words& words, Type& value) {
        constexpr std::string_view expected = "X,Y,W,H with a positive width and height";
        const std::vector<double> parts = numbers(words.back(), 4, expected);
        if (parts[2] <= 0 || parts[3] <= 0)
            refuse(words.back(), expected);
        value = Rect::at({parts[0], parts[1]}, {parts[2], parts[3]});
    }
    static Words spell(const Type& value) {
        return value ? Words{fmt::format("{},{},{},{}", value->min.x, value->min.y, value->size().x, value->size().y)}
                     : Words{};
    }
    static json store(const Type& value) {
        return value ? json{value->min.x, value->min.y, value->max.x, value->max.y} : json();
    }
    static void load(const json& stored, Type& value) {
        value = {{numberIn(stored.at(0)), numberIn(stored.at(1))}, {numberIn(stored.at(2)), numberIn(stored.at(3))}};
    }
};

/// A colour, or "map" for each map's own, or "map+COLOUR" for the one over the other.
struct Background {
    static constexpr Arity arity = Arity::One;

    static void parse(const Words& words, Presentation& shown) {
        std::string_view word = words.back();
        shown.mapBackground = word == "map" || word.starts_with("map+");
        if (shown.mapBackground)
            word = word == "map" ? "transparent" : word.substr(word.find('+') + 1);
        shown.background = parseColor(word);
        if (!shown.background && word != "transparent")
            refuse(words.back(), "a colour such as '#203040', or map, or transparent");
    }
    static Words spell(const Presentation& shown) {
        Words parts = shown.mapBackground ? Words{"map"} : Words{};
        if (shown.background)
            parts.push_back(shown.background->hex().substr(0, shown.background->a == 1 ? 7 : 9));
        return parts.empty() ? parts : Words{join(parts, "+")};
    }
    static json store(const Presentation& shown) {
        if (shown.mapBackground)
            return spell(shown).front();
        return shown.background ? json(shown.background->hex()) : json();
    }
    static void load(const json& stored, Presentation& shown) { parse({stored.get<std::string>()}, shown); }
};

struct Overlays {
    static constexpr Arity arity = Arity::Many;

    static void parse(const Words& words, OverlaySet& value) {
        value = {};
        for (const std::string& list : words)
            for (const std::string_view name : split(list, ','))
                if (name != "none")
                    value.set(overlayNamed(name), true);
    }
    static Words spell(const OverlaySet& value) { return value.names(); }
    static json store(const OverlaySet& value) { return value.names(); }
    static void load(const json& stored, OverlaySet& value) { parse(stored.get<Words>(), value); }
};

struct Notes {
    static constexpr Arity arity = Arity::Many;
    using Type = std::vector<Markup::Note>;

    static void parse(const Words& words, Type& value) {
        value.clear();
        for (const std::string& word : words) {
            const std::size_t comma = word.find(',', word.find(',') + 1);
            if (comma == std::string::npos)
                refuse(word, "X,Y,TEXT");
            const std::vector<double> at = numbers(word.substr(0, comma), 2, "X,Y");
            value.push_back({{at[0], at[1]}, word.substr(comma + 1)});
        }
    }
    static Words spell(const Type& value) {
        Words words;
        for (const Markup::Note& note : value)
            words.push_back(fmt::format("{},{},{}", note.at.x, note.at.y, note.text));
        return words;
    }
    static json store(const Type& value) { return value.empty() ? json() : json(spell(value)); }
    static void load(const json& stored, Type& value) { parse(stored.get<Words>(), value); }
};

/// Lists of points.
struct Lines {
    static constexpr Arity arity = Arity::Many;
    using Type = std::vector<Polygon>;
    /// Nothing for any number.
    std::optional<std::size_t> points;
    std::string_view expected;

    void parse(const Words& words, Type& value) const {
        value.clear();
        for (const std::string& word : words) {
            const std::vector<double> parts = numbers(word, 2 * points.value_or(split(word, ',').size() / 2), expected);
            Polygon& line = value.emplace_back();
            for (std::size_t index = 0; index < parts.size(); index += 2)
                line.emplace_back(parts[index], parts[index + 1]);
        }
    }
    static Words spell(const Type& value) {
        Words words;
        for (const Polygon& line : value) {
            Words parts;
            for (const Vec2 point : line)
                parts.push_back(fmt::format("{},{}", point.x, point.y));
            words.push_back(join(parts, ","));
        }
        return words;
    }
    static json store(const Type& value) { return value.empty() ? json() : json(spell(value)); }
    void load(const json& stored, Type& value) const { parse(stored.get<Words>(), value); }
};

struct Bursts {
    static constexpr Arity arity = Arity::Many;
    using Type = std::vector<View::Burst>;

    static void parse(const Words& words, Type& value) {
        value.clear();
        for (const std::string& word : words) {
            const std::size_t mark = word.rfind('@');
            if (mark == std::string::npos)
                refuse(word, "NODE@MS");
            time.parse({word.substr(mark + 1)}, value.emplace_back(View::Burst{word.substr(0, mark)}).timeMs);
        }
    }
    static Words spell(const Type& value) {
        Words words;
        for (const View::Burst& burst : value)
            words.push_back(fmt::format("{}@{}", burst.node, burst.timeMs));
        return words;
    }
    static json store(const Type& value) {
        json stored;
        for (const View::Burst& burst : value)
            stored.push_back({{"node", burst.node}, {"timeMs", burst.timeMs}});
        return stored;
    }
    static void load(const json& stored, Type& value) {
        for (const json& burst : stored)
            value.push_back({burst.at("node").get<std::string>(), numberIn(burst.at("timeMs"), 0)});
    }
};

} // namespace tilescope::values
