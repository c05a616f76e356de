#include "model/reading/reading.hpp"

#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/base/progress.hpp"
#include "model/base/text.hpp"
#include "model/files/file_tree.hpp"
#include "model/files/paths.hpp"
#include "model/json/xml_tree.hpp"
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

Reading::Reading(Project& project, Progress& progress, Request request, ProjectExtent extent,
                 bool (*willRead)(std::string_view))
    : project_(project), progress_(progress), request_(std::move(request)), extent_(extent),
      resolver_(*project.tree, extent == ProjectExtent::Export, project.readerFindings) {
    std::uint64_t expected = 0;
    for (const FileEntry& entry : project_.tree->entries()) {
        const bool isImage = paths::isImage(entry.path);
        records_[entry.path] = {
            .path = entry.path, .kind = isImage ? FileKind::Image : FileKind::Other, .bytes = entry.bytes};
        if ((isImage && extent != ProjectExtent::AmongOtherFiles) || willRead(entry.path))
            expected += entry.bytes;
    }
    progress_.expect(expected);
}

std::vector<std::string> Reading::files(const std::function<bool(std::string_view)>& wanted) const {
    std::vector<std::string> found;
    for (const FileEntry& entry : project_.tree->entries())
        if (paths::isInside(entry.path, request_.folder) && wanted(entry.path))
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

const Image* Reading::decode(const std::function<Image()>& make, const Source& source, std::optional<Color> clear) {
    try {
        Image image = make();
        image.path = source.file + source.pointer;
        if (clear)
            std::ranges::replace(image.pixels, clear->bytes(), Pixel{});
        return project_.images.emplace_back(std::make_unique<const Image>(std::move(image))).get();
    } catch (const LimitError& error) {
        sink().add({Code::LimitExceeded, source, fmt::format("The image {}", error.what())});
    } catch (const Error& error) {
        sink().add({Code::ImageInvalid, source, fmt::format("The image is unusable: {}", error.what())});
    }
    return nullptr;
}

const Image* Reading::image(const std::string& path, std::optional<Color> clear) {
    return image(path, decodeImage, clear);
}

const Image* Reading::image(const std::string& path, Decoder decoder, std::optional<Color> clear) {
    const auto [cached, isNew] = images_.try_emplace({path, clear ? clear->hex() : ""}, nullptr);
    if (isNew) {
        cached->second = decode([&] { return decoder(readAll(*open(path))); }, {path}, clear);
        mark(path, FileKind::Image, cached->second != nullptr ? FileStatus::Used : FileStatus::Broken);
    }
    return cached->second;
}

const Image* Reading::embeddedImage(const std::string& bytes, const Source& source, std::optional<Color> clear) {
    return decode([&] { return decodeImage(bytes); }, source, clear);
}

bool Reading::parseXml(JsonFile& file) {
    const Source whole{file.path, "", Syntax::Xml};
    try {
        tilescope::parseXml(readAll(*open(file.path)), file.tree);
        return true;
    } catch (const XmlSyntaxError& error) {
        file.sink->add({Code::XmlInvalid, whole, fmt::format("Not valid XML at {}", error.what())});
    } catch (const LimitError& error) {
        file.sink->add({Code::LimitExceeded, whole, fmt::format("The file {}", error.what())});
    } catch (const Error& error) {
        file.sink->add({Code::XmlInvalid, whole, fmt::format("The file cannot be read: {}", error.what())});
    }
    return false;
}

void Reading::chooseStart() {
    const auto wasOpened = [&](const auto& thing) { return thing.source.file == request_.file; };
    const auto world = indexWhere(project_.worlds, wasOpened);
    project_.startsWithWorld = world && !project_.worlds[*world].maps.empty();
    project_.startMap = project_.startsWithWorld ? project_.worlds[*world].maps.front()
                                                 : indexWhere(project_.maps, wasOpened).value_or(0);
}

std::optional<std::vector<std::size_t>> Reading::wantedMaps() {
    if (!request_.maps || project_.maps.empty())
        return std::nullopt;
    chooseStart();
    return request_.maps(project_);
}

std::optional<std::size_t> Reading::nextWantedMap() {
    const auto wanted = wantedMaps();
    if (!wanted)
        return indexOf(project_.maps, &Map::deferred, true);
    const auto next = std::ranges::find_if(*wanted, [&](std::size_t map) { return project_.maps[map].deferred; });
    return next != wanted->end() ? std::optional(*next) : std::nullopt;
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
        if (record.kind == FileKind::Image && record.status == FileStatus::Ignored &&
            extent_ != ProjectExtent::AmongOtherFiles)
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
    chooseStart();
}

} // namespace tilescope
