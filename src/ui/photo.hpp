// A player's own picture.
#pragma once

#include <string_view>

#include "ui/sdl.hpp"

namespace fruitdrop::ui {

class PhotoError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Returns the middle square of a PNG or JPEG, upright and opaque, at most `most_side` pixels across. Throws
/// a PhotoError for the player to read. A picture above 128 megapixels is refused undecoded.
Surface read_photo(std::string_view bytes, int most_side);

/// Scales a square from read_photo() to `side` pixels across.
Surface resized(const Surface& square, int side);

}  // namespace fruitdrop::ui
