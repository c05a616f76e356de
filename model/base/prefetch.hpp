#pragma once

namespace tilescope {

/// Asks the processor to bring something into its cache, and does not wait for it.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace tilescope
