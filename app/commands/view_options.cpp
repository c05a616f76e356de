#include "app/commands/view_options.hpp"

#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/base/text.hpp"
#include "viewer/output/screenshot.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

[[noreturn]] void refuse(std::string_view option, std::string_view text, std::string_view expected) {
    throw Error(fmt::format("{}: \"{}\" is not {}", option, text, expected));
}

std::vector<double> numbers(std::string_view option, std::string_view text, std::size_t count,
                            std::string_view expected, double least = -limits::number) {
    const auto parsed = parseNumbers(text, count);
    if (!parsed ||
        std::ranges::any_of(*parsed, [&](double number) { return number < least || number > limits::number; }))
        refuse(option, text, expected);
    return *parsed;
}

double parseTime(std::string_view option, std::string_view text) {
    return numbers(option, text, 1, "a time of 0 or more, in milliseconds", 0).front();
}

Rect parseRegion(std::string_view text) {
    constexpr std::string_view expected = "X,Y,W,H with a positive width and height";
    const std::vector<double> parts = numbers("--region", text, 4, expected);
    if (parts[2] <= 0 || parts[3] <= 0)
        refuse("--region", text, expected);
    return Rect::at({parts[0], parts[1]}, {parts[2], parts[3]});
}

View::Burst parseBurst(const std::string& text) {
    const std::size_t mark = text.rfind('@');
    if (mark == std::string::npos)
        refuse("--burst", text, "NODE@MS");
    return {text.substr(0, mark), parseTime("--burst", std::string_view(text).substr(mark + 1))};
}

void applyPresentation(const ViewOptions& options, Presentation& shown) {
    if (options.time)
        shown.moment.timeMs = parseTime("--time", *options.time);
    if (options.frameTime)
        shown.moment.frameMs = numbers("--frame-time", *options.frameTime, 1, "a time of 1 ms or more", 1).front();
    if (options.camera)
        shown.camera = parsePointOption("--camera", *options.camera);
    if (options.background) {
        shown.background = parseColor(*options.background);
        if (!shown.background && options.background != "transparent")
            refuse("--background", *options.background, "a colour such as '#203040', or transparent");
    }
    if (!options.overlays.empty())
        shown.overlays = {};
    for (const std::string& list : options.overlays)
        for (const std::string_view name : split(list, ','))
            if (name != "none")
                shown.overlays.set(overlayNamed(name), true);
    if (options.as && options.overlays.empty())
        shown.overlays.set(Overlay::Colliders, true); // else the option would change nothing
    shown.ySort = shown.ySort && !options.noYSort;
}

} // namespace

Vec2 parsePointOption(std::string_view option, const std::string& text) {
    const std::vector<double> parts = numbers(option, text, 2, "X,Y");
    return {parts[0], parts[1]};
}

View ViewOptions::view() const {
    View result = like ? readStoredView(*like) : View{};
    if (clip ? !result.clip : map && result.clip) // a region means nothing across a map and a clip
        result = {.scale = result.scale, .presentation = result.presentation, .caption = result.caption};
    applyPresentation(*this, result.presentation);
    result.map = map ? map : result.map;
    result.clip = clip ? clip : result.clip;
    result.as = as ? as : result.as;
    if (region)
        result.region = parseRegion(*region);
    if (scale)
        result.scale = numbers("--scale", *scale, 1, "a positive number", 1e-12).front();
    if (!layers.empty() || noLayers)
        result.layers = layers;
    if (!hiddenGroups.empty())
        result.hiddenGroups = hiddenGroups;
    if (!bursts.empty())
        result.bursts.clear();
    std::ranges::transform(bursts, std::back_inserter(result.bursts), parseBurst);
    result.strip = result.strip || strip;
    result.caption = result.caption || caption;
    if (result.strip && !result.clip)
        throw Error("--strip: needs --clip SHEET/CLIP");
    return result;
}

} // namespace tilescope
