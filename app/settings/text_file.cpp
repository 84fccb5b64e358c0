#include "app/settings/text_file.hpp"

#include <iconv.h>

#include "app/settings/toml_file.hpp"
#include "worlds/format/utf8.hpp"

namespace orrery::app {

Result<std::string> read_typed_file(const std::string& path, std::size_t largest_bytes) {
  auto bytes = read_text(path, largest_bytes);
  if (!bytes) {
    return bytes;
  }
  if (constexpr std::string_view mark = "\xEF\xBB\xBF"; bytes->starts_with(mark)) {
    bytes->erase(0, mark.size());
  }
  if (utf16_length(*bytes)) {
    return bytes;
  }
  const bool is_utf16 = bytes->starts_with("\xFF\xFE") || bytes->starts_with("\xFE\xFF");
  std::string text(2 * bytes->size(), '\0');
  char* from = bytes->data();
  char* to = text.data();
  std::size_t unread = bytes->size();
  std::size_t room = text.size();
  iconv_t converter = iconv_open("UTF-8", is_utf16 ? "UTF-16" : "ISO-8859-1");
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  if (unread != 0) {
    return Error{path + " is not text"};
  }
  text.resize(text.size() - room);
  return text;
}

}  // namespace orrery::app
