#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/system/disk.hpp"
#include "model/system/platform.hpp"
#include "model/system/program.hpp"
#include "model/system/win32.hpp"

#include <fmt/core.h>

#include <array>
#include <random>

namespace tilescope::platform {

namespace {

namespace fs = std::filesystem;
using OwnedHandle = win32::Owned<HANDLE, CloseHandle>;

/// As the C runtime of the other program will take it apart again.
std::wstring quotedArgument(std::wstring_view argument) {
    std::wstring quoted = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t letter : argument) {
        quoted.append(letter == L'"' ? backslashes + 1 : 0, L'\\') += letter;
        backslashes = letter == L'\\' ? backslashes + 1 : 0;
    }
    return quoted.append(backslashes, L'\\') + L'"';
}

/// From a drive's root, or on a share.
bool isWholePath(std::string_view path) {
    const auto isSlash = [&](std::size_t at) { return at < path.size() && (path[at] == '/' || path[at] == '\\'); };
    return (isSlash(0) && isSlash(1)) || (isSlash(2) && path[1] == ':');
}

bool isBatchFile(const fs::path& program) {
    const std::string suffix = lowercase(toText(disk::wholePath(program).extension()));
    return suffix == ".bat" || suffix == ".cmd";
}

/// The folders of PATH, less any that would be taken from the current one.
std::vector<fs::path> programFolders() {
    std::wstring list(32'768, L'\0');
    list.resize(GetEnvironmentVariableW(L"PATH", list.data(), static_cast<DWORD>(list.size())));
    std::string text = win32::narrow(list);
    std::erase(text, '"');
    std::vector<fs::path> folders;
    for (const std::string_view folder : split(text, ';'))
        if (isWholePath(folder))
            folders.push_back(toPath(folder));
    return folders;
}

/// Left to itself, `CreateProcessW` looks in the current folder before it looks on PATH.
fs::path findProgram(const std::string& name) {
    std::vector<fs::path> places;
    if (isWholePath(name))
        places.push_back(toPath(name));
    else if (name.find_first_of(R"(/\:)") == std::string::npos)
        for (const fs::path& folder : programFolders())
            places.push_back(folder / toPath(name));
    const auto refuseBatchFile = [](const fs::path& program) {
        // Windows would hand it to its shell, and the name of the file to be edited with it.
        throw Error(fmt::format("{} is a batch file, which needs a shell; name the editor's .exe", toText(program)));
    };
    if (isBatchFile(toPath(name)))
        refuseBatchFile(toPath(name));
    const bool hasSuffix = lowercase(name).ends_with(".exe") || lowercase(name).ends_with(".com");
    for (const std::wstring_view suffix : {hasSuffix ? L"" : L".exe", L".cmd", L".bat"}) {
        for (fs::path program : places) {
            program += suffix;
            if (disk::infoOf(program).kind != disk::Kind::File)
                continue;
            if (isBatchFile(program))
                refuseBatchFile(program);
            return program;
        }
    }
    throw Error(fmt::format("{} cannot be started: it is neither on PATH nor the whole path of a program", name));
}

[[noreturn]] void failToStart(const std::string& program) {
    throw Error(fmt::format("{} cannot be started: {}", program, win32::lastError().message()));
}

/// Returns the process. It inherits the handles that the attributes of `startup` list, and without any, none.
OwnedHandle start(const std::vector<std::string>& arguments, STARTUPINFOEXW startup, DWORD flags) {
    const fs::path file = findProgram(arguments.front());
    std::wstring line;
    for (const std::string& argument : arguments)
        line.append(line.empty() ? L"" : L" ").append(quotedArgument(win32::wide(argument)));
    startup.StartupInfo.cb = sizeof(startup);
    PROCESS_INFORMATION started{};
    if (CreateProcessW(file.c_str(), line.data(), nullptr, nullptr, startup.lpAttributeList != nullptr ? TRUE : FALSE,
                       flags | EXTENDED_STARTUPINFO_PRESENT, nullptr, nullptr, &startup.StartupInfo, &started) == FALSE)
        failToStart(arguments.front());
    CloseHandle(started.hThread);
    return OwnedHandle(started.hProcess);
}

/// Both are null after a failure.
struct Pipe {
    Pipe() {
        HANDLE first = nullptr;
        HANDLE second = nullptr;
        if (CreatePipe(&first, &second, nullptr, 1 << 16) != FALSE) {
            reading.reset(first);
            writing.reset(second);
        }
    }

    OwnedHandle reading, writing;
};

/// Null after a failure.
OwnedHandle namelessFile() {
    std::wstring name(MAX_PATH + 1, L'\0');
    name.resize(GetTempPathW(static_cast<DWORD>(name.size()), name.data()));
    name += win32::wide(fmt::format("tilescope-{:08x}.tmp", std::random_device()()));
    auto* const file = CreateFileW(name.c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr, CREATE_NEW,
                                   FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    return OwnedHandle(file == INVALID_HANDLE_VALUE ? nullptr : file);
}

} // namespace

void launch(std::vector<std::string> arguments) { // NOLINT(performance-unnecessary-value-param): POSIX needs its own
    start(arguments, {}, 0);
}

struct Program::Handles {
    OwnedHandle process;
    Pipe input, output;
    /// A file, which cannot fill up and stall the program as a pipe that nobody reads would.
    OwnedHandle errors = namelessFile();
};

// NOLINTNEXTLINE(performance-unnecessary-value-param): as for `launch`
Program::Program(std::vector<std::string> arguments) : handles_(std::make_unique<Handles>()) {
    const OwnedHandle input = std::move(handles_->input.reading);
    const OwnedHandle output = std::move(handles_->output.writing);
    std::array streams{input.get(), output.get(), handles_->errors.get()};
    for (auto* const stream : streams)
        if (SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) == FALSE)
            failToStart(arguments.front());

    // They are listed, since it would otherwise also inherit the pipes of a program that another thread is starting.
    SIZE_T bytes = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &bytes);
    std::vector<std::max_align_t> room(bytes / sizeof(std::max_align_t) + 1);
    auto* const list = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room.data());
    if (InitializeProcThreadAttributeList(list, 1, 0, &bytes) == FALSE)
        failToStart(arguments.front());
    const win32::Owned<LPPROC_THREAD_ATTRIBUTE_LIST, DeleteProcThreadAttributeList> release(list);
    if (UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, static_cast<void*>(streams.data()),
                                  sizeof(streams), nullptr, nullptr) == FALSE)
        failToStart(arguments.front());

    const STARTUPINFOW startup{
        .dwFlags = STARTF_USESTDHANDLES, .hStdInput = streams[0], .hStdOutput = streams[1], .hStdError = streams[2]};
    handles_->process = start(arguments, {startup, list}, CREATE_NO_WINDOW);
}

Program::~Program() {
    if (handles_)
        finish();
}

bool Program::write(std::string_view bytes) {
    DWORD written = 0;
    return WriteFile(handles_->input.writing.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &written,
                     nullptr) != FALSE;
}

std::size_t Program::read(std::span<char> buffer) {
    DWORD count = 0;
    ReadFile(handles_->output.reading.get(), buffer.data(), static_cast<DWORD>(buffer.size()), &count, nullptr);
    return count;
}

Program::Ending Program::finish() {
    const std::unique_ptr<Handles> handles = std::move(handles_);
    handles->input.writing.reset();
    handles->output.reading.reset();
    WaitForSingleObject(handles->process.get(), INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(handles->process.get(), &status);

    std::string complaint(longestComplaint, '\0');
    DWORD count = 0;
    SetFilePointer(handles->errors.get(), 0, nullptr, FILE_BEGIN);
    ReadFile(handles->errors.get(), complaint.data(), static_cast<DWORD>(complaint.size()), &count, nullptr);
    complaint.resize(count);
    return {status == 0, complaint};
}

} // namespace tilescope::platform
