#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/files/archive_file.hpp"
#include "model/files/file_source.hpp"
#include "model/files/paths.hpp"

#include <fmt/core.h>
#include <zip.h>

#include <algorithm>
#include <map>
#include <mutex>

namespace tilescope {
namespace {

/// libzip lets one thread at a time use an archive, its open entries included.
struct Archive {
    /// Null after a failure, whose cause is then in `error`.
    zip_t* open(zip_error_t& error) {
        return file ? file->open(error)
                    : openFromSource(zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error), error);
    }

    void rest() {
        if (file)
            file->rest();
    }

    /// On the disk, or else in `bytes`.
    std::optional<ArchiveFile> file;
    std::string bytes;
    std::unique_ptr<zip_t, decltype(&zip_discard)> handle{nullptr, zip_discard};
    std::mutex mutex;
};

class EntryStream final : public ByteStream {
public:
    EntryStream(std::shared_ptr<Archive> archive, zip_uint64_t index) : archive_(std::move(archive)) {
        const std::scoped_lock lock(archive_->mutex);
        entry_.reset(zip_fopen_index(archive_->handle.get(), index, 0));
        archive_->rest();
        if (!entry_)
            throw Error(zip_strerror(archive_->handle.get()));
    }
    EntryStream(const EntryStream&) = delete;
    EntryStream& operator=(const EntryStream&) = delete;
    ~EntryStream() override {
        const std::scoped_lock lock(archive_->mutex);
        entry_.reset();
        archive_->rest();
    }

    std::size_t read(std::span<char> buffer) override {
        const std::scoped_lock lock(archive_->mutex);
        const zip_int64_t count = zip_fread(entry_.get(), buffer.data(), buffer.size());
        if (count < 0)
            throw Error(zip_file_strerror(entry_.get()));
        return static_cast<std::size_t>(count);
    }

private:
    struct Close {
        void operator()(zip_file_t* entry) const { zip_fclose(entry); }
    };
    std::shared_ptr<Archive> archive_;
    std::unique_ptr<zip_file_t, Close> entry_;
};

std::string describe(zip_error_t& error) {
    const int code = zip_error_code_zip(&error);
    if (code == ZIP_ER_NOZIP || code == ZIP_ER_INCONS)
        return "not a whole ZIP archive; it may be damaged or still being written";
    return zip_error_strerror(&error);
}

std::string methodName(zip_uint16_t method) {
    switch (method) {
    case ZIP_CM_DEFLATE64: return "Deflate64";
    case ZIP_CM_BZIP2: return "bzip2";
    case ZIP_CM_LZMA: return "LZMA";
    case ZIP_CM_XZ: return "XZ";
    case ZIP_CM_PPMD: return "PPMd";
    default: return fmt::format("method {}", method);
    }
}

class ZipSource final : public FileSource {
public:
    /// `start` is the archive's first bytes.
    ZipSource(std::shared_ptr<Archive> archive, std::string_view start, paths::Hidden hidden)
        : archive_(std::move(archive)) {
        zip_error_t error;
        zip_error_init(&error);
        const std::unique_ptr<zip_error_t, decltype(&zip_error_fini)> release(&error, zip_error_fini);
        if (start.empty()) // which libzip would take for a new archive
            zip_error_set(&error, ZIP_ER_NOZIP, 0);
        else
            archive_->handle.reset(archive_->open(error));
        if (!archive_->handle && isLfsPointer(start))
            throw Error("is a Git LFS pointer, not the archive; run `git lfs pull`");
        if (!archive_->handle)
            throw Error(describe(error));
        const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive_->handle.get(), 0));
        if (count > limits::zipEntries)
            throw Error(fmt::format("has {} entries; the limit is {}", count, limits::zipEntries));
        for (zip_uint64_t index = 0; index < count; ++index)
            addEntry(index);
        for (const auto& [path, stored] : stored_) {
            spellings_.try_emplace(folded(path), path);
            if (std::ranges::none_of(split(path, '/'),
                                     [&](std::string_view name) { return paths::isClutter(name, hidden); }))
                entries_.push_back({path, stored.bytes});
        }
    }

    const std::vector<FileEntry>& entries() const override { return entries_; }

    std::optional<FileEntry> find(const std::string& path) const override {
        auto found = stored_.find(path);
        if (const auto spelling = spellings_.find(folded(path)); found == stored_.end() && spelling != spellings_.end())
            found = stored_.find(spelling->second);
        return found == stored_.end() ? std::nullopt : std::optional(FileEntry{found->first, found->second.bytes});
    }

    std::unique_ptr<ByteStream> open(const std::string& path) const override {
        const auto found = stored_.find(path);
        if (found == stored_.end())
            throw Error("not in the archive");
        if (found->second.encrypted)
            throw InputUnusable("is encrypted; pack it again without a password, or unpack it and open the folder");
        if (zip_compression_method_supported(found->second.method, 0) == 0)
            throw InputUnusable(fmt::format("is compressed with {}, which cannot be read here; pack it again with "
                                            "Deflate, or unpack it and open the folder",
                                            methodName(found->second.method)));
        return std::make_unique<EntryStream>(archive_, found->second.index);
    }

    std::optional<std::filesystem::path> folder() const override { return std::nullopt; }

private:
    struct Stored {
        zip_uint64_t index = 0;
        std::uint64_t bytes = 0;
        zip_uint16_t method = ZIP_CM_STORE;
        bool encrypted = false;
    };

    void addEntry(zip_uint64_t index) {
        zip_stat_t stat;
        if (zip_stat_index(archive_->handle.get(), index, 0, &stat) != 0 || stat.name == nullptr)
            return;
        const std::string name = paths::withForwardSlashes(stat.name);
        const std::string path = paths::joined("", name.substr(name.starts_with('/') ? 1 : 0));
        if (!name.ends_with('/') && !path.empty() && !paths::leavesRoot(path))
            stored_[path] = {index, stat.size, stat.comp_method, stat.encryption_method != ZIP_EM_NONE};
    }

    std::shared_ptr<Archive> archive_;
    std::map<std::string, Stored> stored_;
    /// From the folded path.
    std::map<std::string, std::string> spellings_;
    std::vector<FileEntry> entries_;
};

} // namespace

std::unique_ptr<FileSource> openZip(const std::filesystem::path& archive, paths::Hidden hidden) {
    const auto onDisk = std::make_shared<Archive>();
    onDisk->file.emplace(archive);
    return std::make_unique<ZipSource>(onDisk, readSome(*openFile(archive), 64), hidden);
}

std::unique_ptr<FileSource> openZipBytes(std::string bytes, paths::Hidden hidden) {
    const auto inMemory = std::make_shared<Archive>();
    inMemory->bytes = std::move(bytes);
    return std::make_unique<ZipSource>(inMemory, inMemory->bytes, hidden);
}

} // namespace tilescope
