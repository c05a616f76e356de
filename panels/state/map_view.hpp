#pragma once

#include "panels/state/open_document.hpp"
#include "viewer/canvas/camera.hpp"
#include "viewer/scene/annotation.hpp"

namespace tilescope {

/// Which map is shown, how, and from where.
class MapView {
public:
    explicit MapView(const OpenDocument& document) : document_(document) {}

    /// Starts on the document's first map, as its file has it.
    void start(const Presentation& presentation);
    /// Goes on after a reload, with the camera where it is. Without a `counterpart` of the scene, the map is gone.
    void resume(const std::optional<Scene>& counterpart);
    /// Within a world that is shown, the camera flies to the map.
    void showMap(std::size_t map);
    /// Makes another map of the shown world the current one, and leaves the picture as it is.
    void enter(std::size_t map);
    /// Goes along with a character into another map, at the same zoom. Into one that adjoins, it shows the world.
    void follow(Place feet);
    /// Goes to the map at that depth of the world which is nearest to the middle of the view.
    void showDepth(int depth);
    /// Flies out to the whole world, or back to the map.
    void showWorld(bool shown);
    /// Changes whenever another map comes up, which leaves positions on the last one meaningless.
    std::uint64_t visit() const { return visit_; }
    void show(Overlay overlay) { scene.presentation.overlays.set(overlay, true); }
    void fireBurst(std::size_t node);

    const Camera& camera() const { return camera_; }
    /// Ends any flight, and returns the camera for the user to move.
    Camera& steer();
    void flyTo(std::size_t map, const Rect& area);
    void fit();
    /// Whether the camera is still where `fit` put it.
    bool isFitted() const { return fitted_; }
    /// Moves the camera as little as keeps a box near the middle of the canvas.
    void keepInSight(const Rect& box);
    /// The map panel tells the size of its canvas in every frame.
    void setCanvasSize(Size size);
    /// Moves a flight on by this much real time.
    void advance(double seconds);
    bool isFlying() const { return flight_.has_value(); }

    /// Exactly what the map panel shows.
    View currentView() const;
    /// Takes a view of a map. Throws `Error` if the project lacks that map.
    void restore(const View& view);

    /// Valid while there is a document; its map only if there is one.
    Scene scene;
    bool parallax = false;
    /// What the character and the search draw over the map, in the window and in screenshots.
    Annotations annotations;
    /// Where the map panel is in the window, and the map point under the pointer.
    Rect canvasArea;
    std::optional<Vec2> pointer;

private:
    struct Flight {
        Camera from, to;
        double progress = 0;
    };

    void switchTo(std::size_t map);
    /// The camera that fits what is shown.
    Camera fitting(Scene shown) const;

    const OpenDocument& document_;
    Camera camera_;
    std::optional<Flight> flight_;
    /// The camera fits the map until the user moves it, so that it follows the window's size.
    bool fitted_ = true;
    std::uint64_t visit_ = 0;
};

} // namespace tilescope
