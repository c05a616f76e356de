#include "model/notes/note.hpp"

#include "model/base/hash.hpp"
#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/scene/naming.hpp"

#include <fmt/core.h>

namespace tilescope {

namespace {

std::optional<std::size_t> mapNamed(const Naming& maps, std::string_view name) {
    const std::vector<std::size_t> found = maps.find(name);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

} // namespace

std::string Note::id() const {
    return fmt::format("{:08x}", static_cast<std::uint32_t>(hashMix(hashText(map), hashText(pointText(at)))));
}

NoteStatus NoteStatus::of(const Project& project, const Note& note) {
    const auto map = mapNamed({project.maps, &Map::name}, note.map);
    if (!map)
        return {.flag = fmt::format("What is open has no map {}.", inQuotes(note.map))};
    if (!note.thing || project.maps[*map].deferred)
        return {map};

    ThingFate fate = ThingFate::of(project, *note.thing, {*map, note.at});
    if (!fate.item)
        return {map, std::nullopt, fmt::format("The {} is no longer there.", note.thing->title())};
    return {map, fate.item,
            fate.changed.empty()
                ? ""
                : fmt::format("The {} has changed since the note: {}.", note.thing->title(), join(fate.changed))};
}

std::vector<Markup::Note> marksOf(std::span<const Note> notes, const Scene& scene) {
    std::vector<Markup::Note> marks;
    if (notes.empty())
        return marks;
    const Naming maps(scene.project->maps, &Map::name);
    for (const Note& note : notes)
        if (const auto map = note.done ? std::nullopt : mapNamed(maps, note.map);
            map && contains(scene.shownMaps(), *map))
            if (Markup::Note mark{note.at + scene.offsetOf(*map), note.text}; !contains(scene.markup.notes, mark))
                marks.push_back(std::move(mark));
    return marks;
}

std::optional<std::size_t> findNote(std::span<const Note> notes, const Note& wanted) {
    const auto likeness = [&](const Note& note) {
        return std::tuple(note.map == wanted.map && note.at == wanted.at, note.text == wanted.text, note == wanted);
    };
    const auto best = std::ranges::max_element(notes, {}, likeness);
    return best != notes.end() && std::get<0>(likeness(*best)) ? std::optional<std::size_t>(best - notes.begin())
                                                               : std::nullopt;
}

} // namespace tilescope
