// A vector that never allocates, for anything that changes during play.
#pragma once

#include <algorithm>
#include <array>

namespace core {

template <typename T, int Capacity>
class FixedVector {
 public:
  // False, and nothing added, when full.
  bool push(const T& item) {
    if (full()) return false;
    items_[size_++] = item;
    return true;
  }
  void pop() { --size_; }
  void clear() { size_ = 0; }
  void removeAt(int index) {
    std::move(begin() + index + 1, end(), begin() + index);
    --size_;
  }
  template <typename Predicate>
  void removeIf(Predicate predicate) {
    size_ = static_cast<int>(std::remove_if(begin(), end(), predicate) - begin());
  }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool full() const { return size_ == Capacity; }
  [[nodiscard]] int room() const { return Capacity - size_; }
  [[nodiscard]] bool contains(const T& item) const { return std::find(begin(), end(), item) != end(); }
  T& operator[](int index) { return items_[index]; }
  const T& operator[](int index) const { return items_[index]; }
  T& back() { return items_[size_ - 1]; }
  [[nodiscard]] const T& back() const { return items_[size_ - 1]; }
  T* begin() { return items_.data(); }
  T* end() { return items_.data() + size_; }
  [[nodiscard]] const T* begin() const { return items_.data(); }
  [[nodiscard]] const T* end() const { return items_.data() + size_; }

 private:
  std::array<T, Capacity> items_{};
  int size_ = 0;
};

}  // namespace core
