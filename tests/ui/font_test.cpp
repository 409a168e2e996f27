#include "ui/font.hpp"

#include "base/asset_files.hpp"
#include "support/catch.hpp"
#include "ui/raster.hpp"

namespace fruitdrop::test {

TEST_CASE("A size or a formula goes to the next line whole") {
    constexpr int kSize = 20;
    const std::string file = read_asset("font.ttf");
    ui::Font font(file, 1000);
    for (const std::string sum : {"12 × 12", "n × (n + 5)", "(n − 2)²"}) {
        CAPTURE(sum);
        // Only the last character or so has no room on the first line.
        const ui::Extent box{font.width_of("It scores " + sum, kSize) - 5, 500};
        const auto picture_of = [&](const std::string& text) {
            return ui::to_png(font.paragraph(text, kSize, box, ui::Align::Left));
        };
        CHECK((picture_of("It scores " + sum) == picture_of("It scores\n" + sum)));
    }
}

}  // namespace fruitdrop::test
