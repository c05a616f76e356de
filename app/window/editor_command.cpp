#include "app/window/editor_command.hpp"

#include "model/system/native_path.hpp"

#include <iomanip>
#include <sstream>

namespace tilescope {

std::vector<std::string> editorArguments(const std::string& command, const std::filesystem::path& file,
                                         std::size_t line) {
    std::vector<std::string> words;
    std::istringstream stream(command.find("{file}") == std::string::npos ? command + " {file}" : command);
    for (std::string word;
         stream >> std::quoted(word, '"', '\0');) { // a backslash escapes nothing, since paths have them
        // The file goes in last, since its name may hold anything.
        for (const auto& [field, value] :
             {std::pair{std::string_view("{line}"), std::to_string(line)}, {"{file}", toText(file)}})
            if (const std::size_t at = word.find(field); at != std::string::npos)
                word.replace(at, field.size(), value);
        words.push_back(word);
    }
    return words;
}

} // namespace tilescope
