#include "engine/attempt.hpp"

#include <limits>
#include <random>

namespace fruitdrop {

std::int64_t new_attempt_id() {
    std::random_device device;
    return std::uniform_int_distribution<std::int64_t>(1, std::numeric_limits<std::int64_t>::max())(device);
}

}  // namespace fruitdrop
