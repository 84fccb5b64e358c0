#include "app/hosting/icon.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include <openssl/evp.h>

#include "app/settings/toml_file.hpp"
#include "runtime/base/bytes.hpp"
#include "runtime/base/log.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::app {
namespace {

constexpr std::uint32_t icon_side = 64;
constexpr std::size_t largest_icon_file_bytes = 8 << 20;
/// The status reply is at most 32,767 characters, with the MOTD. Uncompressed, 64 by 64 pixels take 16.1 KiB.
constexpr std::size_t largest_icon_bytes = 18 << 10;
constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";
constexpr std::array<std::string_view, 5> picture_chunks{"IHDR", "PLTE", "tRNS", "IDAT", "IEND"};

/// Throws MalformedData.
std::string bare_picture(std::string_view file) {
  if (!file.starts_with(png_signature)) {
    throw MalformedData("it is not a PNG file");
  }
  std::string picture(png_signature);
  ByteReader in(bytes_of(file.substr(png_signature.size())));
  for (std::string_view kind; kind != "IEND";) {
    const std::size_t start = file.size() - in.remaining();
    const auto size = in.get<std::uint32_t>();
    kind = text_of(in.raw(4));
    ByteReader body(in.raw(size));
    in.get<std::uint32_t>();  // The checksum.
    if (start == png_signature.size() &&
        (kind != "IHDR" || body.get<std::uint32_t>() != icon_side || body.get<std::uint32_t>() != icon_side)) {
      throw MalformedData("it must be 64 by 64 pixels");
    }
    if (std::find(picture_chunks.begin(), picture_chunks.end(), kind) != picture_chunks.end()) {
      picture += file.substr(start, file.size() - in.remaining() - start);
    }
  }
  if (picture.size() > largest_icon_bytes) {
    throw MalformedData("it is too large; save it with 8 bits a channel");
  }
  return picture;
}

}  // namespace

Result<std::string> read_icon(const std::string& path) {
  const auto file = read_text(path, largest_icon_file_bytes);
  try {
    return file ? bare_picture(*file) : file;
  } catch (const MalformedData& error) {
    return Error{path + ": " + error.what()};
  }
}

std::string icon_url(const std::string& data_folder) {
  const auto path = std::filesystem::path(data_folder) / icon_file_name;
  if (std::error_code ignored; !exists(path, ignored)) {
    return "";
  }
  const auto icon = read_icon(path);
  if (!icon) {
    log::warning("The server list shows no icon: {}", printable(icon.error().message));
    return "";
  }
  Bytes digits(2 * icon->size());
  digits.resize(EVP_EncodeBlock(digits.data(), bytes_of(*icon).data(), static_cast<int>(icon->size())));
  return "data:image/png;base64," + std::string(text_of(digits));
}

}  // namespace orrery::app
