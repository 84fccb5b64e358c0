#include "app/moving/files.hpp"

#include <algorithm>

#include <fcntl.h>
#include <unistd.h>

#include "worlds/anvil/packing.hpp"

namespace orrery::app::moving {
namespace {

[[noreturn]] void throw_last_error(const char* verb, const Path& path) {
  throw std::runtime_error(last_system_error(std::string("cannot ") + verb + ' ' + path.string()).message);
}

void sync_file_system(const Path& folder) {
  if (const Descriptor held(open(folder.c_str(), O_RDONLY | O_CLOEXEC)); !held || syncfs(held.get()) != 0) {
    throw_last_error("write", folder);
  }
}

}  // namespace

InputFile::InputFile(Path path) : path_(std::move(path)) {
  if (std::filesystem::is_regular_file(path_)) {
    size_ = std::filesystem::file_size(path_);
    file_ = Descriptor(open(path_.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file_) {
      throw_last_error("read", path_);
    }
  }
}

Bytes InputFile::read(std::size_t offset, std::size_t size) const {
  Bytes bytes(std::min(size, size_ - std::min(offset, size_)));
  for (std::size_t done = 0; done < bytes.size();) {
    const ssize_t count = pread(file_.get(), &bytes[done], bytes.size() - done, static_cast<off_t>(offset + done));
    if (count < 0) {
      throw_last_error("read", path_);
    }
    done += count;
    bytes.resize(count == 0 ? done : bytes.size());
  }
  return bytes;
}

bool InputFile::is_locked() const {
  struct flock whole{.l_type = F_RDLCK, .l_whence = SEEK_SET};
  return file_ && fcntl(file_.get(), F_OFD_GETLK, &whole) == 0 && whole.l_type != F_UNLCK;
}

OutputFile::OutputFile(Path path) : path_(std::move(path)) {
  constexpr mode_t as_umask_allows = 0666;
  std::filesystem::create_directories(path_.parent_path());
  file_ = Descriptor(open(path_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, as_umask_allows));
  if (!file_) {
    throw_last_error("write", path_);
  }
}

void OutputFile::write(std::size_t offset, ByteSpan bytes) const {
  if (lseek(file_.get(), static_cast<off_t>(offset), SEEK_SET) < 0 || !write_all(file_.get(), text_of(bytes))) {
    throw_last_error("write", path_);
  }
}

Bytes read_whole_file(const Path& path) {
  if (!std::filesystem::is_regular_file(path)) {
    throw MalformedData(path.filename().string() + " is missing");
  }
  if (std::filesystem::file_size(path) > anvil::max_unpacked_bytes) {
    throw MalformedData("the file has more than " + std::to_string(anvil::max_unpacked_bytes) + " bytes");
  }
  return InputFile(path).read(0, anvil::max_unpacked_bytes);
}

nbt::Compound read_tree_file(const Path& path) {
  const Bytes bytes = read_whole_file(path);
  // Editors may save it without its compression.
  return anvil::unpack_tree(bytes,
                            text_of(bytes).starts_with('\x1f') ? anvil::Compression::gzip : anvil::Compression::none);
}

void write_tree_file(const Path& path, const nbt::Compound& tree) {
  OutputFile(path).write(0, anvil::pack_tree(tree, anvil::Compression::gzip));
}

std::vector<Path> entries_of(const Path& folder) {
  std::vector<Path> entries;
  if (std::filesystem::is_directory(folder)) {
    entries.assign(std::filesystem::directory_iterator(folder), {});
  }
  std::ranges::sort(entries);
  return entries;
}

bool lies_within(const Path& inner, const Path& outer) {
  const auto whole = [](const Path& path) { return (weakly_canonical(absolute(path)) / "").string(); };
  return whole(inner).starts_with(whole(outer));
}

void rename_durably(const Path& from, const Path& to) {
  sync_file_system(from);
  std::filesystem::rename(from, to);
  sync_file_system(to);
}

}  // namespace orrery::app::moving
