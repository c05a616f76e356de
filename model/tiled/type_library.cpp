#include "model/tiled/type_library.hpp"

#include "model/base/limits.hpp"
#include "model/base/lookup.hpp"
#include "model/files/paths.hpp"
#include "model/tiled/file_roles.hpp"
#include "model/tiled/properties.hpp"
#include "model/tiled/syntax.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace tilescope::tiled {
namespace {

/// Those of `files` that lie in the nearest folder above `path` that has any.
std::vector<std::string> nearestAbove(const std::vector<std::string>& files, const std::string& path) {
    std::vector<std::string> nearest;
    for (std::string_view folder = paths::folderOf(path);; folder = paths::folderOf(folder)) {
        std::ranges::copy_if(files, std::back_inserter(nearest),
                             [&](const std::string& file) { return paths::folderOf(file) == folder; });
        if (!nearest.empty() || folder == paths::folderOf(folder))
            return nearest;
    }
}

/// Defines classes in the order that their members need.
class ClassDefiner {
public:
    ClassDefiner(Types& types, FindingSink& sink) : types_(types), sink_(sink) {}

    /// Of two with one name, the first counts.
    void declare(const Field& entry) { declared_.try_emplace(entry["name"].text(""), entry); }

    void defineAll() {
        for (const auto& [name, entry] : declared_)
            define(name, 0);
    }

    const std::map<std::string, Field>& declared() const { return declared_; }

private:
    /// Returns the number of values in one of the class, those in its members included.
    std::size_t define(const std::string& name, std::size_t depth) {
        const auto declaration = declared_.find(name);
        if (declaration == declared_.end())
            return 0;
        const auto [size, isNew] = sizes_.try_emplace(name, 0);
        if (!isNew)
            return size->second;

        // While its members are read it has none, which ends a class that holds itself.
        const Field& entry = declaration->second;
        ClassType& type = types_.classes[name] = {std::make_shared<const Properties>(), colorOf(entry["color"])};
        const std::vector<Field> fields =
            listOf(entry, "property", entry["members"].exists() ? "members" : "properties");
        std::size_t values = fields.size();
        for (const Field& field : fields)
            if (depth < limits::nestingDepth)
                values += define(field["propertyType"].text(field["propertytype"].text("")), depth + 1);
        if (values > limits::classValues || depth == limits::nestingDepth) {
            entry.report(Code::LimitExceeded,
                         fmt::format("The class \"{}\" holds more than {} values, or nests deeper than {} levels", name,
                                     limits::classValues, limits::nestingDepth));
            return 0;
        }

        Properties members;
        for (const Field& field : fields)
            members.push_back(PropertyReader(types_, sink_, name).entry(field, entry.isXml() ? "default" : "value"));
        type.members = std::make_shared<const Properties>(std::move(members));
        return size->second = values;
    }

    Types& types_;
    FindingSink& sink_;
    std::map<std::string, Field> declared_;
    std::map<std::string, std::size_t> sizes_;
};

/// The entries of a project's types, or of an older list of object types.
std::vector<Field> typeEntriesOf(const Field& root) {
    if (!root.isArray())
        return listOf(root, "objecttype", "propertyTypes");
    std::vector<Field> entries;
    for (const Field& entry : root)
        if (entry.isObject())
            entries.push_back(entry);
    return entries;
}

CustomType defineEnum(const Field& entry, Types& types) {
    EnumType type{.isFlags = entry["valuesAsFlags"].boolean(false)};
    CustomType listed{
        .name = entry["name"].text(""), .type = type.isFlags ? "flags" : "enum", .source = entry.source()};
    for (const Field& value : entry["values"].array()) {
        const auto position = std::ssize(type.values);
        type.values.push_back(value.text(""));
        listed.properties.push_back(
            {type.values.back(), type.isFlags ? std::int64_t{1} << std::min<std::int64_t>(position, 62) : position});
    }
    types.enums.try_emplace(listed.name, std::move(type));
    return listed;
}

} // namespace

TypeLibrary::TypeLibrary(Reading& reading, std::vector<std::string> projects, std::vector<std::string> objectTypes)
    : reading_(reading), projects_(std::move(projects)), objectTypes_(std::move(objectTypes)) {}

const Types& TypeLibrary::typesFor(const std::string& path) {
    std::vector<std::string> files = filesFor(path);
    if (const auto known = types_.find(files); known != types_.end())
        return known->second;
    Types types = read(files);
    return types_.emplace(std::move(files), std::move(types)).first->second;
}

std::vector<std::string> TypeLibrary::foldersOf(const std::string& project) {
    std::vector<std::string> folders;
    if (const Document* document = documentAt(project))
        for (const Field& folder : document->root()["folders"].array())
            folders.push_back(paths::joined(paths::folderOf(project), paths::withForwardSlashes(folder.text("."))));
    return folders;
}

const Document* TypeLibrary::documentAt(const std::string& path) {
    const auto [entry, isNew] = documents_.try_emplace(path);
    if (isNew)
        entry->second =
            Document::read(reading_, path, contains(projects_, path) ? FileKind::Manifest : FileKind::Settings);
    return entry->second.get();
}

std::vector<std::string> TypeLibrary::filesFor(const std::string& path) {
    std::vector<std::string> files = nearestAbove(projects_, path);
    if (files.empty())
        std::ranges::copy_if(projects_, std::back_inserter(files), [&](const std::string& project) {
            return std::ranges::any_of(foldersOf(project),
                                       [&](const std::string& folder) { return paths::isInside(path, folder); });
        });
    std::ranges::copy(nearestAbove(objectTypes_, path), std::back_inserter(files));
    return files;
}

Types TypeLibrary::read(const std::vector<std::string>& files) {
    Types types;
    ClassDefiner classes(types, reading_.sink());
    std::vector<CustomType> defined;
    const auto declareAll = [&](const Document& document) {
        for (const Field& entry : typeEntriesOf(document.root()))
            if (entry["values"].exists() || entry["type"].asText() == "enum")
                defined.push_back(defineEnum(entry, types));
            else
                classes.declare(entry);
    };

    for (const std::string& file : files) {
        const Document* document = documentAt(file);
        if (document == nullptr)
            continue;
        declareAll(*document);
        types.areComplete = types.areComplete || roleByName(file) == Role::Project;
        // Only the editor follows this path, and it does not mind if the file is gone.
        const Field older = document->root()["objectTypesFile"];
        if (older.asText().empty())
            continue;
        const auto found =
            reading_.resolver().followQuietly({older.text(""), older.source(), std::string(paths::folderOf(file))});
        if (const Document* listed = found ? documentAt(*found) : nullptr)
            declareAll(*listed);
    }

    classes.defineAll();
    for (const auto& [name, entry] : classes.declared())
        defined.push_back({"", name, "class", *types.classes[name].members, entry.source()});
    for (CustomType& type : defined)
        if (listed_.emplace(type.source.file, type.name).second)
            reading_.project().types.push_back(std::move(type));
    return types;
}

} // namespace tilescope::tiled
