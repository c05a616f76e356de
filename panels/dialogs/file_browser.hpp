#pragma once

#include "panels/state/workspace.hpp"

namespace tilescope {

/// Chooses an export: a ZIP, a folder, or one file.
class FileBrowser {
public:
    enum class Purpose { Open, Compare };

    void open(const Workspace& workspace, Purpose purpose);
    void close() { shown_ = false; }
    bool isOpen() const { return shown_; }
    void draw(Workspace& workspace);

private:
    struct Entry {
        std::filesystem::path path;
        bool isFolder = false;
    };

    void enter(const std::filesystem::path& folder);
    /// Enters a folder, or chooses a file.
    void follow(Workspace& workspace, const std::filesystem::path& path);
    void choose(Workspace& workspace, const std::filesystem::path& path);

    bool shown_ = false;
    Purpose purpose_ = Purpose::Open;
    std::filesystem::path folder_;
    std::string typed_;
    std::string problem_;
    std::vector<Entry> entries_;
    std::optional<std::size_t> highlighted_;
};

} // namespace tilescope
