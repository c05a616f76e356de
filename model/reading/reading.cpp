#include "model/reading/reading.hpp"

#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/base/progress.hpp"
#include "model/base/text.hpp"
#include "model/files/file_tree.hpp"
#include "model/files/paths.hpp"
#include "model/project/image_decoding.hpp"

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
                throw InputUnusable("unpacks to more than the limit of 8 GiB");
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
    : project_(project), progress_(progress),
      resolver_(*project.tree, project.format.selfContained, project.readerFindings) {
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

std::optional<std::string> Reading::resolve(const Field& reference, std::string_view from, FileKind kind,
                                            Lookup lookup) {
    using enum Resolver::Target::Found;
    const auto written = reference.text();
    if (!written)
        return std::nullopt;
    const auto [path, found] =
        resolver_.follow({*written, reference.source(), std::string(from),
                          lookup == Lookup::OrFromRoot ? std::optional<std::string>("") : std::nullopt});
    if (!path.empty())
        mark(path, kind, found == Nowhere ? FileStatus::Missing : FileStatus::Used)
            .referrers.push_back(reference.source());
    if (found == InFallback)
        reference.report(Code::PathRootOnly, fmt::format("{} is found only from the project's root, where the runtime "
                                                         "does not look; write it relative to this file",
                                                         reference.shown()));
    return found == Nowhere ? std::nullopt : std::optional(path);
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
    return tryParse(file, routes, nullptr) == Parsed::Whole;
}

Reading::Parsed Reading::tryParse(JsonFile& file, std::span<const BulkRoute> routes,
                                  const NonFiniteHandler& nonFinite) {
    try {
        parseJson(*open(file.path), file.tree, routes, nonFinite);
        return Parsed::Whole;
    } catch (const JsonSyntaxError& error) {
        file.sink->add({Code::JsonInvalid, {file.path}, fmt::format("Not valid JSON at {}", error.what())});
        return dynamic_cast<const NonFiniteError*>(&error) != nullptr ? Parsed::NotFinite : Parsed::Broken;
    } catch (const LimitError& error) {
        file.sink->add({Code::LimitExceeded, {file.path}, fmt::format("The file {}", error.what())});
    } catch (const Error& error) {
        file.sink->add({Code::JsonInvalid, {file.path}, fmt::format("The file cannot be read: {}", error.what())});
    }
    return Parsed::Broken;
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
        if (record.status == FileStatus::Unused && allLoaded && !project_.maps.empty() &&
            !resolver_.isProbablyMeant(path))
            sink().add({Code::FileUnused,
                        {path},
                        fmt::format("Nothing uses the {} file \"{}\"; delete it unless the game loads it",
                                    nameOf(record.kind), paths::nameOf(path))});
        project_.files.push_back(std::move(record));
    }
    records_.clear();
}

} // namespace tilescope
