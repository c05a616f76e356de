#pragma once

#include "panels/state/host.hpp"
#include "panels/state/map_view.hpp"
#include "panels/state/navigator.hpp"
#include "panels/state/notices.hpp"
#include "panels/state/preferences.hpp"
#include "viewer/output/recorder.hpp"

namespace tilescope {

struct ScreenshotChoices {
    enum class Area { CurrentView, Region, WholeMap, Window };
    enum class Ground { AsShown, Transparent, Chosen };

    Area area = Area::CurrentView;
    /// Nothing for as the window shows it; for the whole map, that is 1.
    std::optional<double> scale;
    std::optional<OverlaySet> overlays;
    Ground ground = Ground::AsShown;
    Color color{0, 0, 0, 1};
    bool caption = false;
    RecordingFormat format = RecordingFormat::Gif;
    /// Of a recording of the map.
    double durationMs = Pacing::usualDurationMs;
};

/// Saves pictures of the map, and remembers the choices for the next.
class Screenshots {
public:
    Screenshots(const OpenDocument& document, const MapView& view, const Navigator& navigator,
                const Preferences& preferences, Notices& notices, Host& host)
        : document_(document), view_(view), navigator_(navigator), preferences_(preferences), notices_(notices),
          host_(host) {}

    /// Whether there is a map or an open clip.
    bool hasSubject() const { return document_.hasMap() || navigator_.openClip(); }
    /// The open clip; or else exactly what the map panel shows, with the selection. There must be a subject.
    View shownView() const;
    /// The same with the choices applied, which is what would be saved.
    View view() const;
    /// The shown view as a note keeps it: of the map, in round numbers, and with no notes of its own.
    View viewForNote();
    /// A name in the screenshot folder that no file has yet: the project's, and then `subject`, which by default is the
    /// map or the open clip.
    std::filesystem::path nextFile(std::string_view suffix = ".png",
                                   std::optional<std::string> subject = std::nullopt) const;
    /// Tells of success or failure in a notice.
    void save();
    /// With the last choices, except that a region is for once.
    void saveAgain();

    /// Puts the shown view on the clipboard. There must be a subject.
    void copy();

    /// How many of the map's rulers are in no picture or note.
    std::size_t unkeptRulers() const;
    /// Notes that those on the map now are in one.
    void keepRulers();

    ScreenshotChoices choices;
    /// The last that was dragged.
    std::optional<Rect> region;
    /// Whether the dialog is up.
    bool choosing = false;

private:
    /// As `shownView`, but the overlay of notes is still one.
    View plainView() const;
    /// Turns the notes that the overlay shows into marks, so that the picture's view has them without their file.
    View withNotesAsMarks(View view) const;

    std::vector<Polygon> keptRulers_;
    const OpenDocument& document_;
    const MapView& view_;
    const Navigator& navigator_;
    const Preferences& preferences_;
    Notices& notices_;
    Host& host_;
};

} // namespace tilescope
