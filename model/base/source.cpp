#include "model/base/source.hpp"

namespace tilescope {

Source Source::child(std::string_view key) const {
    Source result = *this;
    extendPointer(result.pointer, syntax == Syntax::Xml ? "@" + std::string(key) : key);
    return result;
}

void extendPointer(std::string& pointer, std::string_view key) {
    pointer += '/';
    for (const char letter : key) {
        if (letter == '~')
            pointer += "~0";
        else if (letter == '/')
            pointer += "~1";
        else
            pointer += letter;
    }
}

bool Source::holds(const Source& inner) const {
    return file == inner.file && inner.pointer.starts_with(pointer) &&
           (inner.pointer.size() == pointer.size() || inner.pointer[pointer.size()] == '/');
}

} // namespace tilescope
