// The sizes that screens share. A size that only one layout needs is named where it is used.
#pragma once

namespace fruitdrop::ui {

/// A length is `tight` units in the smallest window, and grows to `roomy` in the usual one.
struct Length {
    double tight = 0;
    double roomy = 0;
};

/// A control's height also grows in a window that is tall and narrow, where a finger is likely to press it.
struct Height {
    double tight = 0;
    double roomy = 0;
};

inline constexpr Length kCaptionText{13, 15};
inline constexpr Length kSmallText{14, 16};
inline constexpr Length kNoteText{15, 17};
inline constexpr Length kBodyText{16, 19};
inline constexpr Length kLabelText{17, 19};
inline constexpr Length kLeadText{18, 22};
inline constexpr Length kHeadingText{20, 24};
inline constexpr Length kTitleText{30, 38};
inline constexpr Length kCaptionLine{17, 20};

inline constexpr Length kHairline{1, 1};
inline constexpr Length kTinyGap{3, 3};
inline constexpr Length kSmallGap{6, 6};
inline constexpr Length kGap{8, 8};
inline constexpr Length kWideGap{14, 14};
inline constexpr Length kCellGap{5, 8};

inline constexpr Length kCardRadius{14, 22};
inline constexpr Length kRim{2, 3};
inline constexpr Length kCardSides{12, 24};
inline constexpr Length kCardEnds{8, 16};
inline constexpr Length kBarHeight{6, 10};
inline constexpr Height kRowHeight{42, 54};
inline constexpr Height kTabHeight{38, 50};
inline constexpr Height kMainButtonHeight{44, 58};

}  // namespace fruitdrop::ui
