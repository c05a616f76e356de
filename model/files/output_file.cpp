#include "model/files/output_file.hpp"

#include "model/base/error.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <random>

namespace tilescope {
namespace {

namespace fs = std::filesystem;

std::error_code lastError() {
    return {errno, std::generic_category()};
}

} // namespace

OutputFile::OutputFile(fs::path path)
    : path_(std::move(path)), target_(disk::realPath(path_).value_or(path_)), file_(disk::openDevice(path_)) {
    if (file_)
        return;
    if (const disk::Kind kind = disk::infoOf(path_).kind; kind == disk::Kind::Absent || kind == disk::Kind::File) {
        temporary_ = target_.parent_path() / toPath(fmt::format(".tilescope-{:08x}.part", std::random_device()()));
        file_ = disk::openFleeting(temporary_);
        fleeting_ = file_ != nullptr;
    }
    if (!file_)
        file_ = temporary_.empty() ? disk::open(path_, disk::Access::Write)
                                   : disk::open(temporary_, disk::Access::WriteNew);
    if (!file_)
        fail(lastError());
}

OutputFile::~OutputFile() {
    file_.reset();
    if (!temporary_.empty())
        disk::removeFile(temporary_);
}

void OutputFile::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size())
        fail(lastError());
}

void OutputFile::commit() {
    if (std::fflush(file_.get()) != 0 || (fleeting_ && !disk::keep(*file_, temporary_)) ||
        std::fclose(file_.release()) != 0)
        fail(lastError());
    if (const std::error_code error = temporary_.empty() ? std::error_code() : disk::move(temporary_, target_))
        fail(error);
    temporary_.clear();
}

void OutputFile::fail(std::error_code cause) const {
    throw Error(fmt::format("{}: cannot be written: {}", toText(path_), cause.message()));
}

void writeFile(const fs::path& path, std::string_view bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

std::string unusedName(const fs::path& folder, std::string_view stem, std::string_view suffix) {
    for (int number = 1;; ++number)
        if (std::string name = fmt::format("{}-{:03}", stem, number);
            !disk::exists(folder / toPath(name + std::string(suffix))))
            return name;
}

} // namespace tilescope
