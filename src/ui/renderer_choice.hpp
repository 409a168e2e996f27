#pragma once

namespace fruitdrop::ui {

/// Auto takes the GPU where there is one.
enum class RendererChoice { Auto, Software, Gpu };

}  // namespace fruitdrop::ui
