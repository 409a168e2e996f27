// A player's own picture.
#pragma once

#include <string_view>

#include "ui/sdl.hpp"

namespace fruitdrop::ui {

class PhotoError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The middle square of a PNG or JPEG, upright and opaque, at most `most_side` pixels across.
/// Throws a PhotoError for the player to read. One above 128 megapixels is refused before it is decoded.
Surface read_photo(std::string_view bytes, int most_side);

/// `square` is from read_photo().
Surface resized(const Surface& square, int side);

}  // namespace fruitdrop::ui
