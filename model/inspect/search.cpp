#include "model/inspect/search.hpp"

#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/inspect/appearance.hpp"
#include "model/inspect/properties.hpp"
#include "model/inspect/uses.hpp"

#include <fmt/format.h>

#include <set>

namespace tilescope {
namespace {

struct Term {
    std::string label;
    std::string value;

    std::string text() const { return label.empty() ? value : label + " = " + value; }
};

std::vector<Term> termsOf(const Project& project, const Item& item) {
    const Description description = describe(project, item);
    std::vector<Term> terms{{"", description.name}, {"id", std::string(description.id)}};
    if (const auto* ref = std::get_if<EntityRef>(&item))
        if (const EntityDefinition* definition = project.definitionOf(project.maps[ref->map].entities[ref->entity])) {
            terms.push_back({"definition", definition->name});
            for (const Value& tag : definition->tags.value_or(List{}).items)
                terms.push_back({"tags", textOf(tag)});
        }
    terms.push_back({"type", std::string(description.type)});
    if (const auto* ref = std::get_if<EntityRef>(&item))
        if (const Figure* figure = project.maps[ref->map].entities[ref->entity].figure.get();
            figure != nullptr && figure->lettering)
            terms.push_back({"text", figure->lettering->text});
    for (const ResolvedProperty& property : propertiesOf(project, item))
        terms.push_back({property.name, textOf(property.value)});
    std::erase_if(terms, [](const Term& term) { return term.value.empty(); });
    return terms;
}

} // namespace

SearchIndex::SearchIndex(const Project& project) : project_(project) {
    forEachItem(project, [&](const Item& item) {
        items_.push_back(item);
        text_ += '\n';
        for (const Term& term : termsOf(project, item))
            text_.append(folded(term.text())).append("\n");
        ends_.push_back(text_.size());
    });
}

std::vector<SearchResult> SearchIndex::find(std::string_view query, std::size_t limit) const {
    const std::string wanted = folded(trimmed(query));
    std::vector<SearchResult> results;
    if (wanted.empty())
        return results;
    if (const auto condition = Condition::parse(query);
        condition &&
        (condition->name().empty() || text_.find("\n" + folded(condition->name()) + " = ") != std::string::npos ||
         contains(std::array{"name", "layer", "map", "x", "y"}, condition->name())))
        return findWhere(*condition, limit);
    std::set<std::size_t> found;
    const auto collect = [&](const std::string& needle) {
        for (std::size_t at = text_.find(needle); at != std::string::npos && results.size() < limit;) {
            const auto end = std::ranges::upper_bound(ends_, at + needle.size() - 1);
            if (const Item& item = items_[end - ends_.begin()]; found.insert(end - ends_.begin()).second) {
                const std::vector<Term> terms = termsOf(project_, item);
                const auto term = std::ranges::find_if(terms, [&](const Term& t) {
                    return ("\n" + folded(t.text()) + "\n").find(needle) != std::string::npos;
                });
                results.push_back({item, term != terms.end() && !term->label.empty() ? term->text() : ""});
            }
            at = text_.find(needle, *end);
        }
    };
    collect("\n" + wanted + "\n");
    collect("\nid = " + wanted + "\n");
    collect(" = " + wanted + "\n");
    findCells(wanted, limit, results);
    findTiles(wanted, limit, results);
    collect(wanted);
    return results;
}

std::vector<SearchResult> SearchIndex::findWhere(const Condition& condition, std::size_t limit) const {
    std::vector<SearchResult> results;
    const auto consider = [&](const Item& item) {
        const std::vector<ItemField> fields = fieldsOf(project_, item);
        const auto field =
            std::ranges::find_if(fields, [&](const ItemField& one) { return condition.holds({&one, 1}); });
        if (field != fields.end())
            results.push_back({item, Term{field->name, textOf(field->value)}.text()});
    };
    for (std::size_t index = 0; index < items_.size() && results.size() < limit; ++index)
        consider(items_[index]);
    const auto holdsOnTile = [&](const TileKind& kind) {
        return std::ranges::any_of(kind.properties,
                                   [&](const Property& own) { return condition.holds({{{own.name, own.value}}}); });
    };
    for (const TileRef& tile : usesOf(project_, holdsOnTile, limit - results.size()))
        consider(tile);
    return results;
}

void SearchIndex::findTiles(std::string_view query, std::size_t limit, std::vector<SearchResult>& results) const {
    const auto number = parseTileId(query);
    const auto matchOf = [&](const TileKind& kind) -> std::string {
        for (const Property& property : kind.properties)
            if (const std::string text = Term{property.name, textOf(property.value)}.text();
                folded(text).find(query) != std::string::npos)
                return text;
        for (const Property& extra : kind.definition ? std::span(kind.definition->extras) : std::span<const Property>{})
            if (kind.key(extra.name) != nullptr && folded(textOf(extra.value)).find(query) != std::string::npos)
                return Term{extra.name, textOf(extra.value)}.text();
        if (!number)
            return "";
        const Format::Words& words = project_.format.words;
        if (kind.localId && std::cmp_equal(*kind.localId, *number))
            return fmt::format("{} = {}", words.localTile, *number);
        const auto* key = std::get_if<std::int64_t>(kind.key(words.tileNumber));
        return kind.packed == number || (key != nullptr && std::cmp_equal(*key, *number))
                   ? fmt::format("{} = {}", words.tileNumber, *number)
                   : "";
    };
    for (const TileRef& tile :
         usesOf(project_, [&](const TileKind& kind) { return !matchOf(kind).empty(); }, limit - results.size()))
        results.push_back({tile, matchOf(kindOf(project_, tile))});
}

void SearchIndex::findCells(std::string_view query, std::size_t limit, std::vector<SearchResult>& results) const {
    for (std::size_t map = 0; map < project_.maps.size(); ++map) {
        for (std::size_t layer = 0; layer < project_.maps[map].layers.size(); ++layer) {
            const std::optional<CellGrid>& grid = project_.maps[map].layers[layer].cells;
            for (std::size_t type = 0; grid && type < grid->types.size() && results.size() < limit; ++type)
                if (folded(grid->types[type].name).find(query) != std::string::npos)
                    results.push_back(
                        {CellRef{map, layer, grid->firstOf(type)},
                         fmt::format("{} in {}", counted(grid->types[type].count, "cell"), project_.maps[map].name)});
        }
    }
}

} // namespace tilescope
