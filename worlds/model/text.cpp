#include "worlds/model/text.hpp"

#include "worlds/model/nbt.hpp"

namespace orrery {
namespace {

template <class T>
bool same_member(const T& left, const T& right) {
  return left == right;
}

template <class T>
bool same_member(const std::shared_ptr<const T>& left, const std::shared_ptr<const T>& right) {
  return left == right || (left && right && *left == *right);
}

template <HasFields T>
bool same_members(const T& left, const T& right) {
  return left.with_fields([&](const auto&... ours) {
    return right.with_fields([&](const auto&... theirs) { return (same_member(ours, theirs) && ...); });
  });
}

Text with_click(Text text, std::string action, std::string field, std::string value) {
  nbt::Compound click;
  click.set("action", {std::move(action)});
  click.set(std::move(field), {std::move(value)});
  TextDetails details = details_of(text);
  details.click = std::make_shared<const nbt::Compound>(std::move(click));
  return with_details(std::move(text), std::move(details));
}

}  // namespace

bool Text::operator==(const Text& other) const {
  return same_members(*this, other);
}

bool TextDetails::operator==(const TextDetails& other) const {
  return same_members(*this, other);
}

const TextDetails& details_of(const Text& text) {
  static const TextDetails blank;
  return text.details ? *text.details : blank;
}

Text with_details(Text text, TextDetails details) {
  text.details = details == TextDetails{} ? nullptr : std::make_shared<const TextDetails>(std::move(details));
  return text;
}

Text with_hover(Text text, Text shown) {
  TextDetails details = details_of(text);
  details.hover_text = std::move(shown);
  details.hover_subject = nullptr;
  return with_details(std::move(text), std::move(details));
}

Text with_suggestion(Text text, std::string line) {
  return with_click(std::move(text), "suggest_command", "command", std::move(line));
}

Text with_copy(Text text, std::string value) {
  return with_click(std::move(text), "copy_to_clipboard", "value", std::move(value));
}

}  // namespace orrery
