#include "app/system/build_info.hpp"

namespace tilescope {

std::string_view version() {
    return TILESCOPE_VERSION;
}

std::string_view dataFromBin() {
    return TILESCOPE_DATA_FROM_BIN;
}

} // namespace tilescope
