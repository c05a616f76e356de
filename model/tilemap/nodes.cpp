#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/files/paths.hpp"
#include "model/tilemap/context.hpp"
#include "model/tilemap/schema.hpp"

#include <fmt/core.h>

namespace tilescope::tilemap {
namespace {

/// The first thing that the runtime needs of a node and does not find.
std::optional<std::string> missingPart(const Field& node) {
    for (const std::string_view key : {"node_id", "name", "area"})
        if (!node[key].present())
            return std::string(key);
    for (const std::string_view key : {"x", "y", "w", "h"})
        if (std::abs(node["area"][key].asNumber().value_or(1e300)) > naturals.max)
            return fmt::format("area.{}", key);
    return std::nullopt;
}

const NodesFile* findIn(Context& context, std::string_view folder, std::string_view stem) {
    const std::string wanted = paths::joined(folder, fmt::format("{}.nodes.json", stem));
    const auto index = Resolver::pair(context.nodesFiles, &NodesFile::path, wanted);
    if (!index)
        context.reading.resolver().miss(wanted);
    return index ? &context.nodesFiles[*index] : nullptr;
}

/// The file that the editor loads. Reports where the runtime would load another, or none.
const NodesFile* chooseFile(Context& context, const Map& map) {
    const std::string_view folder = paths::folderOf(map.source.file);
    const NodesFile* beside = findIn(context, folder, map.name);
    const NodesFile* sibling = findIn(context, paths::joined(folder, "../nodes"), map.name);
    const NodesFile* configured = findIn(context, context.nodesFolder, map.name);
    const NodesFile* runtime = beside != nullptr ? beside : sibling;
    const NodesFile* editor = configured != nullptr ? configured : runtime;
    if (editor == nullptr)
        return nullptr;

    if (runtime == nullptr && !editor->nodes.empty())
        context.report(
            {Code::NodesNotFound,
             {editor->path},
             fmt::format("The runtime looks for the nodes of \"{}\" beside it and in ../nodes, and misses this file; "
                         "move either file, or name this folder in the game",
                         map.source.file),
             map.source.file});
    if (runtime != nullptr && runtime != editor) {
        context.reading.mark(runtime->path, FileKind::Nodes);
        context.report({Code::NodesAmbiguous,
                        {runtime->path},
                        fmt::format("The game reads this file, but the editor reads \"{}\"; delete one", editor->path),
                        "copies"});
    }
    context.reading.resolver().checkPairing(editor->path, editor->stem, map.name);
    return editor;
}

void checkScale(Context& context, const Map& map, const NodesFile& file, const Node& node) {
    const auto report = [&](std::string_view subject, std::string message) {
        context.report({Code::GameDiffers, node.source.child("area"), std::move(message), std::string(subject), node.id,
                        Place{context.project.maps.size(), node.area.min}});
    };
    if (map.renderScale == 1)
        return;
    if (file.worldPositions && node.type == "area" && node.area.min != Vec2{0, 0})
        report("version 1 areas",
               fmt::format("The runtime puts area \"{}\" {} times too far out, since version 1 positions are scaled "
                           "already; save the nodes again in the editor",
                           node.name, brief(map.renderScale)));
    if (!file.worldPositions && node.emitter)
        report("unscaled emitters",
               fmt::format(
                   "The runtime does not scale the area of emitter \"{}\" by render_scale {}; scale it in the game",
                   node.name, brief(map.renderScale)));
}

} // namespace

void readNodes(Context& context, const Field& root) {
    NodesFile file{.path = root.source().file};
    file.stem = paths::nameBefore(file.path, ".nodes.json");
    const Field version = root["version"]; // only the editor reads it
    file.worldPositions = version.asNumber().value_or(1) < 2;
    if (version.present() && version.asNumber() != 1 && version.asNumber() != 2)
        version.report(
            Code::VersionUnknown,
            fmt::format("The version is {}, and tilescope knows 1 and 2; compare the nodes with the editor's",
                        version.shown()));

    for (const Field& entry : root["nodes"].array()) {
        const auto missing = missingPart(entry);
        if (missing)
            entry.report(
                Code::NodeMalformed,
                fmt::format("Node {} has no usable {}, so the runtime drops every node of this file; mend or delete it",
                            entry.position(), *missing));
        else
            checkTypes(entry, Schema::Node);
        const auto area = missing && missing->starts_with("area")
                              ? std::nullopt
                              : (entry["area"].isObject() ? readArea(entry["area"]) : std::nullopt);
        if (!area)
            continue;
        Node node{.id = entry["node_id"].asId().value_or(""),
                  .name = entry["name"].text(""),
                  .type = entry["node_type"].text("area"),
                  .group = std::string(entry["group"].asText()),
                  .area = *area,
                  .properties = entry["properties"].properties(),
                  .source = entry.source()};
        if (node.type == "particle_emitter")
            node.emitter = readEmitter(entry["properties"], node.name, context.reading.sink());
        file.nodes.push_back(std::move(node));
    }
    context.reading.mark(file.path, FileKind::Nodes, FileStatus::Unused); // until a map takes it
    context.nodesFiles.push_back(std::move(file));
}

void attachNodes(Context& context, Map& map) {
    const NodesFile* file = chooseFile(context, map);
    if (file == nullptr)
        return;
    std::vector<Source>& users = context.reading.mark(file->path, FileKind::Nodes).referrers;
    if (!users.empty())
        context.report({Code::NodesAmbiguous,
                        {file->path},
                        fmt::format(R"("{}" and "{}" have the same stem, so both get these nodes; rename one)",
                                    users.front().file, map.source.file),
                        "stems",
                        map.source.file});
    users.push_back(map.source);

    map.nodes = file->nodes;
    for (Node& node : map.nodes) {
        if (file->worldPositions)
            node.area = Rect::at(node.area.min / map.renderScale, node.area.size());
        checkScale(context, map, *file, node);
    }
}

} // namespace tilescope::tilemap
