#include "model/files/output_file.hpp"

#include "model/base/error.hpp"
#include "model/system/platform.hpp"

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

OutputFile::OutputFile(fs::path path) : path_(std::move(path)), target_(path_), file_(platform::openInherited(path_)) {
    if (file_)
        return;
    std::error_code error;
    if (fs::is_regular_file(path_, error))
        target_ = fs::canonical(path_, error);
    if (!fs::exists(path_, error) || fs::is_regular_file(path_, error))
        temporary_ = target_.parent_path() / toPath(fmt::format(".tilescope-{:08x}.part", std::random_device()()));
    file_ = temporary_.empty() ? openStream(path_, "wb") : platform::openUnnamed(target_.parent_path());
    unnamed_ = file_ && !temporary_.empty();
    if (!file_ && !temporary_.empty())
        file_ = openStream(temporary_, "wbx");
    if (!file_)
        fail(lastError());
}

OutputFile::~OutputFile() {
    file_.reset();
    std::error_code ignored;
    if (!temporary_.empty())
        fs::remove(temporary_, ignored);
}

void OutputFile::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size())
        fail(lastError());
}

void OutputFile::commit() {
    if (std::fflush(file_.get()) != 0 || (unnamed_ && !platform::giveName(*file_, temporary_)) ||
        std::fclose(file_.release()) != 0)
        fail(lastError());
    std::error_code error;
    if (const fs::file_status earlier = fs::status(target_, error); !temporary_.empty() && fs::exists(earlier))
        fs::permissions(temporary_, earlier.permissions(), error); // some file systems have none to keep
    error.clear();
    if (!temporary_.empty())
        fs::rename(temporary_, target_, error);
    if (error)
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

} // namespace tilescope
