#pragma once

#include "panels/state/notices.hpp"
#include "panels/state/open_document.hpp"

namespace tilescope {

/// The user's changes to the game's rules. They take effect at once, and reach the file only through `save`.
class RulesSession {
public:
    RulesSession(OpenDocument& document, Notices& notices) : document_(document), notices_(notices) {}

    /// For another project.
    void open();
    /// For a reload. Changes that are not saved are made again to the file as it now is.
    void follow();

    /// Not while the file has a mistake, since a change could not keep what it says.
    bool canEdit() const { return document_.loaded().rulesProblem.empty(); }
    void add(const Rule& rule);
    void remove(std::size_t position);
    void setWalls(std::vector<MapSide> walls);
    void setPlayer(const Walk& walk);
    bool isEdited() const { return !edits_.empty(); }
    /// Guesses can be saved as they are.
    bool canSave() const { return canEdit() && (isEdited() || document_.rules()->isGuessed); }
    void undo();

    /// Where `save` writes.
    const std::filesystem::path& file() const { return document_.loaded().rulesPlace; }
    /// Whether the rules have a file, or have been given one since they were loaded.
    bool hasFile() const { return saved_.has_value(); }
    /// Writes the whole file or nothing, and tells which in a notice. It never replaces what it has not read.
    void save();
    /// The things whose role the user is being asked for, the front one first; or none.
    std::vector<Item> asked;

private:
    using Edit = std::function<std::string(std::string text)>;

    void edit(Edit change);
    std::string text() const;
    void apply();

    OpenDocument& document_;
    Notices& notices_;
    /// The file's text as it was last read or written.
    std::optional<std::string> saved_;
    std::vector<Edit> edits_;
    /// Those of the file when it last had no mistake, with the edits.
    std::shared_ptr<const Rules> lastGood_;
};

} // namespace tilescope
