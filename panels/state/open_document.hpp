#pragma once

#include "panels/state/document.hpp"
#include "viewer/scene/renderer.hpp"

#include <cassert>

namespace tilescope {

/// The project on screen, what it is compared with, and the renderers of both.
class OpenDocument {
public:
    explicit OpenDocument(Painter& painter) : painter_(painter) {}

    /// Drops the comparison, whose positions are those of the project before.
    void replace(Document document);
    /// It must have been made for the open project.
    void compare(std::optional<Comparison> comparison);
    /// The rules in effect, which are those of the file until the user changes them.
    void setRules(std::shared_ptr<const Rules> rules);

    /// Likewise the notes.
    void setNotes(std::shared_ptr<const std::vector<Note>> notes);
    /// For one that has just been written.
    void setBaseline(const Baseline& baseline);

    bool isOpen() const { return document_.has_value(); }
    bool hasMap() const { return isOpen() && !project().maps.empty(); }
    /// Changes whenever the project, its findings or the comparison are replaced, and with them what positions mean.
    std::uint64_t revision() const { return revision_; }
    const std::optional<Comparison>& comparison() const { return comparison_; }
    Painter& painter() const { return painter_; }

    // These need an open document.
    const Document& loaded() const {
        assert(isOpen());
        return *document_;
    }
    const Project& project() const { return *loaded().game.project; }
    const std::shared_ptr<const Rules>& rules() const { return rules_; }
    const std::vector<Finding>& findings() const { return *loaded().findings; }
    const std::shared_ptr<const std::vector<Note>>& notes() const { return notes_; }
    Renderer& renderer() const { return *renderer_; }
    /// For the project that `comparison` is against.
    Renderer& earlierRenderer() const { return *earlierRenderer_; }

private:
    Painter& painter_;
    std::optional<Document> document_;
    std::shared_ptr<const Rules> rules_;
    std::shared_ptr<const std::vector<Note>> notes_ = std::make_shared<const std::vector<Note>>();
    std::optional<Comparison> comparison_;
    std::unique_ptr<Renderer> renderer_, earlierRenderer_;
    std::uint64_t revision_ = 0;
};

} // namespace tilescope
