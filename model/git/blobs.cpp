#include "model/git/blobs.hpp"

#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/base/text.hpp"
#include "model/files/file_source.hpp"
#include "model/system/native_path.hpp"

#include <fmt/core.h>

#include <utility>

namespace tilescope {

std::string Blobs::read(const std::string& id) {
    const std::scoped_lock lock(mutex_);
    std::string bytes = readStored(id);
    return isLfsPointer(bytes) ? readLargeFile(bytes) : bytes;
}

std::string Blobs::take(std::size_t count) {
    std::string bytes(count, '\0');
    for (std::span<char> rest = bytes; !rest.empty();) {
        const std::size_t filled = git_->read(rest);
        if (filled == 0) {
            const std::string complaint = git_->finish().complaint;
            git_.reset();
            throw Error(fmt::format("git cannot read it: {}", trimmed(split(complaint, '\n').front())));
        }
        rest = rest.subspan(filled);
    }
    return bytes;
}

std::string Blobs::readStored(const std::string& id) {
    if (!git_)
        git_.emplace(repository_.commandLine({"cat-file", "--batch=%(objectsize)"}));
    git_->write(id + "\n"); // if git has ended, the reading tells why

    std::string header;
    while (!header.ends_with('\n'))
        header += take(1);
    const auto size = parseInteger(header);
    if (!size)
        throw Error("is not in this clone of the repository");
    if (std::cmp_greater(*size, limits::fileBytes)) {
        git_.reset();
        throw LimitError("is larger than 1 GiB");
    }
    std::string bytes = take(*size + 1);
    bytes.pop_back(); // the line break that ends each answer
    return bytes;
}

std::string Blobs::readLargeFile(std::string_view pointer) {
    constexpr std::string_view key = "\noid sha256:";
    constexpr std::size_t digits = 64;
    const std::size_t at = pointer.find(key);
    const std::string_view id = at == std::string_view::npos ? "" : pointer.substr(at + key.size(), digits);
    if (id.size() != digits || id.find_first_not_of("0123456789abcdef") != std::string_view::npos)
        return std::string(pointer);

    if (!largeFiles_)
        largeFiles_ =
            repository_.top() / toPath(trimmed(repository_.ask({"rev-parse", "--git-common-dir"}))) / "lfs" / "objects";
    const disk::Path file = *largeFiles_ / toPath(id.substr(0, 2)) / toPath(id.substr(2, 2)) / toPath(id);
    if (!disk::exists(file))
        throw InputUnusable("has files in Git LFS that are not here; run `git lfs fetch` for that commit");
    return readAll(*openFile(file));
}

} // namespace tilescope
