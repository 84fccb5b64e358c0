#pragma once

#include <atomic>

#include "runtime/faults/disk_fault.hpp"
#include "runtime/storage/storage.hpp"

namespace orrery {

/// Passes everything on to a real store, until the `fault disk` command makes its commits fail.
class FaultyDisk : public Storage {
 public:
  explicit FaultyDisk(Storage& real) : real_(real) {}

  void set_fault(DiskFault fault) { fault_ = fault; }

  std::optional<Bytes> read(std::string_view key) override { return real_.read(key); }

  void scan(std::string_view prefix, const std::function<void(std::string_view, ByteSpan)>& visit) override {
    real_.scan(prefix, visit);
  }

  void scan_keys(std::string_view prefix, const std::function<void(std::string_view)>& visit) override {
    real_.scan_keys(prefix, visit);
  }

  void commit(const Batch& batch) override {
    fail_if_told();
    real_.commit(batch);
  }

  void transact(const Claims& claims, const std::function<Batch(Storage&)>& prepare) override {
    fail_if_told();
    real_.transact(claims, prepare);
  }

 private:
  void fail_if_told() const {
    if (const DiskFault fault = fault_; fault != DiskFault::none) {
      throw StorageError(fault == DiskFault::full ? "the disk is full (injected fault)"
                                                  : "disk I/O error (injected fault)");
    }
  }

  Storage& real_;
  std::atomic<DiskFault> fault_ = DiskFault::none;
};

}  // namespace orrery
