#pragma once

#include <stdexcept>
#include <string>

#include "base/strings.hpp"
#include "base/translate.hpp"

namespace fruitdrop {

/// An InputError refuses input. Its message names the cause, for the player to read.
class InputError : public std::runtime_error {
public:
    explicit InputError(const std::string& cause) : std::runtime_error(cause) {}
    InputError(int line, const std::string& cause) : std::runtime_error(tr("line {}: {}", line, cause)) {}
};

/// Runs `read`, and starts the message of any refusal with `place`: a file's name, a flag or a line.
template <typename Read>
auto with_error_context(const std::string& place, Read read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw InputError(cut_short(place, 300) + ": " + error.what());
    }
}

template <typename Read>
auto on_line(int line, Read read) {
    return with_error_context(tr("line {}", line), read);
}

}  // namespace fruitdrop
