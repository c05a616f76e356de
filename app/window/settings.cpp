#include "app/window/settings.hpp"

#include "model/base/error.hpp"
#include "model/files/file_source.hpp"
#include "model/files/output_file.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <tuple>

// Every later release must read this file: add keys, and never change one.
namespace tilescope {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

Preferences readPreferences(const json& stored) {
    Preferences preferences;
    const auto size = [&](const char* group, const char* key, auto& value, double least, double most) {
        value = static_cast<std::remove_reference_t<decltype(value)>>(std::clamp(
            stored.contains(group) ? stored[group].value(key, static_cast<double>(value)) : static_cast<double>(value),
            least, most));
    };
    size("window", "width", preferences.windowSize.x, 320, 16'384);
    size("window", "height", preferences.windowSize.y, 240, 16'384);
    preferences.maximised = stored.value("maximised", false);
    size("panes", "left", preferences.panes.left, 1, 1000);
    size("panes", "right", preferences.panes.right, 1, 1000);
    size("panes", "bottom", preferences.panes.bottom, 1, 1000);
    size("panes", "layers", preferences.panes.layers, 1, 1000);
    for (const std::string& path : stored.value("recent", std::vector<std::string>{}))
        preferences.recent.push_back(toPath(path));
    preferences.screenshotFolder = toPath(stored.value("screenshotFolder", ""));
    preferences.minimap = stored.value("minimap", preferences.minimap);
    preferences.liveReload = stored.value("liveReload", preferences.liveReload);
    preferences.play = stored.value("play", preferences.play);
    preferences.editorCommand = stored.value("editorCommand", "");
    return preferences;
}

} // namespace

SettingsFile::Loaded SettingsFile::load() {
    if (!path_ || !disk::exists(*path_))
        return {};
    const fs::path path = *path_;
    try {
        const json stored = json::parse(readFile(path));
        if (stored.at("version").get<double>() <= settingsFormatVersion)
            return {readPreferences(stored)};
        path_.reset();
        return {{},
                fmt::format("{} is from a newer tilescope, so it is left alone and this run's settings are not kept.",
                            toText(path))};
    } catch (const Error& unreadable) {
        path_.reset();
        return {{}, fmt::format("The settings cannot be read, and are left alone: {}", unreadable.what())};
    } catch (const json::exception&) {
        fs::path aside = fs::path(path) += ".damaged";
        for (int number = 2; disk::exists(aside); ++number)
            aside = fs::path(path) += toPath(fmt::format(".damaged{}", number));
        const std::error_code error = disk::move(path, aside);
        if (error)
            path_.reset();
        return {{},
                fmt::format("The settings file is damaged, so the defaults are used. It is kept as {}",
                            toText(error ? path : aside))};
    }
}

void SettingsFile::save(const Preferences& preferences) const {
    if (!path_)
        return;
    json recent = json::array();
    for (const fs::path& path : preferences.recent)
        recent.push_back(toText(path));
    const PaneSizes& panes = preferences.panes;
    const json stored{
        {"version", settingsFormatVersion},
        {"window", {{"width", preferences.windowSize.x}, {"height", preferences.windowSize.y}}},
        {"panes", {{"left", panes.left}, {"right", panes.right}, {"bottom", panes.bottom}, {"layers", panes.layers}}},
        {"maximised", preferences.maximised},
        {"recent", recent},
        {"screenshotFolder", toText(preferences.screenshotFolder)},
        {"minimap", preferences.minimap},
        {"liveReload", preferences.liveReload},
        {"play", preferences.play},
        {"editorCommand", preferences.editorCommand}};
    std::ignore = disk::makeFolders(path_->parent_path()); // the write names the cause if this fails
    writeFile(*path_, stored.dump(2, ' ', false, json::error_handler_t::replace) + "\n");
}

} // namespace tilescope
