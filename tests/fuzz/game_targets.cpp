#include "model/base/error.hpp"
#include "model/game/rule_checks.hpp"
#include "model/inspect/fields.hpp"
#include "model/notes/notes_file.hpp"
#include "model/rules/likeness.hpp"
#include "model/rules/placeholders.hpp"
#include "model/rules/rules_format.hpp"
#include "model/scene/scene.hpp"
#include "model/walk/walk_file.hpp"
#include "tests/fuzz/samples.hpp"
#include "tests/fuzz/target.hpp"

namespace tilescope::fuzz {

namespace {

/// What tilescope writes from a file that it has read, it must read again.
void requireReadable(const std::function<void()>& writeAndRead) {
    try {
        writeAndRead();
    } catch (const Error& error) {
        throw std::logic_error(error.what());
    }
}

void require(bool holds, const char* claim) {
    if (!holds)
        throw std::logic_error(claim);
}

} // namespace

Target rulesTarget() {
    const std::vector<Sample> samples = Sample::all();
    Target target;
    for (const Sample& sample : samples)
        target.seeds.push_back("// The rules\n" + sample.game.file.value().text);
    target.take = [samples](std::size_t seed, const std::string& text, Target::Depth depth) {
        const Game game = gameOf(samples[seed].game.project, text);
        if (depth == Target::Depth::Shallow)
            return;
        requireReadable([&] {
            const std::string added = withRuleAdded(text, {Role::Deadly, TableKind::Tiles, {"layer = Spikes"}});
            const std::string edited = withWalls(withRuleRemoved(added, 0), std::array{MapSide::Top});
            require(parseRules(edited, game.project->format).rules.size() == game.rules->rules.size(),
                    "adding a rule and removing one keeps their number");
        });
        checkRules(*game.project, *game.rules, game.file.value());
        playBriefly(game, game.rules->player);
    };
    return target;
}

Target walksTarget() {
    const std::vector<Sample> samples = Sample::all();
    Target target;
    for (const Sample& sample : samples) {
        Walk everyKey = sample.game.rules->player;
        everyKey.map = sample.game.project->maps.front().name;
        everyKey.with = everyKey.without = everyKey.ignoreLayers = {"Key"};
        everyKey.inputs = {{{{1, 0}}, 20}, {{{-1, 1}, true, true, true}, 20}};
        const auto tour = sample.files.find("tour.walk.json");
        target.seeds.push_back(tour != sample.files.end() ? tour->second : serialize(everyKey));
    }
    target.take = [samples](std::size_t seed, const std::string& text, Target::Depth depth) {
        const Game& game = samples[seed].game;
        const Walk walk = parseWalk(text, game.rules->player);
        if (depth == Target::Depth::Shallow)
            return;
        requireReadable([&] {
            require(parseWalk(serialize(walk)).stepCount() == walk.stepCount(), "a saved walk keeps its steps");
            require(parseWalk(withExpectedEnd(text, {3, 4}), game.rules->player).expect.value().end == Vec2{3, 4},
                    "a walk expects the end that it was given");
        });
        playBriefly(game, walk);
    };
    return target;
}

Target notesTarget() {
    const std::vector<Sample> samples = Sample::all();
    Target target;
    for (const Sample& sample : samples) {
        const Project& project = *sample.game.project;
        const std::string& map = project.maps.front().name;
        const Item item = assortedItems(project).front();
        const View view{.map = map, .presentation = {.moment = {250}, .overlays = {Overlay::Colliders}}};
        const Note full{map, {120, 48}, "It \"snags\"", false, Thing::of(project, item), view};
        const Note bare{map, {8, 8}, "Mended", true};
        target.seeds.push_back(withEdit(withEdit(emptyNotesText(), {{}, full}), {{}, bare}));
    }
    target.take = [samples](std::size_t seed, const std::string& text, Target::Depth depth) {
        const std::vector<Note> notes = parseNotes(text);
        if (depth == Target::Depth::Shallow || notes.empty())
            return;
        const Project& project = *samples[seed].game.project;
        for (const Note& note : notes)
            NoteStatus::of(project, note);
        marksOf(notes, Scene::of(project, 0));
        requireReadable([&] {
            Note ticked = notes.back();
            ticked.done = !ticked.done;
            require(parseNotes(withEdit(text, {notes.back(), ticked})).size() == notes.size(), "an edit loses no note");
            require(parseNotes(withEdit(text, {notes.front(), {}})).size() == notes.size() - 1, "one note is deleted");
        });
    };
    return target;
}

Target conditionsTarget() {
    Target target;
    std::vector<std::vector<ItemField>> rows;
    for (const Sample& sample : Sample::all()) {
        for (const Item& item : assortedItems(*sample.game.project)) {
            const std::vector<ItemField>& fields = rows.emplace_back(fieldsOf(*sample.game.project, item));
            const ItemField& field = fields[rows.size() % fields.size()];
            constexpr std::array signs{"=", "!=", "<", ">=", "~"};
            target.seeds.push_back(conditionOn(field.name, textOf(field.value), signs.at(rows.size() % signs.size())));
        }
    }
    target.seeds.insert(target.seeds.end(), {"overridden", "color = #ff8000", "name = {name} of {map}"});
    target.take = [rows](std::size_t, const std::string& text, Target::Depth) {
        const auto condition = Condition::parse(text);
        for (const std::vector<ItemField>& fields : rows) {
            FilledText::of(text, fields);
            if (condition)
                condition->holds(fields);
        }
    };
    return target;
}

} // namespace tilescope::fuzz
