#include "runtime/storage/postgres/values.hpp"

#include <libpq-fe.h>

namespace orrery::postgres {

void Array::add(ByteSpan element) {
  ByteWriter out(elements_);
  out.put<std::int32_t>(static_cast<std::int32_t>(element.size()));
  out.raw(element);
  ++size_;
}

Parameter Array::parameter() const {
  constexpr std::int32_t dimensions = 1;
  constexpr std::int32_t has_nulls = 0;
  constexpr std::int32_t first_index = 1;
  Bytes whole;
  ByteWriter out(whole);
  for (const std::int32_t field :
       {dimensions, has_nulls, static_cast<std::int32_t>(type_), static_cast<std::int32_t>(size_), first_index}) {
    out.put<std::int32_t>(field);
  }
  out.raw(elements_);
  return Parameter(std::move(whole));
}

bool Row::has(int column) const {
  return PQgetisnull(result_, index_, column) == 0;
}

ByteSpan Row::bytes(int column) const {
  return bytes_of(
      {PQgetvalue(result_, index_, column), static_cast<std::size_t>(PQgetlength(result_, index_, column))});
}

}  // namespace orrery::postgres
