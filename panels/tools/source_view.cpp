#include "panels/tools/source_view.hpp"

#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/files/file_tree.hpp"
#include "model/files/paths.hpp"
#include "panels/ui/widgets.hpp"

#include <fmt/core.h>

#include <chrono>

namespace tilescope {
namespace {

void drawLine(const char* copyLabel, const std::string& text, const std::string& copied) {
    ui::copyButton(copyLabel, copied);
    ImGui::SameLine();
    ui::wrapped(text);
}

void drawExcerpt(const Excerpt& excerpt, Syntax syntax) {
    constexpr float mostLines = 13;
    ui::copyButton("Copy##json", excerpt.text);
    ImGui::SameLine();
    ui::text(fmt::format("Raw {}{}", syntax == Syntax::Xml ? "XML" : "JSON", excerpt.truncated ? ", cut short" : ""),
             ui::dimColor);
    const ui::Scope face = ui::withFace(ui::Face::Mono);
    const Vec2 padding = ui::toVec(ImGui::GetStyle().WindowPadding);
    // A file saved on one line is wrapped; any other scrolls sideways and keeps its shape.
    const bool oneLiner = excerpt.text.find('\n') == std::string::npos;
    const double height = ImGui::CalcTextSize(excerpt.text.c_str(), nullptr, false,
                                              oneLiner ? static_cast<float>(ui::room().x - 2 * padding.x) : -1)
                              .y;
    const Vec2 size{ui::room().x, std::min<double>(height, ui::em(mostLines)) + 2 * padding.y +
                                      (oneLiner ? 0 : ImGui::GetStyle().ScrollbarSize)};
    ui::fillRect(Rect::at(ui::cursor(), size), palette::canvas, ui::em(0.3));
    if (const ui::Scope box = ui::paddedChild("json", size, oneLiner ? 0 : ImGuiWindowFlags_HorizontalScrollbar))
        (oneLiner ? ui::wrapped : ui::text)(excerpt.text, ui::textColor);
}

} // namespace

void SourceView::update(const Request& request) {
    if (pending_.valid() && pending_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        fetched_ = pending_.get();
    if (fetched_ && fetched_->request == request)
        return;
    host_.drawAgain();
    if (pending_.valid())
        return;
    pending_ = std::async(std::launch::async, [request, tree = document_.project().tree] {
        try {
            return Fetched{request, excerptOf(*tree, request.second)};
        } catch (const Error& error) {
            return Fetched{request, std::nullopt, fmt::format("The file cannot be shown: {}", error.what())};
        }
    });
}

const SourceView::Fetched* SourceView::fetch(const Source& source) {
    const Request request{document_.revision(), source};
    update(request);
    return fetched_ && fetched_->request == request ? &*fetched_ : nullptr;
}

std::optional<std::uint64_t> SourceView::lineOf(const Source& source) {
    const Fetched* ready = paths::isImage(source.file) ? nullptr : fetch(source);
    return ready != nullptr && ready->excerpt ? std::optional(ready->excerpt->position.line) : std::nullopt;
}

std::string SourceView::placeOf(const Source& source) {
    const auto line = lineOf(source);
    return line ? fmt::format("{}:{}", source.file, *line) : source.file;
}

void SourceView::drawPlace(const Source& source) {
    const std::string place = placeOf(source);
    drawLine("Copy##file", place, place);
    const auto file = document_.project().tree->onDisk(source.file);
    if (ui::button("Open in editor", file ? "File ▸ Editor sets the command" : "It is inside a ZIP", file.has_value()))
        host_.openInEditor(*file, lineOf(source).value_or(1));
    ui::sameLineIfFits("Show in folder");
    if (ui::button("Show in folder"))
        host_.showInFolder(file.value_or(document_.loaded().path));
}

void SourceView::draw(const Source& source) {
    ui::section("Source");
    drawPlace(source);
    if (paths::isImage(source.file))
        return;
    const Fetched* ready = fetch(source);
    if (!source.pointer.empty())
        drawLine("Copy##pointer", source.pointer, source.pointer);
    if (ready == nullptr || !ready->excerpt)
        ui::hint(ready == nullptr ? "Reading…" : ready->problem);
    else
        drawExcerpt(*ready->excerpt, source.syntax);
}

} // namespace tilescope
