#include "tests/support/test_project.hpp"

#include "model/base/hash.hpp"
#include "model/files/output_file.hpp"

#include <nlohmann/json.hpp>
#include <stb_image_write.h>
#include <zip.h>

#include <tuple>

namespace tilescope::test {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

TestProject& TestProject::set(const std::string& file, const std::string& pointer, const std::string& json) {
    Json document = Json::parse(files.at(file));
    document[Json::json_pointer(pointer)] = Json::parse(json);
    return put(file, document.dump(2));
}

TestProject& TestProject::remove(const std::string& file, const std::string& pointer) {
    return put(file, Json::parse(files.at(file)).patch(Json::array({{{"op", "remove"}, {"path", pointer}}})).dump(2));
}

std::string TestProject::get(const std::string& file, const std::string& pointer) const {
    return Json::parse(files.at(file)).value(Json::json_pointer(pointer), Json()).dump();
}

TestProject& TestProject::put(const std::string& file, std::string bytes) {
    files[file] = std::move(bytes);
    return *this;
}

TestProject& TestProject::put(const std::string& file, const Image& image) {
    std::string png;
    const auto append = [](void* text, void* bytes, int count) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), count);
    };
    stbi_write_png_to_func(append, &png, image.size.x, image.size.y, 4, image.pixels.data(), 0);
    return put(file, png);
}

TestProject& TestProject::erase(const std::string& file) {
    EXPECT_EQ(files.erase(file), 1) << file;
    return *this;
}

TestProject& TestProject::rename(const std::string& from, const std::string& to) {
    return put(to, files.at(from)).erase(from);
}

fs::path TestProject::writeFolder(const fs::path& folder) const {
    for (const auto& [path, bytes] : files) {
        std::ignore = disk::makeFolders((folder / toPath(path)).parent_path());
        writeFile(folder / toPath(path), bytes);
    }
    return folder;
}

fs::path TestProject::writeZip(const fs::path& file) const {
    const std::unique_ptr<zip_t, decltype(&zip_close)> archive(
        zip_open(toText(file).c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr), zip_close);
    for (const auto& [path, bytes] : files)
        zip_file_add(archive.get(), path.c_str(), zip_source_buffer(archive.get(), bytes.data(), bytes.size(), 0),
                     ZIP_FL_ENC_UTF_8);
    return file;
}

Image pattern(Size size, int seed) {
    Image image = Image::blank(size);
    for (std::size_t index = 0; index < image.pixels.size(); ++index) {
        const std::uint64_t bits = hashMix(seed, index);
        image.pixels[index] = {static_cast<std::uint8_t>(bits), static_cast<std::uint8_t>(bits >> 8),
                               static_cast<std::uint8_t>(bits >> 16), 255};
    }
    return image;
}

Image filled(Size size, Pixel color) {
    Image image = Image::blank(size);
    std::ranges::fill(image.pixels, color);
    return image;
}

fs::path sourceFolder() {
    return TILESCOPE_SOURCE_DIR;
}

TemporaryFolder::TemporaryFolder()
    : path_(fs::temp_directory_path() / ("tilescope-test-" + std::to_string(std::random_device()()))) {
    fs::create_directories(path_);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

} // namespace tilescope::test
