#include "solver/problem.hpp"

#include <algorithm>
#include <bit>

static_assert(std::endian::native == std::endian::little, "columns are packed into words lowest first");

namespace fruitdrop::solver {
namespace {

constexpr int kWordBits = 64;

#ifdef FRUITDROP_HAS_AVX
bool has_avx2() {
    return static_cast<bool>(__builtin_cpu_supports("avx2")) &&
           static_cast<bool>(__builtin_cpu_supports("bmi2"));
}

bool has_avx512() {
    return has_avx2() && static_cast<bool>(__builtin_cpu_supports("avx512vl")) &&
           static_cast<bool>(__builtin_cpu_supports("avx512bw")) &&
           static_cast<bool>(__builtin_cpu_supports("avx512dq")) &&
           static_cast<bool>(__builtin_cpu_supports("avx512vnni")) &&
           static_cast<bool>(__builtin_cpu_supports("avx512vpopcntdq"));
}
#endif

const Kernels& kernels_on([[maybe_unused]] Path path) {
#ifdef FRUITDROP_HAS_AVX
    if (path == Path::Fastest && has_avx512()) {
        static const Kernels avx512 = avx512_kernels();
        return avx512;
    }
    if (path != Path::Portable && has_avx2()) {
        static const Kernels avx2 = avx2_kernels();
        return avx2;
    }
#endif
    static const Kernels portable = portable_kernels();
    return portable;
}

/// Returns the kernel's number for each kind: the kept one first, then the others that are present.
KindCounts renumber(const KindCounts& counts, Kind kept) {
    KindCounts numbers{};
    int used = 0;
    if (kept != kEmpty) numbers.at(kept) = ++used;
    for (Kind kind = 1; kind <= kMostKinds; ++kind) {
        if (kind != kept && counts.at(kind) > 0) numbers.at(kind) = ++used;
    }
    return numbers;
}

}  // namespace

const Kernel& kernel_for(const Board& board, Path path) {
    const int kinds = std::ranges::max(renumber(board.counts(), kEmpty));
    return *std::ranges::find_if(kernels_on(path), [&](const Kernel& kernel) {
        return board.width() <= kernel.columns && board.height() <= kernel.rows && kinds < 1 << kernel.planes;
    });
}

int node_cost(const Board& board) {
    const Kernel& kernel = kernel_for(board, Path::Portable);
    const Kernel& smallest = kernels_on(Path::Portable).front();
    return kernel.rows * kernel.columns * kernel.planes /
           (smallest.rows * smallest.columns * smallest.planes);
}

Problem::Problem(const Board& board, const Rules& rules, bool packs_rows, Kind kept, Path path)
    : kernel_(kernel_for(board, path)),
      fruit_count_(board.fruit_count()),
      mirrored_width_(rules.closing_side == Side::Right ? board.width() : 0) {
    const KindCounts counts = board.counts();
    if (kept != kEmpty && counts.at(kept) == 0) kept = kEmpty;
    if (kept != kEmpty) kept_count_ = counts.at(kept);
    for (int count = 0; count <= fruit_count_; ++count) {
        points_.push_back(count >= static_cast<int>(kSmallestGroup) ? rules.points(count) : 0);
        penalty_.push_back(count > 0 ? rules.penalty(count) : 0);
    }
    const KindCounts numbers = renumber(counts, kept);
    setup_ = {std::ranges::max(numbers), packs_rows, rules.clear_bonus, points_.data(), penalty_.data()};

    const int plane_bits = kernel_.rows * kernel_.columns;
    root_.resize(kNodeWords + static_cast<std::size_t>(kernel_.planes * plane_bits / kWordBits));
    put_node({.layer = static_cast<std::uint16_t>(layer_of(fruit_count_, kept != kEmpty))}, root_.data());
    for (int bit = 0; bit < kernel_.planes * plane_bits; ++bit) {
        const int number = numbers.at(board.at(cell_of(bit % plane_bits)));
        const auto is_set = static_cast<Word>((number >> (bit / plane_bits)) & 1);
        root_[kNodeWords + static_cast<std::size_t>(bit / kWordBits)] |= is_set << (bit % kWordBits);
    }
}

Cell Problem::cell_of(int kernel_cell) const {
    const int column = kernel_cell / kernel_.rows;
    return {mirrored_width_ > 0 ? mirrored_width_ - 1 - column : column, kernel_cell % kernel_.rows};
}

int Problem::kernel_cell_of(Cell cell) const {
    return (mirrored_width_ > 0 ? mirrored_width_ - 1 - cell.x : cell.x) * kernel_.rows + cell.y;
}

}  // namespace fruitdrop::solver
