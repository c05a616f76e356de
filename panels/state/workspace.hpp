#pragma once

#include "model/collision/probe.hpp"
#include "panels/state/document.hpp"
#include "panels/state/host.hpp"
#include "panels/state/preferences.hpp"
#include "panels/state/selection.hpp"
#include "viewer/camera.hpp"
#include "viewer/renderer.hpp"

namespace tilescope {

/// What dragging on the map does.
enum class Tool { Select, Probe, Ruler, Region };
enum class Tab { Findings, Animation, Physics, Tileset, Changes, Files };

struct Notice {
    enum class Offer { None, ShowHeldReload };
    /// A note goes away by itself.
    Severity severity = Severity::Note;
    std::string text;
    Offer offer = Offer::None;
    double ageSeconds = 0;
};

struct ProbeState {
    /// Into `probesFor`; nothing for the plain box.
    std::optional<std::size_t> shape;
    Vec2 boxSize{12, 20};
    std::optional<Vec2> position;
};

/// All that the panels share. It knows nothing of Dear ImGui.
class Workspace {
public:
    Workspace(Host& hostProgram, Painter& contextPainter, Preferences stored)
        : host(hostProgram), painter(contextPainter), preferences(std::move(stored)) {}

    void open(Document document);
    /// Keeps the camera, selection, layers and time.
    void reload(Document document, Comparison sinceLast);
    void compare(std::optional<Comparison> comparison);

    const std::optional<Document>& document() const { return document_; }
    const std::optional<Comparison>& comparison() const { return comparison_; }
    const Project& project() const { return *document_->project; }
    bool hasMap() const { return document_ && !project().maps.empty(); }
    Renderer& renderer() { return *renderer_; }
    /// For the project that `comparison` is against.
    Renderer& earlierRenderer() { return *earlierRenderer_; }
    /// Changes whenever the project or the comparison is replaced, and with it the meaning of every item.
    std::uint64_t revision() const { return revision_; }

    void showMap(std::size_t map);
    /// Also brings up the item's clip or tileset.
    void select(const Item& item, std::optional<Source> focus = std::nullopt);
    /// Selects the item, and flies to it if it is on a map.
    void reveal(const Item& item, std::optional<Source> focus = std::nullopt);
    void reveal(const Occurrence& occurrence);
    void flyTo(std::size_t map, const Rect& area);
    void goBack();
    void goForward();
    void fit();
    /// Ends any flight, and returns the camera for the user to move.
    Camera& steer();
    const Camera& camera() const { return camera_; }
    /// The map panel tells the size of its canvas in every frame.
    void setCanvasSize(Size size);
    void showUses(const SheetTileRef& tile);

    double& timeMs() { return scene.presentation.moment.timeMs; }
    /// To the next or previous key of the open clip, or by a sixtieth of a second if there is none.
    void step(Step direction);
    void fireBurst(std::size_t node);
    /// Moves the clock, a flight and the notice on by this much real time.
    void advance(double seconds);
    bool isMoving() const { return playing || flight_ || waiting_; }
    /// For a panel that waits for a thread: asks for one more frame.
    void keepDrawing() { waiting_ = true; }
    /// Until the notice goes away by itself, if it will.
    std::optional<double> noticeSecondsLeft() const;

    Probe currentProbe() const;
    /// Exactly what the map panel shows.
    View currentView() const;
    void restore(const View& view);

    Host& host;
    Painter& painter;
    Preferences preferences;
    /// Valid while there is a document; its map only if there is one.
    Scene scene;
    Selection selection;
    std::optional<Notice> notice;

    bool playing = false;
    double speed = 1;
    bool parallax = false;
    Tool tool = Tool::Select;
    Tab tab = Tab::Findings;
    ProbeState probe;
    /// The ruler's ends.
    std::optional<std::pair<Vec2, Vec2>> ruler;
    /// The last that was dragged for a screenshot.
    std::optional<Rect> region;
    /// What the Animation and Tileset panels show.
    std::shared_ptr<const Clip> clip;
    std::optional<Item> clipOwner;
    std::size_t tileset = 0;
    /// The uses of a tile, if they are being shown.
    std::shared_ptr<const Marks> uses;
    bool marksChanges = true;
    /// Where the before and after swipe divides the map, from 0 to 1.
    std::optional<double> swipe;

    /// Where the map panel is in the window, and the map point under the pointer.
    Rect canvasArea;
    std::optional<Vec2> pointer;

private:
    struct Flight {
        Camera from, to;
        double progress = 0;
    };

    void adopt(Document document);
    void follow(const Item& item);

    std::optional<Document> document_;
    std::optional<Comparison> comparison_;
    std::unique_ptr<Renderer> renderer_, earlierRenderer_;
    std::uint64_t revision_ = 0;
    Camera camera_;
    std::optional<Flight> flight_;
    /// The camera fits the map until the user moves it, so that it follows the window's size.
    bool fitted_ = true;
    bool waiting_ = false;
};

} // namespace tilescope
