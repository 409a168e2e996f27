#include "base/language.hpp"

#include <algorithm>
#include <atomic>

#include "base/catalogue.hpp"
#include "base/files.hpp"
#include "base/platform.hpp"
#include "base/strings.hpp"
#include "base/translate.hpp"

namespace fruitdrop {
namespace {

struct Translations {
    std::filesystem::path folder;
    std::string_view system_code = kLanguages.front().code;
    std::string_view code_in_use = system_code;
    /// A catalogue is never dropped, since another thread may be reading it.
    std::map<std::string_view, Catalogue> loaded;
    /// The catalogue in use is null while the language is English.
    std::atomic<const Catalogue*> in_use = nullptr;
};

Translations& translations() {
    static Translations only;
    return only;
}

/// Takes a code such as "de", or a locale's name such as "de_AT.UTF-8".
const Language* language_named(std::string_view name) {
    const auto found =
        std::ranges::find(kLanguages, name.substr(0, name.find_first_of("_-.@")), &Language::code);
    return found != kLanguages.end() ? &*found : nullptr;
}

const Language& system_language() {
    const std::string preferred = preferred_languages();
    for (const std::string_view name : words(preferred, ":")) {
        if (name == "C" || name == "POSIX") break;
        if (const Language* language = language_named(name)) return *language;
    }
    return kLanguages.front();
}

/// Returns null for English, and for a missing or damaged catalogue, so the game plays on in English.
const Catalogue* catalogue_of(std::string_view code) {
    Translations& all = translations();
    if (code == kLanguages.front().code || all.folder.empty()) return nullptr;
    try {
        if (!all.loaded.contains(code))
            all.loaded.emplace(code, read_regular_file(all.folder / code / "LC_MESSAGES/fruitdrop.mo"));
        return &all.loaded.at(code);
    } catch (const InputError&) {
        return nullptr;
    }
}

}  // namespace

void use_system_language(const std::filesystem::path& catalogues) {
    translations().folder = catalogues;
    translations().system_code = system_language().code;
    if (translations().system_code != kLanguages.front().code) translate_system_errors();
    use_language("");
}

void use_language(std::string_view code) {
    const Language* chosen = language_named(code);
    translations().code_in_use = chosen != nullptr ? chosen->code : translations().system_code;
    translations().in_use = catalogue_of(translations().code_in_use);
}

std::string_view language_in_use() {
    return translations().code_in_use;
}

std::string_view translation_of(std::string_view one, std::string_view many, int count) {
    // Every language so far has the plural rule of English.
    const bool is_plural = count != 1;
    const std::string_view english = is_plural ? many : one;
    const Catalogue* catalogue = translations().in_use;
    return catalogue != nullptr ? catalogue->find(one, is_plural ? 1 : 0).value_or(english) : english;
}

}  // namespace fruitdrop
