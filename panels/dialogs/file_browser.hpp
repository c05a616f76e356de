#pragma once

#include "panels/state/host.hpp"
#include "panels/state/preferences.hpp"

namespace tilescope {

/// Chooses an export: a ZIP, a folder, or one file.
class FileBrowser {
public:
    enum class Purpose { Open, Compare };

    FileBrowser(Preferences& preferences, Host& host) : preferences_(preferences), host_(host) {}

    /// Leaves it to the system's dialog where there is one, which takes either a file or a folder.
    void open(Purpose purpose, platform::Choice choice = platform::Choice::File);
    void close() { shown_ = false; }
    bool isOpen() const { return shown_; }
    void draw();

private:
    struct Entry {
        std::filesystem::path path;
        bool isFolder = false;
    };

    void enter(const std::filesystem::path& folder);
    /// Enters a folder, or chooses a file.
    void follow(const std::filesystem::path& path);
    void choose(const std::filesystem::path& path);

    Preferences& preferences_;
    Host& host_;
    bool shown_ = false;
    Purpose purpose_ = Purpose::Open;
    std::filesystem::path folder_;
    std::string typed_;
    std::string problem_;
    std::vector<Entry> entries_;
    std::optional<std::size_t> highlighted_;
};

} // namespace tilescope
