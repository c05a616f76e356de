#pragma once

#include "tests/support/test_project.hpp"

#include <imgui.h>
#include <imgui_internal.h>

namespace tilescope::test {

/// The area of the Dear ImGui child window with this id.
inline Rect panel(std::string_view id) {
    for (const ImGuiWindow* window : ImGui::GetCurrentContext()->Windows)
        if (const std::string_view name = window->Name;
            window->Active && name.substr(name.rfind('/') + 1).starts_with(std::string(id) + "_"))
            return Rect::at({window->Pos.x, window->Pos.y}, {window->Size.x, window->Size.y});
    ADD_FAILURE() << "no panel " << id;
    return {};
}

} // namespace tilescope::test
