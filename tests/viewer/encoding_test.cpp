#include "tests/support/levels.hpp"
#include "tests/viewer/rendering.hpp"
#include "viewer/output/deflate.hpp"
#include "viewer/output/frame_times.hpp"
#include "viewer/output/recorder.hpp"

#include <isa-l/igzip_lib.h>

#include <bit>
#include <cstring>

namespace tilescope::test {
namespace {

TEST(FrameTimes, FramesThatAreLongEnoughStayAsTheyAre) {
    EXPECT_THAT(timeFrames(std::array{100.0, 20.0, 150.0}, gifDelays),
                ElementsAre(TimedFrame{0, 100}, TimedFrame{1, 20}, TimedFrame{2, 150}));
    EXPECT_THAT(timeFrames(std::array{1.0}, gifDelays), ElementsAre(TimedFrame{0, 20}));
}

TEST(FrameTimes, ShortFramesAreDroppedAndTheTimeIsKept) {
    Random random;
    for (int round = 0; round < 200; ++round) {
        const DelayRule& rule = round % 2 == 0 ? gifDelays : apngDelays;
        std::vector<double> durations(random.whole(30, 200), 1000.0 / random.whole(20, 100));
        durations.back() = random.real(0.1, 30);
        std::vector<double> starts{0};
        for (const double duration : durations)
            starts.push_back(starts.back() + duration);
        double now = 0;
        for (const TimedFrame& timed : timeFrames(durations, rule)) {
            EXPECT_GE(timed.delayMs, rule.shortestMs);
            EXPECT_THAT(now, testing::AllOf(testing::Ge(starts[timed.frame] - rule.tickMs),
                                            testing::Le(starts[timed.frame + 1])));
            now += timed.delayMs;
        }
        EXPECT_NEAR(now, starts.back(), rule.tickMs);
    }
}

TEST_F(Rendering, ARecorderCountsOnlyTheFramesThatItWrites) {
    const TemporaryFolder folder;
    Renderer renderer(painter, levelOf({"#"}).load());
    Recorder recorder(painter, filmView(renderer, {}, {.durationMs = 200, .framesPerSecond = 100}), folder / "a.gif");
    std::size_t written = 1;
    while (recorder.advance())
        ++written;
    EXPECT_EQ(written, 10U) << "a frame of a GIF lasts 20 ms or more";
    EXPECT_EQ(recorder.frameCount(), written);
}

TEST(Deflate, TheBytesDoNotDependOnWhereTheStreamLies) {
    std::vector<isal_zstream> streams(2);
    // These are the bytes that ISA-L would take from the first stream's address for those at position 2.
    const auto fromAddress = static_cast<std::uint32_t>(std::bit_cast<std::uintptr_t>(streams.data()) >> 16);
    Random random;
    std::vector<std::uint8_t> bytes(4000);
    std::ranges::generate(bytes, [&] { return static_cast<std::uint8_t>(random.whole(0, 15)); });
    std::memcpy(&bytes[2], &fromAddress, sizeof fromAddress);
    std::copy_n(&bytes[2], 40, &bytes[100]);
    EXPECT_TRUE(deflatePart(bytes, streams[0]) == deflatePart(bytes, streams[1]));
}

} // namespace
} // namespace tilescope::test
