#pragma once

#include <map>

#include "worlds/commands/select.hpp"

namespace orrery::commands {

/// A text, and what each of its selectors has found.
struct TemplateText {
  Text text;
  std::map<std::string, std::vector<Target>> found;
};

Job<TemplateText> look_up(Context& context, Text text);
/// With names and scores in the place of its selectors and score parts. The holder `*` means `reader`, if there is one.
Job<Text> fill_in(Context& context, const TemplateText& text, const Target* reader);
/// Both steps, with the source as the reader.
Job<Text> resolve(Context& context, Text text);

}  // namespace orrery::commands
