// Writes a deal as a short code to read aloud. Its format, in docs/developer/codes.md, may never change.
#pragma once

#include <string>
#include <string_view>

#include "fruitdrop/core/deal.hpp"

namespace fruitdrop {

std::string write_share_code(const DealOptions& options);

/// Whether `text` starts as a code of any version does.
bool looks_like_share_code(std::string_view text);

DealOptions read_share_code(std::string_view text);

}  // namespace fruitdrop
