#include "viewer/paint/atlas.hpp"

#include "model/base/hash.hpp"

#include <glad/gl.h>

#include <bit>

namespace tilescope {
namespace {

/// 256 MiB of textures.
constexpr std::size_t pageLimit = 16;
constexpr std::size_t slotLimit = 1'000'000;

Image withBorder(const Image& image) {
    Image framed = Image::blank(image.size + 2);
    for (int y = 0; y < framed.size.y; ++y) {
        const Pixel* row = &image.at(0, std::clamp(y - 1, 0, image.size.y - 1));
        std::copy_n(row, image.size.x, &framed.at(1, y));
        framed.at(0, y) = row[0];
        framed.at(image.size.x + 1, y) = row[image.size.x - 1];
    }
    return framed;
}

} // namespace

std::size_t Atlas::Hash::operator()(const Key& key) const {
    const auto pair = [](int a, int b) {
        return std::uint64_t{static_cast<std::uint32_t>(a)} << 32 | static_cast<std::uint32_t>(b);
    };
    return hashMix(hashMix(std::bit_cast<std::uintptr_t>(key.owner) + key.level, pair(key.rect.x, key.rect.y)),
                   pair(key.block.x + key.rect.width, key.block.y) ^ key.variant);
}

const Atlas::Slot* Atlas::find(const Key& key) const {
    const auto found = slots_.find(key);
    return found == slots_.end() ? nullptr : &found->second;
}

const Atlas::Slot& Atlas::store(const Key& key, const Image& image, std::uint64_t version) {
    Slot& slot = slots_[key];
    if (slot.rect.size() != image.size)
        slot = image.pixels.empty() ? Slot{} : allocate(image.size);
    slot.version = version;
    if (!image.pixels.empty()) {
        const Image framed = withBorder(image);
        glBindTexture(GL_TEXTURE_2D, slot.texture);
        glTexSubImage2D(GL_TEXTURE_2D, 0, slot.rect.x - 1, slot.rect.y - 1, framed.size.x, framed.size.y, GL_RGBA,
                        GL_UNSIGNED_BYTE, framed.pixels.data());
    }
    return slot;
}

Atlas::Slot Atlas::allocate(Size size) {
    const Size framed = size + 2;
    const int step = std::max(2, static_cast<int>(std::bit_floor(static_cast<unsigned>(framed.y))) / 8);
    const int height = (framed.y + step - 1) / step * step;
    Shelf& shelf = shelves_[height];
    if (shelf.room.width < framed.x) {
        if (nextShelfTop_ + height > pageSide) {
            pages_.push_back(gl::makeTexture({pageSide, pageSide}));
            nextShelfTop_ = 0;
        }
        shelf = {pages_.back().name(), {0, nextShelfTop_, pageSide, height}};
        nextShelfTop_ += height;
    }
    const Slot slot{shelf.texture, {shelf.room.x + 1, shelf.room.y + 1, size.x, size.y}};
    shelf.room.x += framed.x;
    shelf.room.width -= framed.x;
    return slot;
}

bool Atlas::full() const {
    return pages_.size() > pageLimit || slots_.size() > slotLimit;
}

void Atlas::clear() {
    *this = {};
}

} // namespace tilescope
