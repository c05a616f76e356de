#pragma once

#include <optional>

namespace tilescope {

/// Keeps the last result of work that a panel would otherwise repeat in every frame.
template <class Key, class Result>
class Memo {
public:
    template <class Work>
    Result& get(const Key& key, Work work) {
        if (key_ != key) {
            result_ = work();
            key_ = key;
        }
        return result_;
    }

private:
    std::optional<Key> key_;
    Result result_{};
};

} // namespace tilescope
