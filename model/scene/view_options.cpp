#include "model/scene/view_options.hpp"

#include "model/base/lookup.hpp"
#include "model/scene/shell_word.hpp"
#include "model/scene/view_values.hpp"

#include <cctype>

namespace tilescope {
namespace {

std::string overlayNames() {
    std::vector<std::string> names;
    for (const OverlayInfo& overlay : allOverlays())
        names.emplace_back(overlay.name);
    return join(names);
}

/// Calls `visit(option, kind of value, member of view)` for each option.
template <class AnyView, class Visit>
void forEachOption(AnyView& view, Visit visit) {
    using namespace values;
    using enum OptionScope;
    const auto row = [&](const auto& kind, auto& member, ViewOption option) {
        option.arity = kind.arity;
        visit(option, kind, member);
    };
    auto& shown = view.presentation;
    row(Name{}, view.map, {"--map", "map", Scene, "NAME", "The map; by default the file given, else the first"});
    row(SparseFlag{}, shown.world,
        {"--world", "world", Render, "", "Draw the map's whole world, in the world's pixels"});
    row(Name{}, view.clip,
        {"--clip", "clip", Render, "SHEET/CLIP", "Draw that animation's full frame instead of a map"});
    row(Region{}, view.region,
        {"--region", "region", Picture, "X,Y,W,H", "In map pixels; by default the bounds of what is drawn"});
    row(Number{1e-12, "a positive number"}, view.scale,
        {"--scale", "scale", Picture, "S", "Output pixels per map pixel"});
    row(values::time, shown.moment.timeMs,
        {"--time", "timeMs", Scene, "MS", "The clock of all animation and particles"});
    row(Number{1, "a time of 1 ms or more"}, shown.moment.frameMs,
        {"--frame-time", "frameMs", Scene, "MS", "The frame time of Lost's animated tilesets (assumed: 100)"});
    row(NoNames{}, view.layers, {"--no-layers", "", Picture, "", "Draw the overlays alone"});
    row(Names{}, view.layers, {"--layer", "layers", Scene, "NAME", "Only these layers or groups, hidden or not"});
    row(Background{}, shown,
        {"--background", "background", Picture, "'#rrggbb'", "Or map, for the map's own; by default transparent"});
    row(Position{}, shown.camera,
        {"--camera", "camera", Scene, "X,Y", "The view centre that parallax is measured from"});
    row(Overlays{}, shown.overlays, {"--overlay", "overlays", Picture, "NAME", overlayNames()});
    row(Name{}, view.as, {"--as", "as", Scene, "WHO", "A physics layer or character to judge colliders against"});
    row(Names{}, view.hiddenGroups,
        {"--hide-colliders", "hiddenGroups", Picture, "WHO", "Leave out the colliders of this physics layer"});
    row(Bursts{}, view.bursts, {"--burst", "bursts", Picture, "NODE@MS", "Fire an emitter's burst at that time"});
    row(Notes{}, view.markup.notes, {"--note", "notes", Picture, "X,Y,TEXT", "An arrow and its text"});
    row(Lines{2, "X1,Y1,X2,Y2"}, view.markup.rulers, {"--ruler", "rulers", Picture, "X1,Y1,X2,Y2", "A measured line"});
    row(Lines{{}, "X1,Y1,X2,Y2 and so on"}, view.markup.outlines,
        {"--outline", "outlines", Picture, "X1,Y1,...", "A shape, drawn as a selection is"});
    row(Position{}, view.markup.probe,
        {"--probe", "probe", Picture, "X,Y", "The shape of --as with its feet there, and what it overlaps"});
    row(Name{}, view.markup.probeShape,
        {"--probe-shape", "probeShape", Picture, "NAME", "A character or definition to probe with instead"});
    row(Position{}, view.markup.probeSize,
        {"--probe-size", "probeSize", Picture, "W,H", "A plain box to probe with instead"});
    row(Flag{false}, shown.ySort, {"--no-y-sort", "ySort", Scene, "", "Keep entities of one z index in file order"});
    row(Flag{}, view.strip, {"--strip", "strip", Render, "", "With --clip: all frames, labelled"});
    row(Flag{}, view.caption, {"--caption", "caption", Render, "", "Add a line with the map, position and time"});
}

template <class Kind, class Member>
void parseOption(std::string_view name, const Kind& kind, const values::Words& words, Member& member) {
    try {
        kind.parse(words, member);
    } catch (const Error& error) {
        const std::string_view cause = error.what();
        throw Error(cause.starts_with(name) ? std::string(cause) : fmt::format("{}: {}", name, cause));
    }
}

std::vector<std::string> argumentsOf(const View& view, platform::Shell shell) {
    std::vector<std::string> arguments;
    forEachOption(view, [&](const ViewOption& option, const auto& kind, const auto& member) {
        for (const std::string& word : kind.spell(member))
            arguments.push_back(option.arity == Arity::None ? std::string(option.name)
                                                            : shellOption(option.name, word, shell));
    });
    return arguments;
}

} // namespace

std::vector<ViewOption> allViewOptions() {
    std::vector<ViewOption> options;
    const View any;
    forEachOption(any, [&](const ViewOption& option, const auto&, const auto&) { options.push_back(option); });
    return options;
}

void applyOptions(const TypedOptions& typed, View& view) {
    forEachOption(view, [&](const ViewOption& option, const auto& kind, auto& member) {
        if (const auto given = typed.find(option.name); given != typed.end())
            parseOption(option.name, kind, given->second, member);
    });
}

Vec2 parsePointOption(std::string_view option, const std::string& text) {
    std::optional<Vec2> point;
    parseOption(option, values::Position{}, {text}, point);
    return *point;
}

std::string renderCommand(const View& view, std::string_view input, std::string_view output, platform::Shell shell) {
    std::vector<std::string> words{"tilescope", "render", shellWord(input, shell), "-o", shellWord(output, shell)};
    const std::vector<std::string> defaults = argumentsOf({}, shell);
    std::ranges::copy_if(argumentsOf(view, shell), std::back_inserter(words),
                         [&](const std::string& argument) { return !contains(defaults, argument); });
    return join(words, " ");
}

std::string serialize(const View& view) {
    nlohmann::json stored{{"version", viewFormatVersion}};
    forEachOption(view, [&](const ViewOption& option, const auto& kind, const auto& member) {
        if (nlohmann::json value = kind.store(member); !value.is_null())
            stored[std::string(option.key)] = std::move(value);
    });
    return stored.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

View parseView(std::string_view text) {
    try {
        const nlohmann::json stored = nlohmann::json::parse(text);
        if (const auto version = stored.at("version").get<double>(); version > viewFormatVersion)
            throw Error(fmt::format("its view has format version {}, which needs a newer tilescope", version));
        View view;
        forEachOption(view, [&](const ViewOption& option, const auto& kind, auto& member) {
            if (const auto value = stored.find(std::string(option.key)); value != stored.end())
                kind.load(*value, member);
        });
        return view;
    } catch (const nlohmann::json::exception& error) {
        throw Error(fmt::format("its view is damaged ({})", error.what()));
    }
}

} // namespace tilescope
