#include "model/lost/context.hpp"

#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/files/paths.hpp"
#include "model/lost/assumptions.hpp"

#include <fmt/core.h>

#include <cctype>

namespace tilescope::lost {

std::optional<std::string> Context::resolve(const Field& reference, FileKind kind) {
    return reading.resolve(reference, "", kind);
}

const Image* Context::image(const Field& reference) {
    const auto path = resolve(reference, FileKind::Image);
    return path ? reading.image(*path) : nullptr;
}

bool Context::parse(JsonFile& file, FileKind kind, std::string_view knownVersion, std::span<const BulkRoute> routes) {
    if (!reading.parse(file, routes) || !Field(file).requireObject()) {
        reading.mark(file.path, kind, FileStatus::Broken);
        return false;
    }
    const Field version = Field(file)["version"];
    const bool unlisted = reading.statusOf(file.path) == FileStatus::Unlisted;
    reading.mark(file.path, kind, unlisted ? FileStatus::Unlisted : FileStatus::Used).version =
        version.present() ? textOf(version.value()) : "";
    if (!knownVersion.empty())
        checkVersion(Field(file), knownVersion);
    return true;
}

void Context::checkVersion(const Field& root, std::string_view known) {
    if (const Field version = root["version"]; version.asText() != known)
        version.report(
            Code::VersionUnknown,
            fmt::format("The version is {}, and tilescope knows \"{}\"; compare the picture with the editor's",
                        version.shown(), known));
}

std::string fileNameFor(std::string_view name, ForeignLetters foreign) {
    std::string result;
    for (const char letter : name) {
        const auto byte = static_cast<unsigned char>(letter);
        if (letter == ' ')
            result += '_';
        else if (byte < 0x80 ? std::isalnum(byte) != 0 || letter == '_' || letter == '-'
                             : foreign == ForeignLetters::Kept)
            result += letter;
    }
    return result.empty() ? "unnamed" : result;
}

void Context::checkFileName(const std::string& path, const std::string& name) {
    const std::string stem = composed(paths::stemOf(path));
    const auto fits = [&](ForeignLetters foreign) {
        const std::string expected = fileNameFor(composed(name), foreign);
        return stem == expected ||
               (stem.starts_with(expected + "_") && parseInteger(stem.substr(expected.size() + 1)) >= 2);
    };
    if (!fits(ForeignLetters::Kept) && !fits(ForeignLetters::Dropped))
        reading.sink().add(
            {Code::FileName,
             {path, "/name"},
             fmt::format(R"(The name "{}" gives the file name "{}", not "{}"; export again to rename it)", name,
                         fileNameFor(name, ForeignLetters::Kept), stem)});
}

std::optional<Collider> Context::readCollider(const Field& field, const ShapeOwner& owner) {
    if (!field.requireObject() || !field["points"].requireArray())
        return std::nullopt;
    Collider collider{.id = field["id"].asId().value_or(""),
                      .name = field["name"].text(""),
                      .type = field["type"].text(""),
                      .properties = field["properties"].assumed().properties(),
                      .source = field.source()};
    const Vec2 position = field["position"].assumed().point({0, 0});
    for (const Field& vertex : field["points"].assumed())
        if (const auto point = vertex.point())
            collider.points.push_back(position + *point);

    const Field layer = field["physicsLayer"];
    const std::int64_t index = layer.integer({}, defaultPhysicsLayer);
    collider.group = indexWhere(
        project.physics, [&](const PhysicsGroup& group) { return std::get<LayerFilter>(group.filter).index == index; });
    if (!collider.group && layer.present() && !losses.manifest)
        reading.sink().add({Code::PhysicsLayerUndefined, layer.source(),
                            fmt::format("A collider of {} is on physics layer {}, which the manifest does not define; "
                                        "define it or choose another",
                                        owner.words(), index),
                            std::to_string(index), fmt::format("{}/{}/{}", owner.key(), collider.id, collider.name)});
    return collider;
}

std::vector<Collider> Context::readColliders(const Field& list, const ShapeOwner& owner) {
    std::vector<Collider> colliders;
    for (const Field& entry : list.array())
        if (auto collider = readCollider(entry.assumed(), owner))
            colliders.push_back(std::move(*collider));
    return colliders;
}

std::multimap<std::string, std::string> Context::imagesOf(const Reading& reading) {
    std::multimap<std::string, std::string> images;
    for (const std::string& path : reading.files(paths::isImage))
        images.emplace(folded(path), path);
    return images;
}

} // namespace tilescope::lost
