#include "model/files/file_source.hpp"

#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/system/disk.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>

namespace tilescope {
namespace {

class FileStream final : public ByteStream {
public:
    explicit FileStream(const std::filesystem::path& path) : file_(disk::open(path, disk::Access::Read)) {
        if (!file_)
            throw Error(std::generic_category().message(errno));
    }

    std::size_t read(std::span<char> buffer) override {
        const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file_.get());
        if (std::ferror(file_.get()) != 0)
            throw Error(std::generic_category().message(errno));
        return count;
    }

private:
    disk::Stream file_;
};

} // namespace

std::unique_ptr<ByteStream> openFile(const std::filesystem::path& file) {
    return std::make_unique<FileStream>(file);
}

std::string readAll(ByteStream& stream) {
    std::string bytes;
    std::vector<char> buffer(std::size_t{1} << 16);
    while (const std::size_t count = stream.read(buffer)) {
        if (bytes.size() + count > limits::fileBytes)
            throw LimitError("is larger than 1 GiB");
        bytes.append(buffer.data(), count);
    }
    return bytes;
}

std::string readSome(ByteStream& stream, std::size_t count) {
    std::string bytes(count, '\0');
    std::size_t filled = 0;
    for (std::size_t last = 1; last > 0 && filled < count; filled += last)
        last = stream.read(std::span(bytes).subspan(filled));
    bytes.resize(filled);
    return bytes;
}

std::string readFile(const std::filesystem::path& file) {
    try {
        return readAll(*openFile(file));
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", toText(file), error.what()));
    }
}

} // namespace tilescope
