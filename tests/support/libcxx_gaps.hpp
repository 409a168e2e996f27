// scripts/test-elsewhere puts this before every file that it compiles with libc++ 19, whose std::from_chars
// reads only whole numbers.
#pragma once

#include <charconv>
#include <cstdlib>
#include <string>

namespace std {

inline from_chars_result from_chars(const char* first, const char* last, double& value) {
    const string text(first, last);
    char* stop = nullptr;
    value = strtod(text.c_str(), &stop);
    return {first + (stop - text.c_str()), stop == text.c_str() ? errc::invalid_argument : errc{}};
}

}  // namespace std
