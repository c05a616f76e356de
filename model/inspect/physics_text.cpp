#include "model/inspect/physics_text.hpp"

#include <fmt/format.h>

namespace tilescope {
namespace {

/// Half of an explanation: what `group` makes of `other`.
std::string stance(const PhysicsGroup& group, const PhysicsGroup& other) {
    const bool yes = accepts(group, other);
    if (const auto* bits = std::get_if<BitFilter>(&group.filter))
        return fmt::format("the mask of {} ({:#x}) {} the layer of {} ({:#x})", group.name, bits->mask,
                           yes ? "has" : "lacks", other.name, std::get<BitFilter>(other.filter).layer);
    return fmt::format("{} {} {} in collidesWith", group.name, yes ? "lists" : "does not list",
                       &group == &other ? "itself" : other.name);
}

} // namespace

std::string explainContact(const PhysicsGroup& a, const PhysicsGroup& b) {
    const Contact contact = contactOf(a, b);
    if (&a == &b)
        return fmt::format("{} {} with itself: {}.", a.name,
                           contact == Contact::Mutual ? "collides" : "does not collide", stance(a, a));
    return fmt::format("{} and {} {}: {}, {} {}.", a.name, b.name,
                       contact == Contact::Mutual ? "collide" : "do not collide", stance(a, b),
                       contact == Contact::OneSided ? "but" : "and", stance(b, a));
}

std::string describeFilter(const PhysicsGroup& group) {
    if (const auto* bits = std::get_if<BitFilter>(&group.filter))
        return fmt::format("layer {:#x}, mask {:#x}", bits->layer, bits->mask);
    return fmt::format("index {}", std::get<LayerFilter>(group.filter).index);
}

std::string explainBlocking(const Project& project, const Collider& collider, std::optional<std::size_t> mover) {
    if (!mover)
        return "A plain box is on no physics layer, so every collider counts.";
    if (!collider.group)
        return "Its physics layer is not defined, so nothing collides with it.";
    const std::string reason = explainContact(project.physics[*mover], project.physics[*collider.group]);
    return collider.oneWay && blocks(project, collider, *mover)
               ? reason + " It is one-way, so it only stops a fall from above."
               : reason;
}

} // namespace tilescope
