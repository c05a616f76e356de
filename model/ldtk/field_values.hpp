#pragma once

#include "model/ldtk/context.hpp"

namespace tilescope::ldtk {

/// What has fields: an entity or a level.
struct FieldOwner {
    /// For messages.
    std::string name;
    /// For findings: the id of its definition, which is empty if that is missing, and its own.
    std::string definition;
    Id id;
    std::size_t map = 0;
    /// Into `Map::entities`; nothing for a level.
    std::optional<std::size_t> entity;

    static FieldOwner ofLevel(const Map& map, std::size_t mapIndex);
    static FieldOwner ofEntity(const Project& project, const Entity& entity, std::size_t map, std::size_t index);
};

/// The fields of `field["fieldInstances"]` that are overridden, that are wrong, or that differ from their defaults.
/// The rest are inherited. It reports the faults, and adds the references to the context.
Properties readFieldValues(Context& context, const Field& field, const FieldSet& defined, const FieldOwner& owner);

/// Reports a value that does not fit, and marks it as such. `misfit` is as `PropertyTyping::misfit`.
void reportMisfit(const FieldOwner& owner, const std::string& field, const Value& value, std::string misfit,
                  PropertyTyping& typing, FindingSink& sink);

} // namespace tilescope::ldtk
