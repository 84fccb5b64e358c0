#include "actors/cluster/deliveries.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "actors/cluster/fellowship.hpp"
#include "net/gateway/link.hpp"

namespace orrery::actors {
namespace {

/// The parts of a delivery's blobs that some recipients use, end to end.
class UsedBytes {
 public:
  explicit UsedBytes(const std::vector<net::Recipient>& recipients) {
    std::vector<net::Slice> slices;
    for (const net::Recipient& recipient : recipients) {
      slices.insert(slices.end(), recipient.slices.begin(), recipient.slices.end());
    }
    std::ranges::sort(slices, {}, start_of);
    for (const net::Slice& slice : slices) {
      net::Slice* last = runs_.empty() ? nullptr : &runs_.back().slice;
      if (last != nullptr && last->blob == slice.blob && slice.offset <= last->offset + last->size) {
        last->size = std::max(last->size, slice.offset + slice.size - last->offset);
      } else {
        runs_.push_back({slice, size()});
      }
    }
  }

  void write(ByteWriter& out, const net::Delivery& delivery) const {
    out.varlong(size());
    for (const auto& [slice, place] : runs_) {
      out.raw(ByteSpan(*delivery.blobs[slice.blob]).subspan(slice.offset, slice.size));
    }
  }

  std::uint32_t place_of(const net::Slice& slice) const {
    const auto start = [](const Run& run) { return start_of(run.slice); };
    const Run& run = *std::prev(std::ranges::upper_bound(runs_, start_of(slice), {}, start));
    return run.place + slice.offset - run.slice.offset;
  }

 private:
  struct Run {
    net::Slice slice;
    std::uint32_t place = 0;
  };

  static std::pair<std::uint32_t, std::uint32_t> start_of(const net::Slice& slice) {
    return {slice.blob, slice.offset};
  }
  std::uint32_t size() const { return runs_.empty() ? 0 : runs_.back().place + runs_.back().slice.size; }

  std::vector<Run> runs_;
};

void write_name(ByteWriter& out, const std::string& name) {
  out.varlong(name.size());
  out.raw(bytes_of(name));
}

std::uint32_t read_count(ByteReader& in) {
  return static_cast<std::uint32_t>(in.varint());
}

std::string read_name(ByteReader& in) {
  const ByteSpan name = in.raw(read_count(in));
  return {name.begin(), name.end()};
}

net::Recipient read_recipient(ByteReader& in, std::size_t blob_bytes) {
  net::Recipient recipient{.connection = in.get<ConnectionId>(), .visit = in.get<std::uint32_t>()};
  recipient.number = in.get<std::uint32_t>();
  recipient.farewell = in.get<bool>();
  recipient.chunk_batch = in.get<bool>();
  if (in.get<bool>()) {
    recipient.entrance = net::Entrance{read_name(in), read_name(in), in.get<bool>(), in.get<GameMode>()};
    if (static_cast<std::size_t>(recipient.entrance->mode) >= names_of(GameMode{}).size()) {
      throw MalformedData("a delivery names an unknown game mode");
    }
  }
  for (std::uint32_t left = read_count(in); left > 0; --left) {
    const net::Slice slice{0, read_count(in), read_count(in)};
    if (std::size_t{slice.offset} + slice.size > blob_bytes) {
      throw MalformedData("a slice lies outside its delivery");
    }
    recipient.slices.push_back(slice);
  }
  return recipient;
}

/// A node at which someone enters is told of everyone in the world. The others are told of those who enter.
void add_casts(const Addressees& addressees, const std::set<ConnectionId>& entering,
               std::map<NodeId, net::Delivery>& shares) {
  std::map<NodeId, bool> has_entrant;
  for (const auto& [connection, addressee] : addressees) {
    has_entrant[net::node_of(connection)] |= entering.contains(connection);
  }
  for (const auto& [node, needs_all] : has_entrant) {
    for (const auto& [connection, addressee] : addressees) {
      if (needs_all || entering.contains(connection)) {
        shares[node].cast.emplace_back(connection, addressee.player);
      }
    }
  }
}

std::map<NodeId, net::Delivery> split_by_node(Addressees& addressees, std::vector<net::Recipient> recipients) {
  std::map<NodeId, net::Delivery> shares;
  std::set<ConnectionId> entering;
  for (net::Recipient& recipient : recipients) {
    Addressee& addressee = addressees[recipient.connection];
    if (recipient.entrance) {
      addressee = {recipient.entrance->player};
      entering.insert(recipient.connection);
    }
    recipient.number = ++addressee.number;
    if (recipient.farewell) {
      addressees.erase(recipient.connection);
    }
    shares[net::node_of(recipient.connection)].recipients.push_back(std::move(recipient));
  }
  if (!entering.empty()) {
    add_casts(addressees, entering, shares);
  }
  return shares;
}

}  // namespace

Bytes encode_delivery(const net::Delivery& delivery) {
  const UsedBytes used(delivery.recipients);
  Bytes bytes;
  ByteWriter out(bytes);
  used.write(out, delivery);
  out.varlong(delivery.cast.size());
  for (const auto& [connection, player] : delivery.cast) {
    out.put<ConnectionId>(connection);
    out.put<std::uint64_t>(player.uuid.high);
    out.put<std::uint64_t>(player.uuid.low);
    write_name(out, player.name);
  }
  for (const net::Recipient& recipient : delivery.recipients) {
    out.put<ConnectionId>(recipient.connection);
    out.put<std::uint32_t>(recipient.visit);
    out.put<std::uint32_t>(recipient.number);
    out.put<bool>(recipient.farewell);
    out.put<bool>(recipient.chunk_batch);
    out.put<bool>(recipient.entrance.has_value());
    if (const auto& entrance = recipient.entrance) {
      write_name(out, entrance->world);
      write_name(out, entrance->dimension_type);
      out.put<bool>(entrance->flat);
      out.put<GameMode>(entrance->mode);
    }
    out.varlong(recipient.slices.size());
    for (const net::Slice& slice : recipient.slices) {
      out.varlong(used.place_of(slice));
      out.varlong(slice.size);
    }
  }
  return bytes;
}

net::Delivery decode_delivery(ByteSpan bytes) {
  ByteReader in(bytes);
  const ByteSpan blob = in.raw(read_count(in));
  net::Delivery delivery{{std::make_shared<const Bytes>(blob.begin(), blob.end())}};
  for (std::uint32_t left = read_count(in); left > 0; --left) {
    const auto connection = in.get<ConnectionId>();
    delivery.cast.emplace_back(connection,
                               net::Persona{{in.get<std::uint64_t>(), in.get<std::uint64_t>()}, read_name(in)});
  }
  while (in.remaining() > 0) {
    delivery.recipients.push_back(read_recipient(in, blob.size()));
  }
  return delivery;
}

void deliver_anywhere(const Staff& staff, Addressees& addressees, net::Delivery delivery) {
  if (staff.cluster == nullptr) {
    if (!delivery.recipients.empty()) {
      staff.gateway.deliver(std::move(delivery));
    }
    return;
  }
  for (auto& [node, share] : split_by_node(addressees, std::move(delivery.recipients))) {
    share.blobs = delivery.blobs;
    if (node == staff.node()) {
      staff.gateway.deliver(std::move(share));
    } else {
      staff.cluster->mesh.send(node, Channel::delivery, encode_delivery(share));
    }
  }
}

}  // namespace orrery::actors
