#include "model/git/snapshot.hpp"

#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/system/native_path.hpp"

namespace tilescope {

namespace {

class BlobStream final : public ByteStream {
public:
    explicit BlobStream(std::string bytes) : bytes_(std::move(bytes)) {}
    std::size_t read(std::span<char> buffer) override { return rest_.read(buffer); }

private:
    std::string bytes_;
    TextStream rest_{bytes_};
};

std::error_code absence() {
    return std::make_error_code(std::errc::no_such_file_or_directory);
}

} // namespace

Snapshot::Snapshot(Repository repository, const Commit& commit) : repository_(std::move(repository)) {
    addTree(repository_, commit.id, "");
}

void Snapshot::add(const std::string& path, const Node& node) {
    const auto folder = nodes_.find(std::string(paths::folderOf(path)));
    if (folder != nodes_.end() && nodes_.try_emplace(path, node).second)
        folder->second.names.push_back(path.substr(path.rfind('/') + 1));
}

void Snapshot::addTree(const Repository& repository, const std::string& commit, const std::string& folder) {
    const auto blobs = std::make_shared<Blobs>(repository);
    // Each entry is "MODE TYPE ID   SIZE\tPATH", and a folder comes before what is in it.
    const std::string listing = repository.ask({"ls-tree", "-r", "-t", "--long", "--full-tree", "-z", commit});
    for (const std::string_view entry : split(listing, '\0')) {
        const std::size_t tab = entry.find('\t');
        const std::vector<std::string_view> facts = split(entry.substr(0, tab), ' ');
        if (facts.size() < 4)
            continue;
        const std::string path = paths::joined(folder, entry.substr(tab + 1));
        if (facts[1] == "tree")
            add(path, {});
        else if (facts[1] == "commit")
            addSubmodule(std::string(facts[2]), path);
        else
            add(path, {facts[0] == "120000" ? Node::Kind::Link : Node::Kind::File, std::string(facts[2]), blobs,
                       static_cast<std::uint64_t>(parseInteger(facts.back()).value_or(0))});
    }

    const std::string ignored =
        repository.ask({"ls-files", "--others", "--ignored", "--exclude-standard", "--directory", "-z"});
    for (const std::string_view path : split(ignored, '\0'))
        add(paths::joined(folder, path), {Node::Kind::OnDisk});
}

void Snapshot::addSubmodule(const std::string& commit, const std::string& folder) {
    add(folder, {});
    try {
        addTree(Repository(repository_.top() / toPath(folder)), commit, folder);
    } catch (const Error&) { // it is not checked out, or has never had that commit
        nodes_[folder].kind = Node::Kind::OnDisk;
    }
}

std::optional<disk::Path> Snapshot::follow(const disk::Path& path, int linksFollowed) const {
    constexpr int mostLinks = 40;
    if (linksFollowed > mostLinks)
        return std::nullopt;
    const auto inside = repository_.pathOf(path);
    if (!inside) {
        const auto real = disk::realPath(disk::wholePath(path));
        return real && repository_.pathOf(*real) ? follow(*real, linksFollowed + 1) : real;
    }
    if (inside->empty())
        return repository_.top();

    std::string reached;
    for (const std::string_view name : split(*inside, '/')) {
        reached = paths::joined(reached, name);
        const auto found = nodes_.find(reached);
        if (found == nodes_.end())
            return std::nullopt;
        const Node& node = found->second;
        if (node.kind == Node::Kind::OnDisk)
            return disk::realPath(disk::wholePath(path));
        if (node.kind == Node::Kind::Link) {
            const std::string target = paths::joined(paths::folderOf(reached), node.blobs->read(node.id));
            return follow(repository_.top() / toPath(target + inside->substr(reached.size())), linksFollowed + 1);
        }
    }
    return repository_.top() / toPath(reached);
}

const Snapshot::Node* Snapshot::nodeAt(const disk::Path& path) const {
    const auto real = realPath(path);
    const auto inside = real ? repository_.pathOf(*real) : std::nullopt;
    const auto found = inside ? nodes_.find(*inside) : nodes_.end();
    return found != nodes_.end() && found->second.kind != Node::Kind::OnDisk ? &found->second : nullptr;
}

disk::Path Snapshot::requireOnDisk(const disk::Path& path) const {
    if (auto real = realPath(path))
        return std::move(*real);
    throw Error(absence().message());
}

disk::Info Snapshot::infoOf(const disk::Path& path) const {
    if (const Node* node = nodeAt(path))
        return {node->kind == Node::Kind::Folder ? disk::Kind::Folder : disk::Kind::File, node->bytes};
    const auto real = realPath(path);
    return real ? disk::infoOf(*real) : disk::Info{.error = absence()};
}

std::vector<disk::Child> Snapshot::childrenOf(const disk::Path& folder, std::error_code& error) const {
    std::vector<disk::Child> children;
    if (const Node* node = nodeAt(folder)) {
        for (const std::string& name : node->names)
            children.push_back({name, infoOf(folder / toPath(name)).kind == disk::Kind::Folder});
    } else if (const auto real = realPath(folder)) {
        children = disk::childrenOf(*real, error);
    } else {
        error = absence();
    }
    return children;
}

std::unique_ptr<ByteStream> Snapshot::open(const disk::Path& file) const {
    const Node* node = nodeAt(file);
    if (node == nullptr)
        return openFile(requireOnDisk(file));
    if (node->kind == Node::Kind::Folder)
        throw Error(std::make_error_code(std::errc::is_a_directory).message());
    return std::make_unique<BlobStream>(node->blobs->read(node->id));
}

std::unique_ptr<FileSource> Snapshot::openArchive(const disk::Path& file, paths::Hidden hidden) const {
    return keeps(file) ? openZipBytes(readAll(*open(file)), hidden) : openZip(requireOnDisk(file), hidden);
}

} // namespace tilescope
