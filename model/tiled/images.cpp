#include "model/tiled/images.hpp"

#include "model/base/base64.hpp"
#include "model/base/error.hpp"
#include "model/files/paths.hpp"
#include "model/json/xml_tree.hpp"
#include "model/tiled/syntax.hpp"

#include <fmt/format.h>

namespace tilescope::tiled {

std::optional<LinkedImage> readImage(Reading& reading, const Field& owner) {
    const Field element = owner["image"];
    const bool xml = owner.isXml();
    const Field link = xml ? element["source"] : element;
    const Field embedded = element["data"];
    const std::string written = link.text("");
    if (written.empty() && !embedded.present())
        return std::nullopt;

    const auto side = [&](std::string_view inXml, std::string_view inJson) {
        return static_cast<int>(std::max<std::int64_t>((xml ? element[inXml] : owner[inJson]).integer({}, 0), 0));
    };
    LinkedImage linked{.storedSize = {side("width", "imagewidth"), side("height", "imageheight")},
                       .clear = colorOf(xml ? element["trans"] : owner["transparentcolor"]),
                       .source = element.source()};
    if (written.empty()) {
        try {
            linked.image =
                reading.embeddedImage(fromBase64(embedded[xmlContentKey].asText()), linked.source, linked.clear);
        } catch (const Error& error) {
            embedded.report(Code::ImageInvalid, fmt::format("The image is unusable: {}", error.what()));
        }
        return linked;
    }

    const std::string folder(paths::folderOf(linked.source.file));
    const auto found = isBuiltIn(written) ? std::nullopt : reading.resolve(link, folder, FileKind::Image);
    linked.path = found.value_or(paths::joined(folder, paths::withForwardSlashes(written)));
    linked.image = found ? reading.image(*found, linked.clear) : nullptr;
    return linked;
}

void checkStoredSize(const LinkedImage& linked, std::string_view effect, FindingSink& sink) {
    const Size stored = linked.storedSize;
    if (stored.x == 0 || stored.y == 0 || linked.size() == stored)
        return;
    sink.add({Code::SheetSize, linked.source,
              fmt::format("\"{}\" is {} x {} px, but was {} x {} px when this file was saved, so {}; open it in Tiled "
                          "and save it again, or restore the image",
                          paths::nameOf(linked.path), linked.size().x, linked.size().y, stored.x, stored.y, effect),
              linked.path});
}

} // namespace tilescope::tiled
