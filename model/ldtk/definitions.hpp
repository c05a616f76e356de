#pragma once

#include "model/ldtk/entity_definitions.hpp"
#include "model/ldtk/layer_definitions.hpp"

namespace tilescope::ldtk {

/// The "defs" of a project. Reading them adds the tilesets, enums and entity definitions to the `Project`.
struct Definitions {
    Definitions(Reading& reading, const Field& defs, std::string_view folder);

    Sheets sheets;
    Enums enums;
    FieldSet levelFields;
    std::map<Uid, LayerDefinition> layers;
    std::map<Uid, EntityKind> entities;
};

} // namespace tilescope::ldtk
