#pragma once

#include "model/system/disk.hpp"

#include <zip.h>

namespace tilescope {

/// Takes over `source`, which may be null. Null after a failure, whose cause is then in `error`.
zip_t* openFromSource(zip_source_t* source, zip_error_t& error);

/// Feeds an archive on disk to libzip. Where an open file would keep the editor from replacing it, the file is open
/// only from a read until the next `rest`.
class ArchiveFile {
public:
    explicit ArchiveFile(const std::filesystem::path& path);
    ArchiveFile(const ArchiveFile&) = delete;
    ArchiveFile& operator=(const ArchiveFile&) = delete;
    ~ArchiveFile() { zip_error_fini(&error_); }

    /// Null after a failure, whose cause is then in `error`. This must outlive the archive.
    zip_t* open(zip_error_t& error);
    void rest();

private:
    zip_int64_t answer(zip_source_cmd_t command, void* data, zip_uint64_t length);
    zip_int64_t read(void* data, zip_uint64_t length);

    std::filesystem::path path_;
    zip_uint64_t size_;
    zip_uint64_t offset_ = 0;
    disk::Stream stream_;
    zip_error_t error_{};
};

} // namespace tilescope
