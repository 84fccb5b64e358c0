#include "app/saved_view.hpp"

#include <boost/algorithm/string/trim.hpp>
#include <unistd.h>

#include "app/console/control_socket.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::app {

Result<std::unique_ptr<Storage>> view_after_saving(const StoreLocation& location) {
  if (const auto saved = send_command(location.data_folder, "save-all flush"); saved && !saved->succeeded) {
    write_all(STDOUT_FILENO, "The server could not save, so this is its last good save: " +
                                 printable(boost::trim_copy(saved->text)) + '\n');
  }
  return view_store(location);
}

}  // namespace orrery::app
