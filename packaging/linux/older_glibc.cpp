// The C++ library that the tarball links in calls arc4random, which glibc has only from 2.36. With this one
// in its place, the tarball runs on 2.35 too.
#include <unistd.h>

#include <cstdint>
#include <cstdlib>

extern "C" std::uint32_t arc4random() noexcept {
    std::uint32_t value = 0;
    if (getentropy(&value, sizeof value) != 0) std::abort();
    return value;
}
