#include "model/files/archive_file.hpp"

#include <cerrno>

namespace tilescope {

zip_t* openFromSource(zip_source_t* source, zip_error_t& error) {
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> owner(source, zip_source_free);
    zip_t* archive = source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr;
    if (archive != nullptr)
        zip_source_keep(source); // the archive has taken over one reference
    return archive;
}

ArchiveFile::ArchiveFile(const std::filesystem::path& path)
    : path_(disk::wholePath(path)), size_(disk::infoOf(path).bytes) {
    zip_error_init(&error_);
}

zip_t* ArchiveFile::open(zip_error_t& error) {
    const zip_source_callback callback = [](void* self, void* data, zip_uint64_t length, zip_source_cmd_t command) {
        return static_cast<ArchiveFile*>(self)->answer(command, data, length);
    };
    zip_t* archive = openFromSource(zip_source_function_create(callback, this, &error), error);
    rest();
    return archive;
}

void ArchiveFile::rest() {
    if (disk::openFilesAreLocked())
        stream_.reset();
}

zip_int64_t ArchiveFile::read(void* data, zip_uint64_t length) {
    if (!stream_)
        stream_ = disk::open(path_, disk::Access::Read);
    if (stream_ && fseeko(stream_.get(), static_cast<off_t>(offset_), SEEK_SET) == 0) {
        const std::size_t count = std::fread(data, 1, length, stream_.get());
        offset_ += count;
        if (std::ferror(stream_.get()) == 0)
            return static_cast<zip_int64_t>(count);
    }
    zip_error_set(&error_, ZIP_ER_READ, errno);
    return -1;
}

zip_int64_t ArchiveFile::answer(zip_source_cmd_t command, void* data, zip_uint64_t length) {
    switch (command) {
    case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_SEEKABLE;
    case ZIP_SOURCE_READ: return read(data, length);
    case ZIP_SOURCE_TELL: return static_cast<zip_int64_t>(offset_);
    case ZIP_SOURCE_ERROR: return zip_error_to_data(&error_, data, length);
    case ZIP_SOURCE_SEEK: {
        const zip_int64_t offset = zip_source_seek_compute_offset(offset_, size_, data, length, &error_);
        offset_ = offset < 0 ? offset_ : offset;
        return offset < 0 ? -1 : 0;
    }
    case ZIP_SOURCE_STAT:
        static_cast<zip_stat_t*>(data)->size = size_;
        static_cast<zip_stat_t*>(data)->valid |= ZIP_STAT_SIZE;
        return sizeof(zip_stat_t);
    default: return 0; // opening, closing and freeing
    }
}

} // namespace tilescope
