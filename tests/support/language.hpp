#pragma once

#include <clocale>
#include <cstdlib>

#include "base/language.hpp"
#include "shell/art/assets.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {

/// Translates while it lives, on a machine that has no locale but C.UTF-8.
class InLanguage {
public:
#ifdef _WIN32
    explicit InLanguage(const std::string& language) {
        _putenv_s("LC_ALL", language.c_str());
        _putenv_s("LANGUAGE", language.c_str());
        use_system_language(asset_folder() / "locale");
    }
    ~InLanguage() { _putenv_s("LC_ALL", "C"); }
#else
    explicit InLanguage(const std::string& language) {
        const std::string locale = language + "_XX.UTF-8";
        std::filesystem::create_directory_symlink("/usr/lib/locale/C.utf8", locales_ / locale);
        setenv("LOCPATH", locales_.path().c_str(), 1);
        setenv("LC_ALL", locale.c_str(), 1);
        unsetenv("LANGUAGE");
        use_system_language(asset_folder() / "locale");
    }
    ~InLanguage() {
        unsetenv("LOCPATH");
        unsetenv("LC_ALL");
        std::setlocale(LC_MESSAGES, "C");
    }
#endif
    InLanguage(const InLanguage&) = delete;
    InLanguage& operator=(const InLanguage&) = delete;

private:
    TempFolder locales_;
};

}  // namespace fruitdrop::test
