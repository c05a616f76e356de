#include "model/reading/reading.hpp"

#include "model/base/limits.hpp"
#include "model/base/progress.hpp"
#include "model/base/text.hpp"
#include "model/files/file_tree.hpp"
#include "model/files/paths.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

/// Enforces the limits on what is really read, since an archive may understate its sizes.
class MeteredStream final : public ByteStream {
public:
    MeteredStream(std::unique_ptr<ByteStream> stream, Progress& progress, std::uint64_t* archiveBytes)
        : stream_(std::move(stream)), progress_(progress), archiveBytes_(archiveBytes) {}

    std::size_t read(std::span<char> buffer) override {
        const std::size_t count = stream_->read(buffer);
        progress_.advance(count);
        bytes_ += count;
        if (bytes_ > limits::fileBytes)
            throw LimitError("unpacks to more than the limit of 1 GiB");
        if (archiveBytes_ != nullptr) {
            *archiveBytes_ += count;
            if (*archiveBytes_ > limits::zipBytes)
                throw InputTooLarge("unpacks to more than the limit of 8 GiB");
        }
        return count;
    }

private:
    std::unique_ptr<ByteStream> stream_;
    Progress& progress_;
    std::uint64_t* archiveBytes_;
    std::uint64_t bytes_ = 0;
};

} // namespace

Reading::Reading(Project& project, Progress& progress, bool (*willRead)(std::string_view))
    : project_(project), progress_(progress) {
    std::uint64_t expected = 0;
    for (const FileEntry& entry : project_.tree->entries()) {
        const bool isImage = paths::isImage(entry.path);
        records_[entry.path] = {
            .path = entry.path, .kind = isImage ? FileKind::Image : FileKind::Other, .bytes = entry.bytes};
        if (isImage || willRead(entry.path))
            expected += entry.bytes;
    }
    progress_.expect(expected);
}

std::vector<std::string> Reading::files(const std::function<bool(std::string_view)>& wanted) const {
    std::vector<std::string> found;
    for (const FileEntry& entry : project_.tree->entries())
        if (wanted(entry.path))
            found.push_back(entry.path);
    return found;
}

std::optional<std::string> Reading::find(const std::string& path) const {
    const auto entry = escapes(path) ? std::nullopt : project_.tree->find(path);
    return entry ? std::optional(entry->path) : std::nullopt;
}

bool Reading::escapes(const std::string& path) const {
    return project_.format.selfContained ? paths::leavesRoot(path) : project_.tree->leavesArchive(path);
}

std::optional<Resolved> Reading::resolve(const Field& reference, std::span<const std::string> folders, FileKind kind) {
    const auto written = reference.text();
    if (!written)
        return std::nullopt;
    const auto report = [&](Code code, std::string_view problem) {
        sink().add({code, reference.source(), fmt::format("\"{}\" {}", *written, problem), *written});
    };
    const std::string path = paths::withForwardSlashes(*written);
    for (std::size_t folder = 0; folder < folders.size(); ++folder) {
        const std::string wanted = paths::joined(folders[folder], path);
        const auto found = find(wanted);
        if (!found)
            continue;
        if (path != *written)
            report(Code::PathBackslash, "has backslashes, which only Windows follows; write / instead");
        if (*found != wanted &&
            (lowercase(*found) == lowercase(wanted) || paths::nameOf(*found) != paths::nameOf(wanted)))
            report(Code::PathCase, fmt::format("is really spelled \"{}\"; use the same letter case", *found));
        mark(*found, kind).referrers.push_back(reference.source());
        return Resolved{*found, folder};
    }
    const std::string wanted = paths::joined(folders.front(), path);
    if (escapes(wanted))
        report(Code::PathEscapes, "leads out of the export and is not followed; put the file inside it");
    else
        report(Code::FileMissing, "does not exist; restore the file or correct the path");
    if (!wanted.empty())
        mark(wanted, kind, FileStatus::Missing).referrers.push_back(reference.source());
    return std::nullopt;
}

std::unique_ptr<ByteStream> Reading::open(const std::string& path) {
    FileRecord& record = records_[path];
    record.path = path;
    if (!record.bytes)
        record.bytes = project_.tree->find(path).value_or(FileEntry{}).bytes;
    if (*record.bytes > limits::fileBytes)
        throw LimitError(fmt::format("is {} MiB; the limit for one file is 1 GiB", *record.bytes >> 20));
    return std::make_unique<MeteredStream>(project_.tree->open(path), progress_,
                                           project_.tree->isArchive() ? &archiveBytesRead_ : nullptr);
}

const Image* Reading::image(const std::string& path) {
    const auto [cached, isNew] = images_.try_emplace(path, nullptr);
    if (!isNew)
        return cached->second;
    try {
        Image image = decodeImage(readAll(*open(path)));
        image.path = path;
        cached->second = project_.images.emplace_back(std::make_unique<const Image>(std::move(image))).get();
    } catch (const LimitError& error) {
        sink().add({Code::LimitExceeded, {path}, fmt::format("The image {}", error.what())});
    } catch (const Error& error) {
        sink().add({Code::ImageInvalid, {path}, fmt::format("The image is unusable: {}", error.what())});
    }
    mark(path, FileKind::Image, cached->second != nullptr ? FileStatus::Used : FileStatus::Broken);
    return cached->second;
}

bool Reading::parse(JsonFile& file, std::span<const BulkRoute> routes) {
    try {
        parseJson(*open(file.path), file.tree, routes);
        return true;
    } catch (const JsonSyntaxError& error) {
        file.sink->add({Code::JsonInvalid, {file.path}, fmt::format("Not valid UTF-8 JSON at {}", error.what())});
    } catch (const LimitError& error) {
        file.sink->add({Code::LimitExceeded, {file.path}, fmt::format("The file {}", error.what())});
    } catch (const Error& error) {
        file.sink->add({Code::JsonInvalid, {file.path}, fmt::format("The file cannot be read: {}", error.what())});
    }
    return false;
}

FileRecord& Reading::mark(const std::string& path, FileKind kind, FileStatus status) {
    FileRecord& record = records_[path];
    record.path = path;
    record.kind = kind;
    if (record.status != FileStatus::Broken)
        record.status = status;
    return record;
}

FileStatus Reading::statusOf(const std::string& path) const {
    const auto record = records_.find(path);
    return record == records_.end() ? FileStatus::Missing : record->second.status;
}

void Reading::finish() {
    // A file that did not load may well be what refers to the others.
    const bool allLoaded = std::ranges::none_of(records_, [](const auto& entry) {
        const FileRecord& record = entry.second;
        return record.kind != FileKind::Image &&
               (record.status == FileStatus::Missing || record.status == FileStatus::Broken);
    });
    for (auto& [path, record] : records_) {
        if (record.kind == FileKind::Image && record.status == FileStatus::Ignored)
            record.status = FileStatus::Unused;
        if (record.status == FileStatus::Unused && allLoaded && !project_.maps.empty())
            sink().add({Code::FileUnused,
                        {path},
                        fmt::format("Nothing uses the {} file \"{}\"; delete it unless the game loads it",
                                    nameOf(record.kind), paths::nameOf(path))});
        project_.files.push_back(std::move(record));
    }
    records_.clear();
}

} // namespace tilescope
