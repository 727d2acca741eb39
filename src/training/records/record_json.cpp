#include "training/records/record_json.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "training/records/calendar.h"
#include "training/records/record_check.h"
#include "training/records/record_fields.h"

namespace wardsim {
namespace {

constexpr int kDeepestNesting = 20;
constexpr std::size_t kMostValues = 5'000'000;
/// Bounds far beyond any session, within which no sum or conversion overflows.
constexpr double kLargestNumber = 1e12;
constexpr std::uint64_t kLargestCount = 1'000'000;

template <class T>
constexpr bool kIsOptional = false;
template <class T>
constexpr bool kIsOptional<std::optional<T>> = true;
template <class T>
constexpr bool kIsVector = false;
template <class T>
constexpr bool kIsVector<std::vector<T>> = true;

template <class T>
nlohmann::json encoded(const T& value) {
  if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
    return value;
  } else if constexpr (std::is_enum_v<T>) {
    assert(static_cast<std::size_t>(value) < stored::words_for(value).size());
    return stored::words_for(value)[static_cast<std::size_t>(value)];
  } else if constexpr (std::is_same_v<T, Moments>) {
    return value.text();
  } else if constexpr (std::is_same_v<T, std::chrono::sys_seconds>) {
    return utc_text(value);
  } else if constexpr (kIsOptional<T>) {
    return value ? encoded(*value) : nlohmann::json();
  } else if constexpr (kIsVector<T>) {
    nlohmann::json list = nlohmann::json::array();
    for (const auto& element : value) list.push_back(encoded(element));
    return list;
  } else {
    nlohmann::json object;
    auto field = [&](std::string_view key, const auto& member) { object[key] = encoded(member); };
    stored::fields(field, value);
    return object;
  }
}

/// One value of the JSON, and its key for messages.
class Decoder {
 public:
  Decoder(const nlohmann::json& json, std::string_view key) : json_(&json), key_(key) {}

  void operator()(std::string_view key, auto& member) const {
    expect(json_->is_object(), "an object");
    if (const auto found = json_->find(key); found != json_->end()) Decoder(*found, key).read(member);
  }

  template <class T>
  void read(T& value) const {
    if constexpr (std::is_enum_v<T>) {
      value = choice<T>(text());
    } else if constexpr (std::is_floating_point_v<T>) {
      expect(json_->is_number() && std::abs(json_->get<double>()) <= kLargestNumber, "a number");
      value = json_->get<T>();
    } else if constexpr (std::is_integral_v<T>) {
      expect(json_->is_number_integer() && (sizeof(T) == 8 || json_->get<std::uint64_t>() <= kLargestCount),
             "a count");
      value = json_->get<T>();
    } else {
      stored::fields(*this, value);
    }
  }
  template <class T>
  void read(std::optional<T>& value) const {
    if (!json_->is_null()) read(value.emplace());
  }
  template <class T>
  void read(std::vector<T>& values) const {
    expect(json_->is_array(), "a list");
    for (const nlohmann::json& element : *json_) Decoder(element, key_).read(values.emplace_back());
  }
  void read(bool& value) const {
    expect(json_->is_boolean(), "true or false");
    value = json_->get<bool>();
  }
  void read(std::string& value) const { value = text(); }
  void read(Moments& moments) const {
    for (std::string_view rest = text(); !rest.empty();) {
      const std::string_view word = rest.substr(0, rest.find('+'));
      moments.add(choice<Moment>(word));
      rest.remove_prefix(std::min(word.size() + 1, rest.size()));
    }
  }
  void read(std::chrono::sys_seconds& time) const {
    const std::optional<std::chrono::sys_seconds> parsed = parse_utc(text());
    expect(parsed.has_value(), "a time such as 2025-03-01T14:05:00Z");
    time = *parsed;
  }

 private:
  void expect(bool holds, std::string_view what) const {
    if (!holds) throw MalformedRecord(fmt::format("\"{}\" is not {}", key_, what));
  }

  const std::string& text() const {
    expect(json_->is_string(), "text");
    return json_->get_ref<const std::string&>();
  }

  template <class Enum>
  Enum choice(std::string_view word) const {
    const stored::Words words = stored::words_for(Enum{});
    const auto found = std::ranges::find(words, word);
    if (found == words.end()) throw MalformedRecord(fmt::format("unknown \"{}\" {}", key_, cited(word)));
    return static_cast<Enum>(found - words.begin());
  }

  const nlohmann::json* json_;
  std::string_view key_;
};

/// Calls `field` with the name and the value of each part, in the order of RecordPart.
void record_parts(const auto& field, stored::Is<Record> auto& record) {
  std::size_t part = 0;
  const auto each = [&](auto&... values) { (field(kRecordPartNames[part++], values), ...); };
  each(record.outcome.results.observations, record.outcome.results, record.outcome.safety.finds,
       record.outcome.criteria, record.outcome.reasons, record.survey, record.outcome.details);
}

void check_json_size(std::string_view text) {
  int depth = 0;
  std::size_t values = 0;
  bool quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '\\') ++i;
    if (c == '"') quoted = !quoted;
    if (quoted) continue;
    if (c == ']' || c == '}') --depth;
    if (c != '[' && c != '{' && c != ',') continue;
    if (c != ',' && ++depth > kDeepestNesting) throw MalformedRecord("it nests too deeply");
    if (++values > kMostValues) throw MalformedRecord(fmt::format("it holds over {} values", kMostValues));
  }
}

}  // namespace

nlohmann::json head_json(const RecordHead& head) { return encoded(head); }

nlohmann::json part_json(const Record& record, RecordPart part) {
  nlohmann::json json;
  record_parts(
      [&](std::string_view name, const auto& value) {
        if (name == kRecordPartNames[static_cast<std::size_t>(part)]) json = encoded(value);
      },
      record);
  return json;
}

nlohmann::json record_json(const Record& record) {
  nlohmann::json json = head_json(record.head);
  record_parts([&](std::string_view name, const auto& value) { json[name] = encoded(value); }, record);
  return json;
}

Record record_from_json(const nlohmann::json& json) {
  Record record;
  const Decoder decoder(json, "session");
  decoder.read(record.head);
  record_parts(decoder, record);
  if (const std::optional<std::string> fault = fault_in(record)) throw MalformedRecord(*fault);
  return record;
}

nlohmann::json parse_record_text(std::string_view text) {
  check_json_size(text);
  try {
    return nlohmann::json::parse(text);
  } catch (const nlohmann::json::parse_error& error) {
    if (error.byte > text.size()) throw MalformedRecord("it is cut short");
    const std::string_view before = text.substr(0, error.byte);
    throw MalformedRecord(fmt::format("line {} is not JSON", 1 + std::ranges::count(before, '\n')));
  } catch (const nlohmann::json::out_of_range&) {
    throw MalformedRecord("a number is too large");
  }
}

std::string json_text(const nlohmann::json& json, int indent) {
  return json.dump(indent, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace wardsim
