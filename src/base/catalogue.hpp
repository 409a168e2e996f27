// Holds one language's texts, from the file that gettext's msgfmt makes. The C library's gettext() will not
// do: it translates nothing unless a locale is installed, and cannot change language while other threads run.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fruitdrop {

class Catalogue {
public:
    /// Takes the bytes of a little-endian .mo file. Throws an InputError if they are not that.
    explicit Catalogue(std::string_view bytes);

    /// Returns the translation of `text`. For a text with a count, form 0 is singular and form 1 plural.
    [[nodiscard]] std::optional<std::string_view> find(std::string_view text, std::size_t form) const;

private:
    std::map<std::string, std::vector<std::string>, std::less<>> forms_by_text_;
};

}  // namespace fruitdrop
