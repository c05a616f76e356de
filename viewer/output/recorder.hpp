#pragma once

#include "model/files/output_file.hpp"
#include "viewer/output/film.hpp"
#include "viewer/output/frame_times.hpp"
#include "viewer/output/gif.hpp"

namespace tilescope {

enum class RecordingFormat { Gif, Apng };
/// By the file's name; nothing for one of a still picture.
std::optional<RecordingFormat> recordingFormatOf(const std::filesystem::path& file);

/// Writes a film a frame at a time, in memory that does not grow with its length. One that is destroyed before its end
/// leaves nothing behind. Every member throws `Error`.
class Recorder {
public:
    /// The file's name must give a format.
    Recorder(Painter& painter, Film film, const std::filesystem::path& file);

    /// Writes the next frame. Returns false once the file is whole.
    bool advance();
    /// Fewer than the film has, if some are too short for the format.
    std::size_t frameCount() const { return frames_.size(); }
    double fraction() const { return static_cast<double>(next_) / static_cast<double>(frames_.size()); }

private:
    Painter& painter_;
    Film film_;
    std::vector<TimedFrame> frames_;
    OutputFile file_;
    /// One of the two.
    std::optional<GifWriter> gif_;
    std::optional<PngWriter> apng_;
    std::size_t next_ = 0;
};

} // namespace tilescope
