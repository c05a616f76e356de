#include "panels/state/open_document.hpp"

#include "model/base/lookup.hpp"

namespace tilescope {

void OpenDocument::replace(Document document) {
    renderer_ = std::make_unique<Renderer>(painter_, document.game.project, document.findings);
    document_ = std::move(document);
    compare(std::nullopt);
    setRules(document_->game.rules);
    setNotes(notes_);
}

void OpenDocument::setNotes(std::shared_ptr<const std::vector<Note>> notes) {
    notes_ = std::move(notes);
    renderer_->setNotes(notes_);
}

void OpenDocument::setBaseline(const Baseline& baseline) {
    document_->applyBaseline(baseline);
    renderer_->setFindings(document_->findings);
    ++revision_;
}

void OpenDocument::setRules(std::shared_ptr<const Rules> rules) {
    rules_ = std::move(rules);
    for (Renderer* renderer : {renderer_.get(), earlierRenderer_.get()})
        if (renderer != nullptr)
            renderer->setRules(rules_);
}

void OpenDocument::compare(std::optional<Comparison> comparison) {
    assert(!comparison || comparison->after == loaded().game.project);
    earlierRenderer_ = comparison ? std::make_unique<Renderer>(painter_, comparison->before) : nullptr;
    if (earlierRenderer_)
        earlierRenderer_->setRules(rules_);
    comparison_ = std::move(comparison);
    const auto isIgnored = [&](const Finding& finding) { return contains(rules_->check.ignored, finding.code); };
    if (comparison_)
        for (std::vector<Finding>* findings : {&comparison_->mended, &comparison_->introduced})
            std::erase_if(*findings, isIgnored);
    ++revision_;
}

} // namespace tilescope
