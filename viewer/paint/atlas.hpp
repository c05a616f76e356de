#pragma once

#include "viewer/gl/objects.hpp"

#include <unordered_map>

namespace tilescope {

/// Holds every picture that is drawn, cut out and ready, on a few textures. So a frame takes few draw calls, a sheet
/// may be larger than any texture, and filtering cannot reach a neighbour: each picture has a border of its own edge
/// pixels.
class Atlas {
public:
    static constexpr int pageSide = 2048;
    /// Larger pictures are stored in blocks.
    static constexpr int largestSide = 510;

    struct Key {
        const void* owner = nullptr;
        PixelRect rect;
        int level = 0;
        Cell block{0, 0};
        /// Tells apart pictures that are alike in all the rest.
        std::uint64_t variant = 0;
        bool operator==(const Key&) const = default;
    };

    struct Hash {
        std::size_t operator()(const Key& key) const;
    };

    struct Slot {
        unsigned texture = 0;
        /// Empty for a picture with no pixels.
        PixelRect rect;
        /// Its owner's note of what the content is for.
        std::uint64_t version = 0;
    };

    const Slot* find(const Key& key) const;
    /// Replaces what the key had. `image` is premultiplied.
    const Slot& store(const Key& key, const Image& image, std::uint64_t version);
    /// Whether it is time to `clear`.
    bool full() const;
    void clear();

private:
    struct Shelf {
        unsigned texture = 0;
        /// What is still free.
        PixelRect room;
    };

    Slot allocate(Size size);

    std::unordered_map<Key, Slot, Hash> slots_;
    std::vector<gl::Object> pages_;
    /// The open shelf for each height.
    std::unordered_map<int, Shelf> shelves_;
    int nextShelfTop_ = pageSide;
};

} // namespace tilescope
