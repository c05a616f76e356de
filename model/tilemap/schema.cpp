#include "model/tilemap/schema.hpp"

#include "model/base/text.hpp"

#include <fmt/format.h>

#include <array>
#include <cctype>

namespace tilescope::tilemap {
namespace {

enum class Type {
    Any,
    Text,
    /// A JSON integer or a decimal string. Neither 60.0 nor a boolean is one.
    Integer,
    /// A JSON number or a numeric string.
    Number,
    /// Or 0 or 1.
    Boolean,
    /// Text that ends in two integers around a punctuation mark.
    Point,
    IntegerOrText,
    Object,
    Array,
    /// An object whose members are all alike.
    Table
};

enum class Presence {
    Required,
    /// It has a default, which null does not stand for.
    Optional,
    Nullable
};

struct Rule {
    std::string_view key;
    Type type = Type::Any;
    Presence presence = Presence::Optional;
    /// An object's members. For an array or a table, those of each entry; or one rule with no key, for the entry
    /// itself.
    std::span<const Rule> inner;
};

template <class... Rules>
constexpr auto rules(Rules... each) {
    return std::array<Rule, sizeof...(Rules)>{each...};
}
constexpr Rule required(std::string_view key, Type type, std::span<const Rule> inner = {}) {
    return {key, type, Presence::Required, inner};
}
constexpr Rule defaulted(std::string_view key, Type type, std::span<const Rule> inner = {}) {
    return {key, type, Presence::Optional, inner};
}
constexpr Rule nullable(std::string_view key, Type type, std::span<const Rule> inner = {}) {
    return {key, type, Presence::Nullable, inner};
}
/// Required, but its absence has a code of its own, which the reader reports.
constexpr Rule missedByReader(std::string_view key, Type type, std::span<const Rule> inner = {}) {
    return nullable(key, type, inner);
}

namespace schema {

using enum Type;

constexpr auto integers = rules(required("", Integer));
constexpr auto objects = rules(required("", Object));
constexpr auto area =
    rules(required("x", Integer), required("y", Integer), required("w", Integer), required("h", Integer));

// Maps. A flip is whatever Python takes for true or false, and `offset` is not read.
constexpr auto tile = rules(required("pos", Point), required("variant", Integer), defaulted("ttype", IntegerOrText),
                            nullable("gid", Integer), nullable("properties", Object));
constexpr auto legacyTile = rules(nullable("pos", Point), tile[1], tile[2], tile[3], tile[4]);
constexpr auto objectAnimation =
    rules(missedByReader("frame_count", Integer), missedByReader("frame_duration_ms", Number),
          defaulted("speed", Number), defaulted("loop", Boolean), defaulted("animation_mode", Text),
          defaulted("random_phase", Boolean), nullable("frames", Array, integers));
constexpr auto object = rules(required("area", Object, area), required("ttype", Integer), required("variant", Integer),
                              defaulted("tileset_type", Text), nullable("properties", Object),
                              nullable("animation", Object, objectAnimation));
constexpr auto layer =
    rules(required("name", Text), required("type", Text), defaulted("visible", Boolean), defaulted("locked", Boolean),
          defaulted("opacity", Number), defaulted("z_index", Integer), defaulted("y_sort", Boolean),
          defaulted("y_sort_origin", Integer), nullable("collision_enabled", Boolean), nullable("properties", Object));
constexpr auto tileLayer = rules(defaulted("tiles", Table));
constexpr auto objectLayer = rules(defaulted("objects", Table, object), nullable("next_object_id", Integer));
constexpr auto imageLayer = rules(nullable("image_path", Text), nullable("image_rect", Object, area));

constexpr auto tilesetAnimation =
    rules(missedByReader("frame_count", Integer), missedByReader("frame_duration_ms", Number),
          defaulted("frame_stride", Integer), defaulted("loop", Boolean), defaulted("animation_mode", Text),
          nullable("frame_w", Integer), nullable("frame_h", Integer));
constexpr auto tileset =
    rules(required("path", Text), defaulted("type", Text), defaulted("tile_count", Integer),
          defaulted("firstgid", Integer), nullable("properties", Object), nullable("tile_properties", Table, objects),
          nullable("animation", Object, tilesetAnimation));

constexpr auto offsets = rules(required("", Array, integers));
constexpr auto autotileRule =
    rules(required("name", Text), defaulted("neighbors", Array, offsets), defaulted("tileset_path", Text),
          nullable("tileset_index", Integer), defaulted("variant_ids", Array, integers));
constexpr auto autotileGroup = rules(required("name", Text), defaulted("rules", Array, autotileRule));
constexpr auto projectState = rules(defaulted("rules", Array, autotileRule), defaulted("groups", Array, autotileGroup));

constexpr auto meta =
    rules(required("tile_size", Point), nullable("map_size", Point), nullable("initial_map_size", Point),
          nullable("scroll", Point), defaulted("zoom_level", Number), defaulted("render_scale", Number),
          defaulted("version", Text));
constexpr auto data = rules(nullable("layers", Array, layer));
constexpr auto map = rules(required("meta", Object, meta), required("data", Object, data),
                           defaulted("project_state", Object, projectState));

// Nodes. `version` is not read.
constexpr auto nodesFile = rules(defaulted("groups", Array), defaulted("nodes", Array));
constexpr auto node = rules(missedByReader("node_id", Text), missedByReader("name", Text),
                            missedByReader("area", Object, area), defaulted("node_type", Text),
                            defaulted("layer_name", Text), nullable("properties", Object), nullable("group", Text));

// Emitters. Fractions are cut off where whole numbers are needed, an unknown choice becomes the default, and a switch
// is whatever Python takes for true or false.
constexpr Rule number(std::string_view key) {
    return defaulted(key, Number);
}
constexpr auto timing = rules(number("start_delay"), number("emitter_duration"), number("burst_interval"));
constexpr auto emitter = rules(
    number("particle_size_min"), number("particle_size_max"), number("spawn_rate"), number("max_particles"),
    number("lifetime_min"), number("lifetime_max"), number("speed_min"), number("speed_max"), number("direction"),
    number("spread"), number("gravity_x"), number("gravity_y"), number("start_color_r"), number("start_color_g"),
    number("start_color_b"), number("start_color_a"), number("end_color_r"), number("end_color_g"),
    number("end_color_b"), number("end_color_a"), number("start_scale"), number("end_scale"), number("rotation_speed"),
    number("burst_count"), number("coverage"), nullable("fade_peak_alpha", Number), nullable("timing", Any, timing));

// Sprite clips.
constexpr auto frame = rules(required("variant_id", Integer), number("duration_ms"));
constexpr auto marker = rules(required("name", Text), required("frame_index", Integer));
constexpr auto clip = rules(defaulted("name", Text), defaulted("frames", Array, frame), defaulted("loop", Boolean),
                            number("fps"), nullable("metadata", Object), nullable("markers", Array, marker));
constexpr auto spriteClips = rules(nullable("spritesheet_path", Text), defaulted("tile_size", Array, integers),
                                   defaulted("grid_offset", Array, integers), defaulted("trim_transparent", Boolean),
                                   defaulted("animations", Table, clip));

// Collision. Which sizes a shape needs depends on its type, so the reader asks for those.
constexpr auto numbers = rules(required("", Number));
constexpr auto vertices = rules(required("", Array, numbers));
constexpr auto bits = rules(number("collision_layer"), number("collision_mask"));
constexpr auto body =
    rules(required("type", Text), defaulted("offset", Array, numbers), defaulted("vertices", Array, vertices));
constexpr auto character =
    rules(required("name", Text), required("shape", Object, body), defaulted("properties", Object, bits));
constexpr auto polygon = rules(required("vertices", Array, vertices));
constexpr auto shapedTile = rules(defaulted("shapes", Array, polygon), nullable("properties", Object, bits));
constexpr auto tileShapes =
    rules(required("tileset_name", Text), required("tile_size", Array, numbers), defaulted("tiles", Table, shapedTile));
constexpr auto region = rules(required("region_rect", Array, numbers), shapedTile[0], shapedTile[1]);
constexpr auto regionShapes = rules(required("tileset_name", Text), defaulted("regions", Table, region));

} // namespace schema

bool endsInPoint(std::string_view text) {
    const std::size_t last = text.find_last_not_of("0123456789");
    if (last == std::string_view::npos || last + 1 == text.size())
        return false;
    const auto separates = [&](std::size_t at) {
        return at > 0 && std::ispunct(static_cast<unsigned char>(text[at])) != 0 &&
               std::isdigit(static_cast<unsigned char>(text[at - 1])) != 0;
    };
    return separates(last) || (text[last] == '-' && last > 0 && separates(last - 1));
}

bool fits(const Field& field, Type type) {
    const bool integer = field.is(JsonType::Integer) || field.is(JsonType::Unsigned);
    switch (type) {
    case Type::Any: return true;
    case Type::Text: return field.isString();
    case Type::Integer: return integer || parseInteger(field.asText());
    case Type::Number: return field.asNumber().has_value();
    case Type::Boolean:
        return field.is(JsonType::Boolean) || (!field.isString() && (field.asNumber() == 0 || field.asNumber() == 1));
    case Type::Point: return endsInPoint(field.asText());
    case Type::IntegerOrText: return integer || field.isString();
    case Type::Array: return field.isArray();
    case Type::Object:
    case Type::Table: break;
    }
    return field.isObject();
}

std::string_view expectationOf(Type type) {
    switch (type) {
    case Type::Any:
    case Type::Text: return "a string";
    case Type::Integer: return "a whole number with no decimal point";
    case Type::Number: return "a number";
    case Type::Boolean: return "true or false";
    case Type::Point: return R"(two whole numbers, as in "3;4")";
    case Type::IntegerOrText: return "a whole number with no decimal point, or a path";
    case Type::Array: return "an array";
    case Type::Object:
    case Type::Table: break;
    }
    return "an object";
}

class TypeChecker {
public:
    /// `consequence` is what the runtime does about a fault.
    explicit TypeChecker(std::string_view consequence) : consequence_(consequence) {}

    void checkMembers(const Field& object, std::span<const Rule> members) const {
        for (const Rule& rule : object.isObject() ? members : std::span<const Rule>{})
            check(object[rule.key], rule);
    }

    /// What depends on a value, and so fits no table.
    void checkMap(const Field& root) const {
        checkMembers(root, schema::map);
        for (const Field& layer : root["data"]["layers"]) {
            const std::string_view type = layer["type"].asText();
            checkMembers(layer, type == "object" ? std::span<const Rule>(schema::objectLayer) : schema::tileLayer);
            if (type == "image")
                checkMembers(layer, schema::imageLayer);
        }
        const Field resources = root["resources"];
        if (!resources.isArray())
            check(resources, defaulted("", Type::Object));
        if (resources.isObject())
            check(resources["tilesets"], defaulted("", Type::Array));
        for (const Field& tileset : resources.isArray() ? resources : resources["tilesets"])
            checkMembers(tileset, schema::tileset); // it may also be a bare path
    }

private:
    void check(const Field& field, const Rule& rule) const {
        if (rule.presence == Presence::Nullable ? !field.present()
                                                : rule.presence == Presence::Optional && !field.exists())
            return;
        if (!fits(field, rule.type)) {
            const bool couldBeLeftOut = !field.present() && rule.presence == Presence::Optional;
            field.reject(fmt::format("{}{}, or the runtime {}", expectationOf(rule.type),
                                     couldBeLeftOut ? " or be left out" : "", consequence_));
        } else if (rule.type != Type::Array && rule.type != Type::Table) {
            checkMembers(field, rule.inner);
        } else if (!rule.inner.empty()) {
            for (const Field& entry : field)
                check(entry,
                      rule.inner.front().key.empty() ? rule.inner.front() : required("", Type::Object, rule.inner));
        }
    }

    std::string_view consequence_;
};

} // namespace

void checkTypes(const Field& field, Schema schema) {
    const TypeChecker ofMap("refuses the map");
    const TypeChecker ofNodes("drops every node of the file");
    const TypeChecker ofFile("refuses the file");
    switch (schema) {
    case Schema::Map: return ofMap.checkMap(field);
    case Schema::Tile: return ofMap.checkMembers(field, schema::tile);
    case Schema::LegacyTile: return ofMap.checkMembers(field, schema::legacyTile);
    case Schema::NodesFile: return ofNodes.checkMembers(field, schema::nodesFile);
    case Schema::Node: return ofNodes.checkMembers(field, schema::node);
    case Schema::Emitter:
        return TypeChecker("refuses the emitter, and the map with it").checkMembers(field, schema::emitter);
    case Schema::SpriteClips: return ofFile.checkMembers(field, schema::spriteClips);
    case Schema::Character: return ofFile.checkMembers(field, schema::character);
    case Schema::TileShapes: return ofFile.checkMembers(field, schema::tileShapes);
    case Schema::RegionShapes: return ofFile.checkMembers(field, schema::regionShapes);
    }
}

} // namespace tilescope::tilemap
