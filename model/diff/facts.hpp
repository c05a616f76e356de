#pragma once

#include "model/diff/edition.hpp"
#include "model/diff/sketch.hpp"
#include "model/inspect/description.hpp"

namespace tilescope {

/// What a comparison needs to know of one thing, free of anything that differs between two exports of the same level.
struct Facts {
    /// Empty if it has none; it is then matched by name, and failing that by likeness.
    std::string id;
    /// False for a mere number or path, which yields to being alike in everything else.
    bool idIsStable = true;
    /// Tells apart things whose ids are unique only within a layer.
    std::string scope;
    std::string name;
    /// For messages, where the name may be empty.
    std::string title;
    std::string layer;
    std::optional<Vec2> position;
    /// Built-in aspects, such as rotation or shape.
    Properties aspects;
    /// Hashes of pixels, by what they show. They mean nothing to a reader.
    Properties pictures;
    /// The user's own.
    Properties properties;
    /// What a definition declares of its properties.
    Properties types;
    /// Set for what holds other things. Only called if it is not found by its name.
    std::function<Sketch()> sketch;
    Rect area;
    std::optional<Item> item;
};

using FactList = std::vector<Facts>;

template <class Thing, class Make>
FactList factsOf(const std::vector<Thing>& things, Make make) {
    FactList list;
    list.reserve(things.size());
    for (std::size_t index = 0; index < things.size(); ++index)
        list.push_back(make(things[index], index));
    return list;
}

/// The aspects, and after them each of the extras.
inline Properties withExtras(Properties aspects, const Properties& extras) {
    aspects.insert(aspects.end(), extras.begin(), extras.end());
    return aspects;
}

FactList mapFacts(const Project& project);
FactList tilesetFacts(const Edition& edition);
FactList layerFacts(const Edition& edition, const Scene& scene);
Facts entityFacts(const Edition& edition, const Scene& scene, std::size_t index);

/// A kind of thing that is compared by its facts alone, within a project or a map.
template <class Whole>
struct FactKind {
    /// As `Change::kind`.
    std::string_view name;
    FactList (*factsOf)(const Whole&);
};
std::vector<FactKind<Edition>> projectFactKinds();
std::vector<FactKind<Scene>> mapFactKinds();

} // namespace tilescope
