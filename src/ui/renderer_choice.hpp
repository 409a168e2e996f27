#pragma once

namespace fruitdrop::ui {

/// Auto chooses the GPU where there is one, and otherwise the software renderer.
enum class RendererChoice { Auto, Software, Gpu };

}  // namespace fruitdrop::ui
