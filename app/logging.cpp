#include "app/logging.hpp"

#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/spdlog.h>

#include "app/system/spool.hpp"

namespace orrery::app {
namespace {

/// With the current file, logs take at most 40 MiB.
constexpr std::size_t file_bytes = 10 << 20;
constexpr std::size_t older_files = 3;

class SpoolSink : public spdlog::sinks::base_sink<std::mutex> {
 public:
  explicit SpoolSink(Spool& spool) : spool_(spool) { set_pattern("[%Y-%m-%d %H:%M:%S.%e] [%l] %v"); }

 private:
  void sink_it_(const spdlog::details::log_msg& message) override {
    spdlog::memory_buf_t line;
    formatter_->format(message, line);
    spool_.offer({line.data(), line.size()});
  }
  void flush_() override {}

  Spool& spool_;
};

/// Takes lines that are already formatted.
class LogFile {
 public:
  explicit LogFile(std::string path) : path_(std::move(path)) { open(); }

  void operator()(const std::string& lines) {
    try {
      if (!sink_) {
        open();
      }
      sink_->log({"", spdlog::level::info, lines});
      sink_->flush();
    } catch (const spdlog::spdlog_ex&) {
      // The disk is full, perhaps. The screen still has these lines, and later ones try again.
      sink_.reset();
    }
  }

 private:
  void open() {
    sink_ = std::make_shared<spdlog::sinks::rotating_file_sink_st>(path_, file_bytes, older_files);
    sink_->set_formatter(std::make_unique<spdlog::pattern_formatter>("%v", spdlog::pattern_time_type::local, ""));
  }

  std::string path_;
  spdlog::sink_ptr sink_;
};

}  // namespace

Logging::Logging(Spool& screen, LogLevel level)
    : screen_(screen),
      logger_(std::make_shared<spdlog::logger>("orrery", std::make_shared<SpoolSink>(screen))),
      replaced_(spdlog::default_logger()) {
  static_assert(static_cast<int>(LogLevel::error) == spdlog::level::err);
  logger_->set_level(static_cast<spdlog::level::level_enum>(level));
  spdlog::set_default_logger(logger_);
}

Logging::~Logging() {
  spdlog::set_default_logger(replaced_);
}

std::optional<Error> Logging::add_file(const std::string& data_folder) {
  try {
    file_ = std::make_unique<Spool>(LogFile(data_folder + "/logs/orrery.log"));
  } catch (const spdlog::spdlog_ex& error) {
    return Error{fmt::format("cannot write the log: {}", error.what())};
  }
  logger_->sinks().push_back(std::make_shared<SpoolSink>(*file_));
  return std::nullopt;
}

void Logging::announce(const std::string& line) const {
  spdlog::logger("", logger_->sinks().begin(), logger_->sinks().end()).info(line);
}

void Logging::record(const std::string& line) const {
  if (logger_->should_log(spdlog::level::info)) {
    spdlog::logger("", logger_->sinks().begin() + 1, logger_->sinks().end()).info(line);
  }
}

void Logging::finish() {
  logger_->set_level(spdlog::level::off);
  if (file_) {
    file_->drain();
  }
  screen_.drain();
}

}  // namespace orrery::app
