#pragma once

#include <filesystem>
#include <vector>

#include "app/system/descriptor.hpp"
#include "runtime/base/bytes.hpp"
#include "worlds/model/nbt.hpp"

// The files of the game's worlds. A failure of the system is a std::runtime_error that names the file and the cause.
namespace orrery::app::moving {

using Path = std::filesystem::path;

class InputFile {
 public:
  /// What does not exist reads as empty.
  explicit InputFile(Path path);
  /// Fewer bytes where the file ends.
  Bytes read(std::size_t offset, std::size_t size) const;
  /// Whether a Java program holds the file's lock.
  bool is_locked() const;

 private:
  Path path_;
  Descriptor file_;
  std::size_t size_ = 0;
};

class OutputFile {
 public:
  /// Makes the folders above it too.
  explicit OutputFile(Path path);
  void write(std::size_t offset, ByteSpan bytes) const;

 private:
  Path path_;
  Descriptor file_;
};

/// Throws MalformedData if it is missing, or larger than a chunk may be.
Bytes read_whole_file(const Path& path);
/// Such as level.dat. Throws MalformedData.
nbt::Compound read_tree_file(const Path& path);
void write_tree_file(const Path& path, const nbt::Compound& tree);

/// In order of name. None if there is no such folder.
std::vector<Path> entries_of(const Path& folder);
bool lies_within(const Path& inner, const Path& outer);
/// Once all that is in it is durable.
void rename_durably(const Path& from, const Path& to);

}  // namespace orrery::app::moving
