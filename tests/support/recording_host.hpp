#pragma once

#include "model/system/native_path.hpp"
#include "panels/state/host.hpp"

namespace tilescope::test {

/// Notes what the panels ask for, and does none of it.
class RecordingHost final : public Host {
public:
    void open(const std::filesystem::path& path) override { calls.push_back("open " + toText(path.filename())); }
    void compareWith(const ComparisonChoice& choice) override {
        constexpr std::array kinds{"the previous save", "the opening", "commit ", ""};
        calls.push_back("compare " + (kinds[static_cast<std::size_t>(choice.since)] + choice.revision) +
                        toText(choice.path.filename()));
    }
    void copyPicture(const std::string& png) override { copiedPicture = png; }
    void startReport(const std::filesystem::path& file) override {
        calls.push_back("report " + toText(file.filename()));
    }
    void cancelReport() override { calls.emplace_back("cancel the report"); }
    std::optional<double> reportFraction() const override { return std::nullopt; }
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
    std::string copiedPicture;
    bool waiting = false;
    Controls held;
};

} // namespace tilescope::test
