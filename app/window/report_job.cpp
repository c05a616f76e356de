#include "app/window/report_job.hpp"

#include <chrono>

namespace tilescope {

namespace {

ReportContent contentOf(const OpenDocument& document) {
    const Document& loaded = document.loaded();
    ReportContent content{loaded.path, loaded.game, loaded.findings, *document.notes()};
    // A reload that changed nothing leaves a comparison that nobody asked for.
    if (const auto& comparison = document.comparison();
        comparison && (comparison->since != Since::PreviousSave || !comparison->changes.empty()))
        content.earlier = {comparison->before, comparison->title};
    if (!loaded.accepted->empty())
        content.baseline = loaded.baselinePlace.path;
    return content;
}

} // namespace

ReportJob::ReportJob(const OpenDocument& document, std::filesystem::path file)
    : path_(std::move(file)),
      writer_(document.painter(), contentOf(document), [this](std::string_view bytes) { file_.write(bytes); }) {}

bool ReportJob::advance() {
    const auto until = std::chrono::steady_clock::now() + std::chrono::milliseconds(60);
    while (writer_.advance())
        if (std::chrono::steady_clock::now() > until)
            return true;
    file_.commit();
    return false;
}

} // namespace tilescope
