#pragma once

namespace fruitdrop {

struct Settings {
    bool two_clicks = false;
    bool muted = false;
    bool reduced_motion = false;

    bool operator==(const Settings&) const = default;
};

}  // namespace fruitdrop
