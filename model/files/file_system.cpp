#include "model/files/file_system.hpp"

namespace tilescope {

namespace {

class PresentDisk final : public FileSystem {
public:
    disk::Info infoOf(const disk::Path& path) const override { return disk::infoOf(path); }
    std::vector<disk::Child> childrenOf(const disk::Path& folder, std::error_code& error) const override {
        return disk::childrenOf(folder, error);
    }
    std::optional<disk::Path> realPath(const disk::Path& path) const override { return disk::realPath(path); }
    std::unique_ptr<ByteStream> open(const disk::Path& file) const override { return openFile(file); }
    std::unique_ptr<FileSource> openArchive(const disk::Path& file, paths::Hidden hidden) const override {
        return openZip(file, hidden);
    }
};

} // namespace

std::shared_ptr<const FileSystem> presentDisk() {
    return std::make_shared<const PresentDisk>();
}

} // namespace tilescope
