#include "store/page_file.hpp"

#include <array>
#include <bit>

namespace fruitdrop::store {
namespace {

constexpr std::size_t kFileHeader = 100;

/// Cuts from the front of `bytes`. Every reader here throws std::out_of_range if there are too few.
std::string_view take(std::string_view& bytes, std::size_t count) {
    const std::string_view front = bytes.substr(0, count);
    bytes = bytes.substr(count);
    return front;
}

std::uint64_t take_varint(std::string_view& bytes) {
    std::uint64_t value = 0;
    for (int place = 1;; ++place) {
        const auto byte = static_cast<std::uint8_t>(take(bytes, 1).front());
        if (place == 9) return value << 8U | byte;
        value = value << 7U | (byte & 0x7fU);
        if (byte < 0x80U) return value;
    }
}

/// A size past what std::size_t holds becomes the largest that it does, which no file is long enough for.
std::size_t take_size(std::string_view& bytes) {
    return static_cast<std::size_t>(std::min<std::uint64_t>(take_varint(bytes), SIZE_MAX));
}

std::uint32_t number_at(std::string_view bytes, std::size_t offset, std::size_t length = 4) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < length; ++i)
        value = value << 8U | static_cast<std::uint8_t>(bytes.at(offset + i));
    return value;
}

/// The schema has only integers and text, so anything else is damage.
Value take_value(std::string_view& bytes, std::size_t type) {
    constexpr std::array<std::size_t, 7> kIntegerSizes{0, 1, 2, 3, 4, 6, 8};
    if (type == 0) return {};
    if (type == 8 || type == 9) return static_cast<std::int64_t>(type - 8);
    if (type >= 13 && type % 2 == 1) {
        const std::string_view text = take(bytes, (type - 13) / 2);
        if (text.find('\0') != std::string::npos || text.find('\xff') != std::string::npos)
            throw std::out_of_range("wiped text");
        return std::string(text);
    }
    const std::string_view digits = take(bytes, kIntegerSizes.at(type));
    std::int64_t value = static_cast<std::uint8_t>(digits.front()) < 0x80U ? 0 : -1;
    for (const char digit : digits) value = value * 256 + static_cast<std::uint8_t>(digit);
    return value;
}

Record decode_row(std::string_view payload) {
    std::string_view rest = payload;
    std::string_view types = take(payload, take_size(rest));
    take_varint(types);
    Record row;
    while (!types.empty()) row.push_back(take_value(payload, take_size(types)));
    if (row.empty() || !payload.empty()) throw std::out_of_range("a row of the wrong size");
    return row;
}

/// What is past the end of the file reads as zeros.
std::string next_bytes(std::ifstream& file, std::size_t count) {
    std::string bytes(count, '\0');
    file.read(bytes.data(), static_cast<std::streamsize>(count));
    return bytes;
}

}  // namespace

PageFile::PageFile(const std::filesystem::path& path) : file_(path, std::ios::binary) {
    const std::string header = next_bytes(file_, kFileHeader);
    const std::size_t stated = number_at(header, 16, 2) == 1 ? 65536 : number_at(header, 16, 2);
    if (header.starts_with("SQLite") && stated >= 512 && std::has_single_bit(stated)) page_size_ = stated;
    last_ = static_cast<PageNumber>((std::filesystem::file_size(path) + page_size_ - 1) / page_size_);
    read_log(std::ifstream(std::filesystem::path(path) += "-wal", std::ios::binary));
}

void PageFile::read_log(std::ifstream log) {
    const std::string salt = next_bytes(log, 32).substr(16, 8);
    std::map<PageNumber, std::string> uncommitted;
    while (true) {
        const std::string frame = next_bytes(log, 24);
        uncommitted[number_at(frame, 0)] = next_bytes(log, page_size_);
        // Frames with another salt are left over from before the log last started again.
        if (!log || frame.substr(8, 8) != salt) break;
        if (number_at(frame, 4) == 0) continue;
        for (auto& [number, bytes] : uncommitted) logged_[number] = std::move(bytes);
        uncommitted.clear();
    }
}

std::string PageFile::bytes_of(PageNumber number) {
    if (const auto newer = logged_.find(number); newer != logged_.end()) return newer->second;
    file_.clear();
    file_.seekg(static_cast<std::streamoff>((number - 1) * page_size_));
    return next_bytes(file_, page_size_);
}

/// A long row keeps its start in the cell, and the rest on a chain of other pages.
std::string PageFile::read_payload(std::string_view cell, std::size_t size, bool has_row_ids) {
    const std::size_t most = has_row_ids ? page_size_ - 35 : (page_size_ - 12) * 64 / 255 - 23;
    if (size <= most) return std::string(take(cell, size));
    if (size / page_size_ > last_ + logged_.size()) throw std::out_of_range("a row longer than the file");
    const std::size_t least = (page_size_ - 12) * 32 / 255 - 23;
    const std::size_t even = least + (size - least) % (page_size_ - 4);
    std::string payload(take(cell, even <= most ? even : least));
    for (PageNumber next = number_at(cell, 0); payload.size() < size;) {
        if (next == 0) throw std::out_of_range("a broken chain");
        const std::string more = bytes_of(next);
        payload.append(more, 4, size - payload.size());
        next = number_at(more, 0);
    }
    return payload;
}

Page PageFile::read(PageNumber number) {
    enum Type : std::uint32_t { KeyBranch = 2, RowIdBranch = 5, KeyLeaf = 10, RowIdLeaf = 13 };
    const std::string bytes = bytes_of(number);
    const std::size_t header = number == 1 ? kFileHeader : 0;
    const std::uint32_t type = number_at(bytes, header, 1);
    const bool is_branch = type == KeyBranch || type == RowIdBranch;
    Page page;
    if (!is_branch && type != KeyLeaf && type != RowIdLeaf) return page;
    if (is_branch) page.children.push_back(number_at(bytes, header + 8));

    const auto read_cell = [&](std::string_view cell) {
        if (is_branch) page.children.push_back(number_at(take(cell, 4), 0));
        if (type == RowIdBranch) return;
        const std::size_t size = take_size(cell);
        const auto row_id = static_cast<std::int64_t>(type == RowIdLeaf ? take_varint(cell) : 0);
        Record row = decode_row(read_payload(cell, size, type == RowIdLeaf));
        // Every table has its key first. An integer key is stored as the row's id, with NULL in its place.
        if (type == RowIdLeaf && row.front() == Value()) row.front() = row_id;
        // A table without row ids has text for its key, so any other entry here belongs to an index.
        if (type == RowIdLeaf || std::holds_alternative<std::string>(row.front()))
            page.rows.push_back(std::move(row));
    };
    const std::size_t cells = std::min<std::size_t>(number_at(bytes, header + 3, 2), page_size_ / 4);
    for (std::size_t i = 0; i < cells; ++i) {
        try {
            read_cell(
                std::string_view(bytes).substr(number_at(bytes, header + (is_branch ? 12 : 8) + 2 * i, 2)));
        } catch (const std::out_of_range&) {
            // The other cells may still be whole.
        }
    }
    return page;
}

std::set<PageNumber> PageFile::pages_in_use() {
    std::set<PageNumber> pages;
    for (PageNumber number = 1; number <= last_; ++number) pages.insert(number);
    for (const auto& [number, bytes] : logged_) pages.insert(number);
    const std::string first = bytes_of(1);
    if (!first.starts_with("SQLite")) return pages;
    for (PageNumber next = number_at(first, 32); pages.erase(next) > 0;) {
        const std::string list = bytes_of(next);
        const std::size_t count = number_at(list, 4);
        if (count > page_size_ / 4 - 2) break;
        for (std::size_t i = 0; i < count; ++i) pages.erase(number_at(list, 8 + 4 * i));
        next = number_at(list, 0);
    }
    return pages;
}

}  // namespace fruitdrop::store
