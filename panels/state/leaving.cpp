#include "panels/state/leaving.hpp"

#include "model/base/text.hpp"

namespace tilescope {

void Leaving::begin(Purpose purpose, std::function<void()> proceed) {
    purpose_ = purpose;
    proceed_ = std::move(proceed);
    if (unsaved().empty())
        go();
}

std::vector<std::string> Leaving::unsaved() const {
    std::vector<std::string> phrases;
    if (notes_.unsavedCount() > 0)
        phrases.push_back("Changes to " + counted(notes_.unsavedCount(), "note"));
    if (rules_.isEdited())
        phrases.emplace_back("Changes to the rules");
    if (const std::size_t rulers = screenshots_.unkeptRulers(); rulers > 0 && purpose_ == Purpose::Quit)
        phrases.push_back(counted(rulers, "ruler") + " that no picture or note has");
    return phrases;
}

void Leaving::saveAndGo() {
    if (notes_.unsavedCount() > 0)
        notes_.save();
    if (notes_.unsavedCount() == 0 && rules_.isEdited())
        rules_.save();
    canSave() ? stay() : go();
}

void Leaving::go() {
    std::exchange(proceed_, nullptr)();
}

} // namespace tilescope
