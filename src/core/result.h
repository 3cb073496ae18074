// A value, or the sentence that says why there is none. The wasm build has no exceptions.
#pragma once

#include <string>
#include <utility>

namespace core {

struct Error {
  std::string message;
};

template <typename T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Error error) : error_(std::move(error)), failed_(true) {}

  explicit operator bool() const { return !failed_; }
  T& operator*() { return value_; }
  const T& operator*() const { return value_; }
  T* operator->() { return &value_; }
  const T* operator->() const { return &value_; }
  [[nodiscard]] const Error& error() const { return error_; }

 private:
  T value_{};
  Error error_;
  bool failed_ = false;
};

struct Done {};
using Status = Result<Done>;

}  // namespace core
