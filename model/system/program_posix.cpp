#include "model/base/error.hpp"
#include "model/system/disk.hpp"
#include "model/system/platform.hpp"
#include "model/system/program.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <thread>
#include <utility>

namespace tilescope::platform {

namespace {

class Descriptor {
public:
    Descriptor() = default;
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { reset(); }

    int get() const { return number_; }
    void reset(int number = -1) {
        if (const int old = std::exchange(number_, number); old >= 0)
            close(old);
    }

private:
    int number_ = -1;
};

/// Repeats a system call that a signal has interrupted.
auto uninterrupted(const auto& call) {
    auto result = call();
    while (result < 0 && errno == EINTR)
        result = call();
    return result;
}

[[noreturn]] void failToStart(const std::string& program, int cause) {
    throw Error(fmt::format("{} cannot be started: {}", program, std::generic_category().message(cause)));
}

/// `actions` may be null.
pid_t start(std::vector<std::string> arguments, const posix_spawn_file_actions_t* actions) {
    std::vector<char*> words(arguments.size() + 1);
    std::ranges::transform(arguments, words.begin(), [](std::string& argument) { return argument.data(); });
    pid_t child = 0;
    if (const int cause = posix_spawnp(&child, words.front(), actions, nullptr, words.data(), environ); cause != 0)
        failToStart(arguments.front(), cause);
    return child;
}

} // namespace

void launch(std::vector<std::string> arguments) {
    const pid_t child = start(std::move(arguments), nullptr);
    std::thread([child] { waitpid(child, nullptr, 0); }).detach(); // else it lingers once it has ended
}

struct Program::Handles {
    pid_t child = 0;
    /// Its input and its output. Unlike a pipe, a socket can be written to without a signal once the other end is gone.
    Descriptor socket;
    /// A file, which cannot fill up and stall the program as a pipe that nobody reads would.
    disk::Stream errors{std::tmpfile()};
};

Program::Program(std::vector<std::string> arguments) : handles_(std::make_unique<Handles>()) {
    std::array<int, 2> ends{};
    if (!handles_->errors || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        failToStart(arguments.front(), errno);
    Descriptor theirs;
    theirs.reset(ends[0]);
    handles_->socket.reset(ends[1]);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    const std::unique_ptr<posix_spawn_file_actions_t, int (*)(posix_spawn_file_actions_t*)> release(
        &actions, posix_spawn_file_actions_destroy);
    posix_spawn_file_actions_adddup2(&actions, theirs.get(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, theirs.get(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(handles_->errors.get()), STDERR_FILENO);

    handles_->child = start(std::move(arguments), &actions);
}

Program::~Program() {
    if (handles_)
        finish();
}

bool Program::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t sent =
            uninterrupted([&] { return send(handles_->socket.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL); });
        if (sent < 0)
            return false;
        bytes.remove_prefix(sent);
    }
    return true;
}

std::size_t Program::read(std::span<char> buffer) {
    return std::max<ssize_t>(
        uninterrupted([&] { return recv(handles_->socket.get(), buffer.data(), buffer.size(), 0); }), 0);
}

Program::Ending Program::finish() {
    const std::unique_ptr<Handles> handles = std::move(handles_);
    handles->socket.reset();
    int status = -1;
    uninterrupted([&] { return waitpid(handles->child, &status, 0); });
    std::string complaint(longestComplaint, '\0');
    complaint.resize(std::max<ssize_t>(pread(fileno(handles->errors.get()), complaint.data(), complaint.size(), 0), 0));
    return {status == 0, complaint};
}

} // namespace tilescope::platform
