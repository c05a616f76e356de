#pragma once

#include "app/system/console.hpp"
#include "app/system/progress_line.hpp"
#include "model/game/game.hpp"
#include "model/load/load.hpp"
#include "model/review/earlier.hpp"
#include "viewer/gl/offscreen_context.hpp"
#include "viewer/output/film.hpp"

#include <filesystem>

namespace tilescope {

// These show progress on a terminal.
/// Throws `Error` for a mistake in the rules too.
Game load(const std::filesystem::path& path, const SideFileChoices& sideFiles, const Console& console,
          const MapChoice& maps = nullptr);
/// The null device is an empty project: git passes that for a file that was added or deleted.
Game loadOrEmpty(const std::filesystem::path& path, const SideFileChoices& sideFiles, const Console& console);
/// As `ProjectAtCommit::load`. It says on standard error if the project was not there yet.
ProjectAtCommit loadAtCommit(const Game& present, const std::filesystem::path& path, const std::string& revision,
                             const Console& console);
void savePicture(Painter& painter, const Composition& picture, const std::filesystem::path& file,
                 const Console& console);
void saveRecording(Painter& painter, Film film, const std::filesystem::path& file, const Console& console);

/// Says on standard error if `check` would report errors. For commands that do what they can with a flawed project.
void mentionErrors(const Game& game, const std::filesystem::path& path, const Console& console);

/// Throws `Error` if writing `output` would replace a file of the project, its rules, baseline or notes, or one of
/// `otherInputs`.
void refuseToOverwrite(const std::filesystem::path& output, const Game& game, const std::filesystem::path& opened,
                       const std::vector<std::optional<std::filesystem::path>>& otherInputs = {});

/// Throws `Error` if the name promises another format than PNG.
void requirePngName(const std::filesystem::path& output);
/// Throws `Error` that tells a project with no map from one whose maps are broken.
void requireMap(const Project& project, const std::filesystem::path& path);

/// Through EGL, or else a hidden window. Throws `Error` with what to install.
std::unique_ptr<gl::Context> makePictureContext();

} // namespace tilescope
