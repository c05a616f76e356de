#pragma once

#include "model/movement/devices.hpp"

#include <span>

namespace tilescope {

/// Devices in the order in which they were met, each once. Adding one takes no longer in a heap of thousands.
class DeviceList {
public:
    std::span<const Device::Index> all() const { return devices_; }

    void add(Device::Index device) {
        if (device >= isListed_.size())
            isListed_.resize(std::size_t{device} + 1);
        if (!isListed_[device])
            devices_.push_back(device);
        isListed_[device] = true;
    }
    template <class Predicate>
    void removeIf(Predicate isUnwanted) {
        for (const Device::Index device : devices_)
            isListed_[device] = !isUnwanted(device);
        std::erase_if(devices_, [&](Device::Index device) { return !isListed_[device]; });
    }
    void clear() {
        removeIf([](Device::Index) { return true; });
    }

private:
    std::vector<Device::Index> devices_;
    std::vector<bool> isListed_;
};

} // namespace tilescope
