#pragma once

#include <cstdlib>

#include "base/asset_files.hpp"
#include "base/language.hpp"

namespace fruitdrop::test {

/// Makes the system's language seem to be `code` for as long as the object lives.
class InLanguage {
public:
    explicit InLanguage(const std::string& code) { set(code); }
    ~InLanguage() { set("en"); }
    InLanguage(const InLanguage&) = delete;
    InLanguage& operator=(const InLanguage&) = delete;

private:
    static void set(const std::string& code) {
#ifdef _WIN32
        _putenv_s("LANGUAGE", code.c_str());
#else
        setenv("LC_ALL", code.c_str(), 1);
        unsetenv("LANGUAGE");
#endif
        use_system_language(asset_folder() / "locale");
    }
};

}  // namespace fruitdrop::test
