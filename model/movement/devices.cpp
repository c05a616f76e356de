#include "model/movement/devices.hpp"

#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/inspect/description.hpp"
#include "model/movement/warp_ends.hpp"
#include "model/rules/placeholders.hpp"

#include <map>

namespace tilescope {

namespace {

/// One for each thing, with its shapes and as yet nothing else.
std::vector<Device> devicesOn(const Project& project, std::size_t map, const Rules& rules) {
    std::vector<Device> devices;
    RoleShapes(project, map, rules).forEach(Rect::everywhere(), [&](const RoleShape& shape) {
        if (!isDevice(shape.role))
            return;
        if (devices.empty() || devices.back().thing != shape.thing)
            devices.push_back({shape.thing, shape.rule, map, shape.layer});
        devices.back().shapes.push_back(transformed(*shape.points, shape.place));
        devices.back().box.include(shape.bounds());
    });
    return devices;
}

/// A door that is two tiles high takes one key, and a step from one tile of a warp to the next does not enter it.
std::vector<Device> withTilesJoined(std::vector<Device> devices) {
    const auto effectOf = [](const Device& device) {
        const Place end = device.destination.value_or(Place());
        return std::tuple(device.rule, device.possessions, end.map, end.at.x, end.at.y);
    };
    std::vector<Rect> boxes;
    std::ranges::transform(devices, std::back_inserter(boxes), &Device::box);
    const RectIndex index(boxes);

    std::vector<Device> joined;
    std::vector<bool> isTaken(devices.size());
    for (std::uint32_t first = 0; first < devices.size(); ++first) {
        if (isTaken[first])
            continue;
        isTaken[first] = true;
        Device& whole = joined.emplace_back(devices[first]);
        if (whole.role() == Role::Pickup ||
            (tileOf(whole.thing) == nullptr && !std::holds_alternative<CellRef>(whole.thing)))
            continue;
        for (std::vector<std::uint32_t> open{first}; !open.empty();) {
            const Rect part = boxes[open.back()];
            open.pop_back();
            for (const std::uint32_t other : index.meeting(part)) {
                if (isTaken[other] || effectOf(devices[other]) != effectOf(whole) ||
                    boxes[other].clipped(part).size() == Vec2{0, 0})
                    continue;
                isTaken[other] = true;
                open.push_back(other);
                whole.box.include(boxes[other]);
                std::ranges::copy(devices[other].shapes, std::back_inserter(whole.shapes));
            }
        }
    }
    return joined;
}

} // namespace

Device::Possession Devices::possessionNamed(const std::string& name, const Rule* giver) {
    const auto [entry, isNew] = byName_.try_emplace(name, static_cast<Device::Possession>(names_.size()));
    if (isNew) {
        names_.push_back(name);
        words_.push_back(name);
        givers_.push_back(nullptr);
    }
    if (givers_[entry->second] == nullptr)
        givers_[entry->second] = giver;
    return entry->second;
}

Devices::Devices(const Project& project, const Rules& rules) : firstOfMap_(project.maps.size() + 1) {
    if (std::ranges::none_of(rules.rules, isDevice, &Rule::role))
        return;
    WarpEnds ends(project, rules);
    const auto fillIn = [&](Device& device) {
        if (const auto* warp = std::get_if<Rule::Warp>(&device.rule->details)) {
            try {
                device.destination = ends.endOf(device.thing, *warp);
            } catch (const Error& error) {
                device.fault = error.what();
            }
            return;
        }
        const auto* pickup = std::get_if<Rule::Pickup>(&device.rule->details);
        const std::string& text = pickup != nullptr ? pickup->gives : std::get<Rule::Door>(device.rule->details).needs;
        for (const std::string& name : FilledText::of(text, fieldsOf(project, device.thing)).texts)
            device.possessions.push_back(possessionNamed(name, pickup != nullptr ? device.rule : nullptr));
    };
    for (std::size_t map = 0; map < project.maps.size(); ++map) {
        std::vector<Device> devices = devicesOn(project, map, rules);
        std::ranges::for_each(devices, fillIn);
        std::erase_if(devices, [](const Device& device) {
            return (device.role() == Role::Door && device.possessions.empty()) ||
                   (device.role() == Role::Warp && !device.destination && device.fault.empty());
        });
        std::ranges::move(withTilesJoined(std::move(devices)), std::back_inserter(all_));
        firstOfMap_[map + 1] = static_cast<Device::Index>(all_.size());
    }
    for (const Rule& rule : rules.rules) // a player can start with what no level has yet
        if (const auto* pickup = std::get_if<Rule::Pickup>(&rule.details))
            for (const std::string& name : FilledText::of(pickup->gives, {}).texts)
                possessionNamed(name, &rule);
    for (const Device& device : all_)
        for (const Device::Possession key : device.possessions)
            if (const Description door = describe(project, device.thing);
                device.role() == Role::Door && door.id == names_[key])
                words_[key] = fmt::format("the switch for {}", door.name);
}

std::string Devices::textOf(std::span<const Device::Possession> possessions) const {
    std::map<Device::Possession, std::size_t> counts;
    for (const Device::Possession possession : possessions)
        ++counts[possession];
    std::vector<std::string> parts;
    for (const auto& [possession, count] : counts)
        parts.push_back(count > 1 ? fmt::format("{} × {}", count, words_[possession]) : words_[possession]);
    return join(parts);
}

std::vector<std::string> Devices::namesOf(std::span<const Device::Possession> possessions) const {
    std::vector<std::string> names;
    for (const Device::Possession possession : possessions)
        names.push_back(names_[possession]);
    return names;
}

} // namespace tilescope
