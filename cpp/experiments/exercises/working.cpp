#include "experiments/exercises/working.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace cutoff {
namespace {

constexpr double mostWhole = std::numeric_limits<std::int32_t>::max();

// Sums of short decimals become what they are on paper: 0.6 − 0.4 − 0.2 is 0.
Metric withoutBinaryError(Metric value) {
  if (!value) {
    return value;
  }
  const double onPaper = roundedTo(*value, 6);
  return std::abs(onPaper - *value) < 1e-12 ? onPaper + 0.0 : *value;
}

}  // namespace

Working::Working(Seed variant, std::span<const BlankResponse> responses, Carrying carrying)
    : random_(variant), responses_(responses), carrying_(carrying) {}

void Working::begin(const char* question) {
  const std::string_view id = questions_.emplace_back().id = question;
  answered_.clear();
  for (const BlankResponse& response : responses_) {
    if (response.question == id) {
      answered_.push_back(&response);
    }
  }
}

Metric Working::number(const char* name, Metric value, Misconceptions misconceptions) {
  return carried(record(name, BlankKind::number, value, misconceptions).answer);
}

double Working::count(const char* name, double value, Misconceptions misconceptions) {
  record(name, BlankKind::number, value, misconceptions);
  return carriedWhole(value, mostWhole);
}

std::uint32_t Working::pattern(const char* name, std::uint32_t bits,
                               Misconceptions misconceptions) {
  record(name, BlankKind::pattern, bits, misconceptions);
  return static_cast<std::uint32_t>(carriedWhole(bits, mostWhole));
}

int Working::choice(const char* name, Options options, int right, Misconceptions misconceptions) {
  record(name, BlankKind::choice, right, misconceptions).options = {options.begin(), options.end()};
  return static_cast<int>(carriedWhole(right, static_cast<double>(options.size() - 1)));
}

void Working::pick(const char* name, Options options, std::string_view right) {
  recordOptions(name, options, right);
}

void Working::interpret(Options options) {
  const std::span<const char* const> given(options);
  std::vector<const char*> shuffled;
  for (const std::int32_t position : random_.permutation(static_cast<int>(given.size()))) {
    shuffled.push_back(given[static_cast<std::size_t>(position)]);
  }
  recordOptions("meaning", shuffled, given.front());
}

Blank& Working::record(const char* name, BlankKind kind, Metric value,
                       Misconceptions misconceptions) {
  Blank& blank = questions_.back().blanks.emplace_back();
  blank.name = name;
  blank.kind = kind;
  blank.answer = withoutBinaryError(value);
  blank.mistakes.reserve(misconceptions.size());
  for (const Misconception& misconception : misconceptions) {
    if (!agrees(misconception.value, value)) {
      blank.mistakes.push_back({misconception.name, withoutBinaryError(misconception.value)});
    }
  }
  return blank;
}

void Working::recordOptions(const char* name, std::span<const char* const> options,
                            std::string_view right) {
  Blank& blank = record(name, BlankKind::choice, std::nullopt, {});
  blank.options.reserve(options.size());
  blank.mistakes.reserve(options.size());
  for (const char* option : options) {
    const auto position = static_cast<double>(blank.options.size());
    blank.options.emplace_back(option);
    if (option == right) {
      blank.answer = position;
    } else {
      blank.mistakes.push_back({option, position});
    }
  }
}

Metric Working::carried(Metric value) const {
  const auto blank = std::ssize(questions_.back().blanks) - 1;
  const auto response = std::ranges::find(answered_, blank, &BlankResponse::blank);
  const Metric given = response == answered_.end() ? std::nullopt : (*response)->value;
  if (given) {
    const bool isCarried =
        agrees(given, value) ? carrying_.digits == Carrying::Digits::asWritten : carrying_.slips;
    if (isCarried) {
      return given;
    }
  }
  if (value && carrying_.digits != Carrying::Digits::all) {
    return roundedTo(*value, tableDecimals);
  }
  return value;
}

double Working::carriedWhole(double value, double most) const {
  const double whole = carried(value).value_or(value);
  return whole >= 0 && whole <= most && whole == std::floor(whole) ? whole : value;
}

}  // namespace cutoff
