#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/system/disk.hpp"
#include "model/system/platform.hpp"
#include "model/system/win32.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <io.h>
#include <shellapi.h>
#include <shlobj.h>

#include <array>
#include <bit>
#include <cstring>
#include <span>

namespace tilescope::platform {
namespace {

namespace fs = std::filesystem;
using win32::wide;

template <class Interface>
void releaseObject(Interface* object) {
    object->Release();
}
template <class Interface>
using ComObject = win32::Owned<Interface*, releaseObject<Interface>>;

/// The shell's dialogs and windows need one of these on their thread.
struct Apartment {
    Apartment() = default;
    Apartment(const Apartment&) = delete;
    Apartment& operator=(const Apartment&) = delete;
    ~Apartment() {
        if (SUCCEEDED(result))
            CoUninitialize();
    }
    HRESULT result = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
};

/// Takes over a name that the shell has allocated, which may be null.
std::optional<fs::path> takePath(PWSTR name) {
    const win32::Owned<PWSTR, CoTaskMemFree> owner(name);
    return name != nullptr ? std::optional(fs::path(std::wstring_view(name))) : std::nullopt;
}

std::optional<fs::path> knownFolder(REFKNOWNFOLDERID id) {
    PWSTR name = nullptr;
    SHGetKnownFolderPath(id, 0, nullptr, &name);
    return takePath(name);
}

/// As a bitmap file has it after its first header: blue first, and the rows from the bottom.
std::string bitmapOf(const Picture& picture) {
    const BITMAPINFOHEADER header{.biSize = sizeof(header),
                                  .biWidth = picture.width,
                                  .biHeight = picture.height,
                                  .biPlanes = 1,
                                  .biBitCount = 32,
                                  .biCompression = BI_RGB};
    std::string bytes(reinterpret_cast<const char*>(&header), sizeof(header));
    const auto width = static_cast<std::size_t>(picture.width);
    for (std::size_t row = picture.height; row-- > 0;)
        for (const auto& pixel : picture.pixels.subspan(row * width, width))
            for (const std::size_t channel : {2, 1, 0, 3})
                bytes += static_cast<char>(pixel[channel]);
    return bytes;
}

/// The clipboard must be open.
bool putOnClipboard(UINT format, std::string_view bytes) {
    win32::Owned<HGLOBAL, GlobalFree> memory(GlobalAlloc(GMEM_MOVEABLE, bytes.size()));
    void* start = memory ? GlobalLock(memory.get()) : nullptr;
    if (start == nullptr)
        return false;
    std::memcpy(start, bytes.data(), bytes.size());
    GlobalUnlock(memory.get());
    return SetClipboardData(format, memory.get()) != nullptr &&
           memory.release() != nullptr; // it is the clipboard's now
}

} // namespace

Process::Process(int /*argc*/, char** /*argv*/) { // which have lost all that is outside the system's code page
    int count = 0;
    const win32::Owned<LPWSTR*, LocalFree> words(CommandLineToArgvW(GetCommandLineW(), &count));
    for (const LPCWSTR word : std::span(words.get(), count).subspan(1))
        arguments_.push_back(win32::narrow(word));

    // tilescope.exe has only the streams that were redirected, and borrows the console that started it for the rest.
    const auto isOpen = [](std::FILE* stream) { return _fileno(stream) >= 0; };
    const bool attached = (!isOpen(stdout) || !isOpen(stderr)) && AttachConsole(ATTACH_PARENT_PROCESS) != FALSE;
    for (std::FILE* stream : {stdout, stderr}) {
        if (attached && !isOpen(stream))
            std::freopen("CONOUT$", "w+", stream);
        if (isOpen(stream))
            _setmode(_fileno(stream), _O_BINARY);
    }
    hasConsole_ = isOpen(stderr);
    restoreConsole_ = {nullptr, [codePage = GetConsoleOutputCP()](void*) {
                           std::fflush(nullptr);
                           SetConsoleOutputCP(codePage);
                       }};
    SetConsoleOutputCP(CP_UTF8);
}

bool isTerminal(std::FILE* stream) {
    // One that cannot be made to understand colours is treated as a file.
    auto* const handle = _fileno(stream) >= 0 ? std::bit_cast<HANDLE>(_get_osfhandle(_fileno(stream))) : nullptr;
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) != FALSE &&
           SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != FALSE;
}

bool forbidsColor() {
    return GetEnvironmentVariableW(L"NO_COLOR", nullptr, 0) > 1;
}

void alert(const std::string& message) {
    MessageBoxW(nullptr, wide(message).c_str(), L"tilescope", MB_ICONERROR);
}

Shell usualShell() {
    return Shell::PowerShell;
}

std::string_view openGlAdvice() {
    return "install the graphics card's driver, or on a machine with none put Mesa's opengl32.dll and the DLLs that "
           "come with it beside tilescope.exe";
}

const char* editorExample() {
    return R"(such as: "C:\…\Code.exe" -g {file}:{line})";
}

std::optional<fs::path> settingsFile() {
    const auto folder = knownFolder(FOLDERID_RoamingAppData);
    return folder ? std::optional(*folder / "tilescope" / "settings.json") : std::nullopt;
}

fs::path picturesFolder() {
    return knownFolder(FOLDERID_Pictures).value_or(disk::wholePath("."));
}

std::vector<fs::path> fontFolders() {
    std::vector<fs::path> folders;
    if (const auto own = knownFolder(FOLDERID_LocalAppData))
        folders.push_back(*own / "Microsoft" / "Windows" / "Fonts");
    if (const auto shared = knownFolder(FOLDERID_Fonts))
        folders.push_back(*shared);
    return folders;
}

fs::path programFolder() {
    std::wstring file(32'768, L'\0');
    file.resize(GetModuleFileNameW(nullptr, file.data(), static_cast<DWORD>(file.size())));
    return fs::path(file).parent_path();
}

bool hasFileDialog() {
    return true;
}

std::optional<fs::path> choosePath(Choice choice, const std::string& title) {
    const Apartment apartment;
    void* created = nullptr;
    if (FAILED(CoCreateInstance(CLSID_FileOpenDialog, nullptr, CLSCTX_INPROC_SERVER, IID_IFileOpenDialog, &created)))
        return std::nullopt;
    const ComObject<IFileOpenDialog> dialog(static_cast<IFileOpenDialog*>(created));
    constexpr std::array<COMDLG_FILTERSPEC, 2> filters{
        {{L"Exports, walks and screenshots", L"*.zip;*.lost*;*.json;*.png;*.gif;*.apng"}, {L"All files", L"*"}}};
    dialog->SetOptions(FOS_FORCEFILESYSTEM | FOS_PATHMUSTEXIST | FOS_NOCHANGEDIR |
                       (choice == Choice::Folder ? FOS_PICKFOLDERS : FOS_FILEMUSTEXIST));
    dialog->SetTitle(wide(title).c_str());
    if (choice == Choice::File)
        dialog->SetFileTypes(filters.size(), filters.data());
    IShellItem* chosen = nullptr;
    if (FAILED(dialog->Show(GetActiveWindow())) || FAILED(dialog->GetResult(&chosen)))
        return std::nullopt;
    PWSTR name = nullptr;
    ComObject<IShellItem>(chosen)->GetDisplayName(SIGDN_FILESYSPATH, &name);
    return takePath(name);
}

void copyPicture(const Picture& picture) {
    const std::string bitmap = bitmapOf(picture);
    if (OpenClipboard(GetActiveWindow()) == FALSE)
        throw Error("The picture was not copied, since another program has the clipboard open");
    const bool copied = EmptyClipboard() != FALSE && putOnClipboard(RegisterClipboardFormatW(L"PNG"), picture.png) &&
                        putOnClipboard(CF_DIB, bitmap);
    CloseClipboard();
    if (!copied)
        throw Error("The picture was not copied; it may be too large for the clipboard");
}

void editWithDesktop(const fs::path& file) {
    // To open a file is to run it if it is a program, and an export chooses its files' names.
    launch({toText(knownFolder(FOLDERID_System).value_or(fs::path()) / "notepad.exe"), toText(disk::wholePath(file))});
}

void showInFolder(const fs::path& file) {
    const Apartment apartment;
    const win32::Owned<ITEMIDLIST*, ILFree> item(ILCreateFromPathW(disk::wholePath(file).c_str()));
    if (!item || FAILED(SHOpenFolderAndSelectItems(item.get(), 0, nullptr, 0)))
        throw Error(fmt::format("{} cannot be shown in its folder", toText(file)));
}

} // namespace tilescope::platform
