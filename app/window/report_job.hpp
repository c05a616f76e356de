#pragma once

#include "app/report/report_page.hpp"
#include "model/files/output_file.hpp"
#include "panels/state/open_document.hpp"

namespace tilescope {

/// Writes the report of what the window shows, a little between each two frames. It keeps what it needs, so the project
/// may be reloaded meanwhile. Unless it is finished, it leaves no file. Its members throw `Error`.
class ReportJob {
public:
    ReportJob(const OpenDocument& document, std::filesystem::path file);

    /// Returns false once the file is whole.
    bool advance();
    double fraction() const {
        return static_cast<double>(writer_.stepsTaken()) / static_cast<double>(writer_.stepCount());
    }
    const std::filesystem::path& file() const { return path_; }

private:
    std::filesystem::path path_;
    OutputFile file_{path_};
    ReportWriter writer_;
};

} // namespace tilescope
