#pragma once

#include "model/system/native_path.hpp"
#include "panels/state/host.hpp"

namespace tilescope::test {

/// Notes what the panels ask for, and does none of it.
class RecordingHost final : public Host {
public:
    void open(const std::filesystem::path& path) override { calls.push_back("open " + toText(path.filename())); }
    void compareWith(const std::filesystem::path& path) override {
        calls.push_back("compare " + toText(path.filename()));
    }
    void reload() override { calls.emplace_back("reload"); }
    void acceptHeldReload() override { calls.emplace_back("accept"); }
    void cancelLoading() override { calls.emplace_back("cancel"); }
    std::optional<LoadStatus> loadStatus() const override { return loading; }
    void captureWindow(const std::filesystem::path& file) override {
        calls.push_back("capture " + toText(file.filename()));
    }
    void openInEditor(const std::filesystem::path& file, std::size_t line) override {
        calls.push_back("edit " + toText(file.filename()) + ":" + std::to_string(line));
    }
    void showInFolder(const std::filesystem::path& file) override {
        calls.push_back("show " + toText(file.filename()));
    }
    bool hasFileDialog() const override { return chosenInDialog.has_value(); }
    std::optional<std::filesystem::path> choosePath(platform::Choice choice, const std::string& /*title*/) override {
        calls.emplace_back(choice == platform::Choice::File ? "choose a file" : "choose a folder");
        return chosenInDialog;
    }
    void drawAgain() override { waiting = true; }
    Controls heldControls() const override { return held; }
    void quit() override { calls.emplace_back("quit"); }
    About about() const override { return {"9.9", "a test", {{"A sample", "sample.zip"}}}; }

    std::vector<std::string> calls;
    std::optional<LoadStatus> loading;
    std::optional<std::filesystem::path> chosenInDialog;
    bool waiting = false;
    Controls held;
};

} // namespace tilescope::test
