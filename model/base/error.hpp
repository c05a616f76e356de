#pragma once

#include <stdexcept>

namespace tilescope {

/// Work that cannot go on. The message is one line for the user, and names the file or option and the cause.
/// Defects inside a project are findings instead.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// One file is past a limit; the rest of the project can still be read.
class LimitError : public Error {
public:
    using Error::Error;
};

/// The whole input cannot be used. Deliberately no `Error`, which readers turn into a finding about one file.
class InputUnusable : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace tilescope
