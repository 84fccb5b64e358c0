#pragma once

#include "runtime/base/random.hpp"

namespace orrery {

/// One of the choices, each as likely as its member `weight` says. Null if none has any.
template <class Choices>
auto pick_by_weight(const Choices& choices, Random& random) -> decltype(&*choices.begin()) {
  int total = 0;
  for (const auto& choice : choices) {
    total += choice.weight;
  }
  int left = random.below(total);
  for (const auto& choice : choices) {
    left -= choice.weight;
    if (left < 0) {
      return &choice;
    }
  }
  return nullptr;
}

}  // namespace orrery
