#include "app/system/new_file.hpp"

#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include <fcntl.h>
#include <unistd.h>

namespace orrery::app {

NewFile::NewFile(std::string path)
    : path_(std::move(path)),
      partial_(path_ + std::string(partial_mark) + "XXXXXX"),
      file_(mkostemp(partial_.data(), O_CLOEXEC)) {
  check(static_cast<bool>(file_));
}

NewFile::~NewFile() {
  if (file_) {
    unlink(partial_.c_str());
  }
}

bool NewFile::check(bool succeeded) {
  if (!succeeded) {
    failure_ = last_system_error("cannot write " + path_);
  }
  return succeeded;
}

bool NewFile::write(std::string_view bytes) {
  return !failure_ && check(write_all(file_.get(), bytes));
}

std::optional<Error> NewFile::finish() {
  if (!failure_ && check(fsync(file_.get()) == 0) && check(std::rename(partial_.c_str(), path_.c_str()) == 0)) {
    file_ = Descriptor();
    const Descriptor folder(open(std::filesystem::absolute(path_).parent_path().c_str(), O_RDONLY | O_CLOEXEC));
    // Some file systems cannot sync a folder, and the file is whole either way.
    fsync(folder.get());
  }
  return failure_;
}

std::optional<Error> write_new_file(const std::string& path, std::string_view bytes) {
  NewFile file(path);
  file.write(bytes);
  return file.finish();
}

}  // namespace orrery::app
