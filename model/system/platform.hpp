#pragma once

#include "model/system/native_path.hpp"

#include <array>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

// What each operating system does its own way, other than files. Each has a platform_*.cpp.
namespace tilescope::platform {

/// Makes the standard streams carry UTF-8 and "\n" unchanged, for as long as it lives.
class Process {
public:
    Process(int argc, char** argv);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() = default;

    /// As UTF-8, without the program's name.
    const std::vector<std::string>& arguments() const { return arguments_; }
    /// False after a double click, when nobody would see what is printed.
    bool hasConsole() const { return hasConsole_; }

private:
    std::vector<std::string> arguments_;
    bool hasConsole_ = true;
    std::shared_ptr<void> restoreConsole_;
};

bool isTerminal(std::FILE* stream);
/// Whether the user has asked all programs not to colour their output.
bool forbidsColor();
/// Tells the user of a failure when there is no console.
void alert(const std::string& message);

enum class Shell { Posix, PowerShell };
/// Where the user would paste a command.
Shell usualShell();
/// What to install for OpenGL 3.3.
std::string_view openGlAdvice();
/// A hint that shows what a command looks like which opens {file} at {line} in a common editor.
const char* editorExample();

/// Nothing if the user has no home.
std::optional<std::filesystem::path> settingsFile();
/// Where screenshots go until the user chooses a folder.
std::filesystem::path picturesFolder();
/// Where fonts are installed, the user's own first.
std::vector<std::filesystem::path> fontFolders();
/// Empty if it cannot be told.
std::filesystem::path programFolder();

/// Whether `choosePath` works. Where it does not, the program shows a browser of its own.
bool hasFileDialog();
enum class Choice { File, Folder };
/// Waits for the user. Nothing if they cancel.
std::optional<std::filesystem::path> choosePath(Choice choice, const std::string& title);

/// One picture in the two forms that programs paste.
struct Picture {
    std::string_view png;
    int width = 0, height = 0;
    /// Red, green, blue and alpha, row by row from the top.
    std::span<const std::array<std::uint8_t, 4>> pixels;
};
/// Puts it on the clipboard. Throws `Error` with the cause.
void copyPicture(const Picture& picture);

// These start a program with no shell, and do not wait for it. They throw `Error` with the cause.
/// A program that is named without a folder is sought on PATH, and never in the current folder, which may be an export.
void launch(std::vector<std::string> arguments);
/// In whatever the desktop edits text with.
void editWithDesktop(const std::filesystem::path& file);
void showInFolder(const std::filesystem::path& file);

} // namespace tilescope::platform
