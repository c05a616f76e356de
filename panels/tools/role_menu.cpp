#include "panels/tools/role_menu.hpp"

#include "model/inspect/description.hpp"
#include "panels/ui/widgets.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

constexpr auto offeredRoles = std::to_array<std::pair<Role, std::string_view>>({{Role::Solid, "blocks"},
                                                                                {Role::OneWay, "blocks a fall"},
                                                                                {Role::Deadly, "ends the walk"},
                                                                                {Role::Ladder, "can be climbed"},
                                                                                {Role::Spring, "throws it up"},
                                                                                {Role::Start, "where it begins"},
                                                                                {Role::Goal, "where it must get to"},
                                                                                {Role::Nothing, "has no effect"}});

} // namespace

void RoleMenu::choose(std::size_t thing) {
    thing_ = thing;
    likenesses_ = likenessesOf(document_.project(), things_[thing]);
    likeness_ = 0;
    navigator_.selection.select({things_[thing]});
}

void RoleMenu::drawThings() {
    const auto nameAt = [&](std::size_t index) {
        const Description description = describe(document_.project(), things_[index]);
        return fmt::format("{}: {}", description.kind, description.name);
    };
    if (things_.size() == 1)
        ui::fitted(nameAt(0));
    else if (const auto chosen = ui::choice("##thing", ui::room().x, thing_, things_.size(), nameAt))
        choose(*chosen);
    for (std::size_t index = 0; index < likenesses_.size(); ++index) {
        const ui::Scope id = ui::withId(index);
        bool isChosen = ImGui::RadioButton("##likeness", index == likeness_);
        ImGui::SameLine();
        ui::fitted(likenesses_[index].title);
        ui::tooltip(likenesses_[index].rule.selection());
        isChosen = isChosen || ImGui::IsItemClicked();
        likeness_ = isChosen ? index : likeness_;
    }
}

void RoleMenu::drawRoles() {
    for (const auto& [role, meaning] : offeredRoles) {
        if (!ui::row(static_cast<std::size_t>(role), {nameOf(role), meaning, false, ui::textColor, "■", colorOf(role)}))
            continue;
        Rule rule = likenesses_[likeness_].rule;
        rule.role = role;
        if (role == Role::Spring)
            rule.details = Rule::Spring{springSpeed_};
        rules_.add(rule);
        view_.show(Overlay::Roles);
        if (navigator_.tab != Tab::Reach && navigator_.tab != Tab::Play)
            navigator_.tab = Tab::Rules;
    }
    ui::dragNumber("A spring's speed", springSpeed_, 0, 1e5, "%.0f");
}

void RoleMenu::draw() {
    constexpr const char* id = "role";
    std::erase_if(rules_.asked, [&](const Item& item) { return likenessesOf(document_.project(), item).empty(); });
    if (!rules_.asked.empty()) {
        things_ = std::exchange(rules_.asked, {});
        revision_ = document_.revision();
        choose(0);
        ImGui::OpenPopup(id);
    }
    if (!ImGui::IsPopupOpen(id))
        return;
    ImGui::SetNextWindowSize({ui::em(18), 0});
    const ui::Scope popup = ui::opened(ImGui::BeginPopup(id), ImGui::EndPopup);
    if (!popup)
        return;
    if (revision_ != document_.revision())
        return ImGui::CloseCurrentPopup();
    if (!rules_.canEdit())
        return ui::wrapped("The rules file has a mistake, which the Rules panel names. Mend that first.");
    drawThings();
    ImGui::Separator();
    drawRoles();
}

} // namespace tilescope
