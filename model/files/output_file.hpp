#pragma once

#include "model/system/disk.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace tilescope {

/// Writes beside `path` and renames on `commit`, so that a failure never damages an earlier file, whose permissions the
/// new one takes over.
/// Every member throws `Error` with the path and the cause.
class OutputFile {
public:
    explicit OutputFile(std::filesystem::path path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void fail(std::error_code cause) const;

    std::filesystem::path path_;
    /// Where the bytes end up: `path_`, or the file that it links to.
    std::filesystem::path target_;
    /// Empty for a device or a pipe, which is written directly.
    std::filesystem::path temporary_;
    /// Whether the file is gone without a `commit`, even after an interrupted run.
    bool fleeting_ = false;
    disk::Stream file_;
};

void writeFile(const std::filesystem::path& path, std::string_view bytes);

/// The first of "STEM-001", "STEM-002" and so on that, with `suffix` after it, names nothing in `folder`.
std::string unusedName(const std::filesystem::path& folder, std::string_view stem, std::string_view suffix);

} // namespace tilescope
