#include "model/base/text.hpp"
#include "model/inspect/description.hpp"
#include "model/ldtk/checks.hpp"
#include "model/ldtk/field_values.hpp"

#include <fmt/format.h>

#include <ranges>
#include <set>
#include <unordered_map>
#include <unordered_set>

namespace tilescope::ldtk {

namespace {

bool refersTo(const Entity& entity, const std::string& field, const Id& target) {
    const auto own = indexOf(entity.properties, &Property::name, field);
    return own && contains(entity.properties[*own].typing->targets, target);
}

class EntityChecks {
public:
    explicit EntityChecks(Context& context)
        : context_(context), project_(context.project()), sink_(context.reading.sink()),
          kinds_(project_.definitions.size()) {
        for (const auto& [uid, kind] : context.definitions.entities)
            kinds_[kind.definition] = &kind;
        for (std::size_t map = 0; map < project_.maps.size(); ++map)
            for (std::size_t entity = 0; entity < project_.maps[map].entities.size(); ++entity) {
                all_.push_back({map, entity});
                if (!at(all_.back()).id.empty())
                    byId_.emplace(at(all_.back()).id, all_.back());
            }
    }

    void checkLimits() const {
        using enum EntityLimit::Scope;
        std::map<std::array<std::size_t, 3>, std::vector<EntityRef>>
            rivals; // by definition, and two numbers for the scope
        for (const EntityRef ref : all_) {
            const Entity& entity = at(ref);
            if (const EntityKind* kind = kindOf(entity); kind != nullptr && kind->limit)
                rivals[{kind->definition, kind->limit->scope == World ? project_.maps[ref.map].inWorld->world : ref.map,
                        kind->limit->scope == Layer ? *entity.layer : 0}]
                    .push_back(ref);
        }
        for (const auto& [scope, refs] : rivals) {
            const EntityLimit& limit = *kinds_[scope[0]]->limit;
            const EntityDefinition& definition = project_.definitions[scope[0]];
            for (const EntityRef ref : refs | std::views::drop(limit.most))
                sink_.add(
                    {Code::EntityLimit, at(ref).source,
                     fmt::format(
                         R"({} in level "{}" is one of {} in its {}, where "{}" allows {}; delete the extra ones, or raise the limit)",
                         nameOf(project_, at(ref)), project_.maps[ref.map].name, refs.size(), nameOf(limit.scope),
                         definition.name, limit.most),
                     definition.id, at(ref).id});
        }
    }

    void checkRef(const PendingRef& ref) const {
        const Map& map = project_.maps[ref.map];
        const Entity* from = ref.entity ? &map.entities[*ref.entity] : nullptr;
        const FieldOwner owner = from != nullptr ? FieldOwner::ofEntity(project_, *from, ref.map, *ref.entity)
                                                 : FieldOwner::ofLevel(map, ref.map);
        const auto warn = [&](Code code, std::string_view problem) {
            sink_.add({code, ref.typing->source,
                       fmt::format("The field \"{}\" of {} {}", ref.field->name, owner.name, problem),
                       owner.definition + "/" + ref.field->name, owner.id + ref.target});
        };

        const auto found = byId_.find(ref.target);
        if (found == byId_.end()) {
            if (context_.isWhole)
                warn(Code::RefDangling,
                     fmt::format("refers to {}, which no entity has; point it at one that exists, or clear it",
                                 ref.target));
            return;
        }
        if (byId_.count(ref.target) > 1)
            return; // that is reported as a duplicate
        const Map& there = project_.maps[found->second.map];
        const Entity& to = at(found->second);
        const auto differs = [](const Id& stated, const Id& real) { return !stated.empty() && stated != real; };
        if (differs(ref.level, there.id) || differs(ref.layer, there.layers[*to.layer].id))
            warn(
                Code::RefDangling,
                fmt::format(
                    R"(looks for {} in another level or layer than its own, which is "{}" of "{}"; open the project in LDtk and save it again)",
                    nameOf(project_, to), there.layers[*to.layer].name, there.name));
        if (std::string misfit = misfitOf(ref, from, found->second); !misfit.empty())
            reportMisfit(owner, ref.field->name, nameOf(project_, to), std::move(misfit), *ref.typing, sink_);
        if (ref.field->refs.isSymmetrical && from != nullptr && from->definition == to.definition &&
            !refersTo(to, ref.field->name, from->id))
            sink_.add(
                {Code::PropertyInvalid, ref.typing->source,
                 fmt::format(
                     "The field \"{}\" of {} should go both ways, but that of {} does not lead back; set it there",
                     ref.field->name, owner.name, nameOf(project_, to)),
                 owner.definition + "/" + ref.field->name + "/back", owner.id, std::nullopt, Severity::Warning});
    }

    void checkToc(const Field& toc) const {
        std::unordered_set<std::string_view> listed;
        const auto report = [&](const Source& source, std::string_view id, const std::string& problem) {
            sink_.add({Code::TocStale, source,
                       fmt::format("The table of contents {}; open the project in LDtk and save it again", problem), "",
                       Id(id)});
        };
        for (const Field& group : toc) {
            const bool hasData = group["instancesData"].size() > 0;
            for (const Field& entry : group[hasData ? "instancesData" : "instances"].array()) {
                const std::string_view id = (hasData ? entry["iids"] : entry)["entityIid"].asText();
                listed.insert(id);
                const auto found = byId_.find(id);
                if (found == byId_.end())
                    report(entry.source(), id,
                           fmt::format("lists the {} {}, which does not exist", group["identifier"].asText(), id));
                else if (byId_.count(id) == 1 && hasMoved(entry, found->second))
                    report(entry.source(), id,
                           fmt::format("has an old place or size for {}", nameOf(project_, at(found->second))));
            }
        }
        for (const EntityRef ref : all_)
            if (const EntityKind* kind = kindOf(at(ref));
                kind != nullptr && kind->isInToc && !listed.contains(at(ref).id))
                report(toc.source(), at(ref).id,
                       fmt::format("lacks {} of level \"{}\"", nameOf(project_, at(ref)), project_.maps[ref.map].name));
    }

private:
    const Entity& at(EntityRef ref) const { return project_.maps[ref.map].entities[ref.entity]; }
    /// Null if its definition is missing.
    const EntityKind* kindOf(const Entity& entity) const { return kinds_[*entity.definition]; }

    /// Why the field's definition forbids the reference; empty if it does not.
    std::string misfitOf(const PendingRef& ref, const Entity* from, EntityRef target) const {
        using enum RefRule::Allowed;
        const RefRule& rule = ref.field->refs;
        const Entity& to = at(target);
        if (kindOf(to) == nullptr)
            return "";
        if (!rule.mayLeaveLevel && target.map != ref.map)
            return "is in another level";
        if (rule.allowed == SameDefinition && from != nullptr && from->definition != to.definition)
            return "is of another kind";
        if (rule.allowed == OneDefinition && rule.definition &&
            project_.definitionOf(to)->id != std::to_string(*rule.definition))
            return "is not of the kind that the field takes";
        if (const auto& tags = kindOf(to)->tags;
            rule.allowed == Tagged && std::ranges::find_first_of(tags, rule.tags) == tags.end())
            return "is not tagged " + join(rule.tags, " or ");
        return "";
    }

    bool hasMoved(const Field& entry, EntityRef ref) const {
        const Entity& entity = at(ref);
        const WorldPlace& place = *project_.maps[ref.map].inWorld;
        const Vec2 position = place.at + entity.pose.position;
        // The levels of a linear world have no stored places to compare with.
        return pairIn(entry, "widPx", "heiPx", entity.figure->size) != entity.figure->size ||
               (!project_.worlds[place.world].isLinear && pairIn(entry, "worldX", "worldY", position) != position);
    }

    Context& context_;
    const Project& project_;
    FindingSink& sink_;
    /// By position in `Project::definitions`.
    std::vector<const EntityKind*> kinds_;
    std::vector<EntityRef> all_;
    std::unordered_multimap<std::string_view, EntityRef> byId_;
};

} // namespace

void checkEntities(Context& context, const Field& toc) {
    const EntityChecks checks(context);
    checks.checkLimits();
    for (const PendingRef& ref : context.refs)
        checks.checkRef(ref);
    if (context.isWhole && toc.isArray())
        checks.checkToc(toc);
}

} // namespace tilescope::ldtk
