#include "app/backups/backup_file.hpp"

#include <algorithm>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <xxhash.h>

#include "app/system/new_file.hpp"
#include "worlds/format/save_reader.hpp"
#include "worlds/format/utf8.hpp"

namespace orrery::app {
namespace {

constexpr std::string_view backup_mark = "OrreryBackup\n";
constexpr std::uint16_t backup_version = 1;
constexpr std::size_t write_block_bytes = 256 << 10;

class BackupWriter {
 public:
  explicit BackupWriter(const std::string& path) : file_(path) {
    XXH3_64bits_reset(hash_.get());
    out_.raw(bytes_of(backup_mark));
    out_.put<std::uint16_t>(backup_version);
    out_.put<UnixTime>(facts_.taken);
  }

  /// Throws StorageError, which ends the scan.
  void add(std::string_view key, ByteSpan value) {
    for (const ByteSpan part : {bytes_of(key), value}) {
      out_.put<std::uint32_t>(static_cast<std::uint32_t>(part.size()));
      out_.raw(part);
    }
    ++facts_.records;
    if (block_.size() >= write_block_bytes && !flush()) {
      throw StorageError(file_.finish().value().message);
    }
  }

  Result<BackupFacts> finish() {
    flush();
    out_.put<std::uint64_t>(XXH3_64bits_digest(hash_.get()));
    flush();
    const auto error = file_.finish();
    return error ? Result<BackupFacts>(*error) : facts_;
  }

 private:
  bool flush() {
    XXH3_64bits_update(hash_.get(), block_.data(), block_.size());
    facts_.bytes += block_.size();
    const bool written = file_.write(text_of(block_));
    block_.clear();
    return written;
  }

  NewFile file_;
  BackupFacts facts_{unix_now()};
  Bytes block_;
  ByteWriter out_{block_};
  std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> hash_{XXH3_createState(), XXH3_freeState};
};

struct BackedUpRecord {
  std::string_view key;
  ByteSpan value;
};

BackedUpRecord take_record(ByteReader& in) {
  const std::string_view key = text_of(in.raw(in.get<std::uint32_t>()));
  return {key, in.raw(in.get<std::uint32_t>())};
}

/// The file is mapped, so all that it keeps in memory is where each record starts.
class BackupStore final : public Storage {
 public:
  BackupStore(void* start, std::size_t size) : start_(start), file_(static_cast<const std::uint8_t*>(start), size) {}
  BackupStore(const BackupStore&) = delete;
  BackupStore& operator=(const BackupStore&) = delete;
  ~BackupStore() override { munmap(start_, file_.size()); }

  /// Throws MalformedData.
  BackupFacts examine() {
    if (!text_of(file_).starts_with(backup_mark)) {
      throw MalformedData("it is not a backup of Orrery's");
    }
    const ByteSpan body = file_.first(file_.size() - sizeof(std::uint64_t));
    ByteReader in(body);
    in.raw(backup_mark.size());
    if (in.get<std::uint16_t>() != backup_version) {
      throw MalformedData("it is from a later version of Orrery");
    }
    if (ByteReader(file_.subspan(body.size())).get<std::uint64_t>() != XXH3_64bits(body.data(), body.size())) {
      throw MalformedData("it is cut short or damaged");
    }
    const auto taken = in.get<UnixTime>();
    for (std::string_view last_key; in.remaining() > 0;) {
      starts_.push_back(body.size() - in.remaining());
      const std::string_view key = take_record(in).key;
      if (key <= std::exchange(last_key, key) || !is_plain_ascii(key)) {
        throw MalformedData("its keys are not those of a store");
      }
    }
    return {taken, starts_.size(), file_.size()};
  }

  std::optional<Bytes> read(std::string_view key) override {
    const auto found = first_from(key);
    if (found == starts_.end() || record_at(*found).key != key) {
      return std::nullopt;
    }
    const ByteSpan value = record_at(*found).value;
    return Bytes(value.begin(), value.end());
  }

  void scan(std::string_view prefix, const std::function<void(std::string_view, ByteSpan)>& visit) override {
    for (auto next = first_from(prefix); next != starts_.end() && record_at(*next).key.starts_with(prefix); ++next) {
      const auto [key, value] = record_at(*next);
      visit(key, value);
    }
  }

  void commit(const Batch& /*batch*/) override { throw StorageError("a backup cannot be changed"); }

 private:
  BackedUpRecord record_at(std::size_t start) const {
    ByteReader in(file_.subspan(start));
    return take_record(in);
  }

  std::vector<std::size_t>::const_iterator first_from(std::string_view key) const {
    return std::partition_point(starts_.begin(), starts_.end(),
                                [&](std::size_t start) { return record_at(start).key < key; });
  }

  void* start_;
  ByteSpan file_;
  std::vector<std::size_t> starts_;
};

}  // namespace

Result<BackupFacts> write_backup(Storage& view, const std::string& path, const std::function<bool()>& go_on) try {
  require_no_unfinished_restore(view);
  BackupWriter writer(path);
  view.scan("", [&](std::string_view key, ByteSpan value) {
    if (go_on && !go_on()) {
      throw StorageError("it was called off");
    }
    writer.add(key, value);
  });
  return writer.finish();
} catch (const std::runtime_error& error) {
  return Error{error.what()};
}

Result<Backup> open_backup(const std::string& path) try {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  struct stat status{};
  if (!file || fstat(file.get(), &status) != 0) {
    return last_system_error("cannot read " + path);
  }
  if (!S_ISREG(status.st_mode) || status.st_size == 0) {
    throw MalformedData("it is empty, or not a file");
  }
  void* start = mmap(nullptr, status.st_size, PROT_READ, MAP_PRIVATE, file.get(), 0);
  if (start == MAP_FAILED) {
    return last_system_error("cannot read " + path);
  }
  auto store = std::make_unique<BackupStore>(start, status.st_size);
  const BackupFacts facts = store->examine();
  return Backup{facts, std::move(store)};
} catch (const MalformedData& error) {
  return Error{fmt::format("{} cannot be used: {}", path, error.what())};
}

std::string backup_name(std::string_view prefix, UnixTime time) {
  std::string stamp = utc_text(time);
  std::erase_if(stamp, [](char sign) { return sign == '-' || sign == ':'; });
  return fmt::format("{}{}-{}.backup", prefix, stamp.substr(0, 8), stamp.substr(9, 6));
}

}  // namespace orrery::app
