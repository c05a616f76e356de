#pragma once

#include "panels/tools/tool.hpp"

namespace tilescope {

/// The tools, of which one is current. The first is where leaving any other ends up.
class Toolbox {
public:
    explicit Toolbox(const MapView& view) : view_(view) {}

    template <class Kind, class... Parts>
    void add(Parts&... parts) {
        tools_.push_back(std::make_unique<Kind>(parts...));
    }
    std::span<const std::unique_ptr<Tool>> all() const { return tools_; }
    /// It must have been added.
    template <class Kind>
    Kind& get() const {
        const auto found =
            std::ranges::find_if(tools_, [](const auto& tool) { return dynamic_cast<Kind*>(tool.get()); });
        assert(found != tools_.end());
        return static_cast<Kind&>(**found);
    }

    Tool& current() const { return isIdle() ? *tools_.front() : *chosen_; }
    bool isIdle() const { return chosen_ == nullptr; }
    void choose(Tool& tool) {
        chosen_ = &tool == tools_.front().get() ? nullptr : &tool;
        tool.activate();
    }
    template <class Kind>
    void choose() {
        choose(get<Kind>());
    }
    void leave() { chosen_ = nullptr; }

    /// Tells the tools if another map has come up since the last call.
    void followMap() {
        if (std::exchange(visit_, view_.visit()) != view_.visit())
            for (const auto& tool : tools_)
                tool->forgetMap();
    }

private:
    const MapView& view_;
    std::vector<std::unique_ptr<Tool>> tools_;
    Tool* chosen_ = nullptr;
    std::uint64_t visit_ = 0;
};

} // namespace tilescope
