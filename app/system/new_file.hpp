#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/system/descriptor.hpp"

namespace orrery::app {

/// A file that only its owner can read, and that gets its name once it is whole and durable. Until then it is
/// `NAME.partial-XXXXXX`, which the destructor removes.
class NewFile {
 public:
  static constexpr std::string_view partial_mark = ".partial-";

  explicit NewFile(std::string path);
  NewFile(const NewFile&) = delete;
  NewFile& operator=(const NewFile&) = delete;
  ~NewFile();

  /// False once anything has failed; `finish` gives the cause.
  bool write(std::string_view bytes);
  /// Takes the place of any file of that name.
  std::optional<Error> finish();

 private:
  bool check(bool succeeded);

  std::string path_;
  std::string partial_;
  Descriptor file_;
  std::optional<Error> failure_;
};

std::optional<Error> write_new_file(const std::string& path, std::string_view bytes);

}  // namespace orrery::app
