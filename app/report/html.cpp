#include "app/report/html.hpp"

#include "model/base/unicode.hpp"

#include <algorithm>
#include <cstdint>

namespace tilescope {

std::string escapeHtml(std::string_view text) {
    std::string escaped;
    for (const char letter : oneLine(text)) {
        switch (letter) {
        case '&': escaped += "&amp;"; break;
        case '<': escaped += "&lt;"; break;
        case '>': escaped += "&gt;"; break;
        case '"': escaped += "&quot;"; break;
        case '\'': escaped += "&#39;"; break;
        default: escaped += letter;
        }
    }
    return escaped;
}

} // namespace tilescope
