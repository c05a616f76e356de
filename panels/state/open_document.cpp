#include "panels/state/open_document.hpp"

namespace tilescope {

void OpenDocument::replace(Document document) {
    renderer_ = std::make_unique<Renderer>(painter_, document.project, document.findings);
    document_ = std::move(document);
    compare(std::nullopt);
}

void OpenDocument::compare(std::optional<Comparison> comparison) {
    assert(!comparison || comparison->after == loaded().project);
    earlierRenderer_ = comparison ? std::make_unique<Renderer>(painter_, comparison->before) : nullptr;
    comparison_ = std::move(comparison);
    ++revision_;
}

} // namespace tilescope
