#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace tilescope::platform {

/// Another program, which is started with no shell and spoken to through its standard streams.
/// Each system has a program_*.cpp.
class Program {
public:
    /// It is sought as by `launch`. Throws `Error` with the cause.
    explicit Program(std::vector<std::string> arguments);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    /// Closes its streams, and waits for it to end.
    ~Program();

    /// Returns false if it no longer reads.
    bool write(std::string_view bytes);
    /// Waits for output. Returns how much of `buffer` was filled; 0 at the end.
    std::size_t read(std::span<char> buffer);

    struct Ending {
        bool succeeded = false;
        /// The start of what it wrote to its standard error.
        std::string complaint;
    };
    /// As the destructor. Nothing else may be called after it.
    Ending finish();

private:
    static constexpr std::size_t longestComplaint = 4096;

    struct Handles;
    std::unique_ptr<Handles> handles_;
};

} // namespace tilescope::platform
