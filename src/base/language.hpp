#pragma once

#include <libintl.h>

#include <filesystem>

#include "base/platform.hpp"

namespace fruitdrop {

/// Makes tr() follow the user's language. Numbers keep their plain form, which scripts depend on.
inline void use_system_language(const std::filesystem::path& catalogues) {
    set_up_language("fruitdrop", catalogues);
    bind_textdomain_codeset("fruitdrop", "UTF-8");
    textdomain("fruitdrop");
}

}  // namespace fruitdrop
