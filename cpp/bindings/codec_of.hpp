#pragma once

#include <array>
#include <boost/pfr/core.hpp>
#include <boost/pfr/core_name.hpp>
#include <magic_enum/magic_enum.hpp>
#include <optional>
#include <source_location>
#include <type_traits>
#include <utility>
#include <vector>

#include "bindings/composite_codecs.hpp"
#include "bindings/conversions.hpp"

namespace cutoff {

// `codec` is the constant that carries a Value.
template <class Value>
struct Carrier {
  static constexpr ValueCodec<Value> codec{};
};

template <class Value>
constexpr const Codec& codecOf() {
  return Carrier<Value>::codec;
}

// The unqualified name, cut from "… [Type = cutoff::Name]"; empty for a template's instance.
template <class Type>
consteval auto nameOf() {
  std::string_view name = std::source_location::current().function_name();
  name = name.substr(name.find("= ") + 2);
  name.remove_suffix(1);
  return name.ends_with('>') ? std::string_view() : name.substr(name.rfind(':') + 1);
}

// A copy, which keeps the rest of the function's signature out of the wasm.
template <class Type>
inline constexpr auto nameLetters = [] {
  std::array<char, nameOf<Type>().size() + 1> letters{};
  std::ranges::copy(nameOf<Type>(), letters.begin());
  return letters;
}();

template <class Member>
struct Spreading : std::false_type {
  using Carried = Member;
};

template <class Fields>
struct Spreading<Inline<Fields>> : std::true_type {
  using Carried = Fields;
};

template <class Struct, std::size_t Position>
consteval Field fieldOf() {
  using Member = Spreading<boost::pfr::tuple_element_t<Position, Struct>>;
  using Carried = Member::Carried;
  return {.name = boost::pfr::get_name<Position, Struct>(),
          .within = [](void* object) -> void* {
            return static_cast<Carried*>(&boost::pfr::get<Position>(*static_cast<Struct*>(object)));
          },
          .codec = &codecOf<Carried>(),
          .spread = Member::value};
}

template <class Struct>
  requires std::is_aggregate_v<Struct>
struct Carrier<Struct> {
  static constexpr auto fields = []<std::size_t... Positions>(std::index_sequence<Positions...>) {
    return std::array<Field, sizeof...(Positions)>{fieldOf<Struct, Positions>()...};
  }(std::make_index_sequence<boost::pfr::tuple_size_v<Struct>>());

  static constexpr CompositeCodec codec{
      ObjectShape{.name = nameLetters<Struct>.data(), .fields = fields}};
};

template <>
struct Carrier<LazyMatrix> {
  static constexpr ValueCodec<LazyMatrix> codec{};
};

template <class Item>
  requires(typedArrayName<Item> == nullptr)
struct Carrier<std::vector<Item>> {
  using List = std::vector<Item>;

  static constexpr CompositeCodec codec{ListShape{
      .item = &codecOf<Item>(),
      .size = [](void* list) { return static_cast<List*>(list)->size(); },
      .resize = [](void* list, std::size_t size) { *static_cast<List*>(list) = List(size); },
      .at = [](void* list, std::size_t index) -> void* {
        return &(*static_cast<List*>(list))[index];
      }}};
};

template <class Value>
struct Carrier<std::optional<Value>> {
  using Optional = std::optional<Value>;

  static constexpr CompositeCodec codec{OptionalShape{.value = &codecOf<Value>(),
                                                      .get = [](void* place) -> void* {
                                                        Optional& optional =
                                                            *static_cast<Optional*>(place);
                                                        return optional ? &*optional : nullptr;
                                                      },
                                                      .reset =
                                                          [](void* place, bool filled) {
                                                            Optional& optional =
                                                                *static_cast<Optional*>(place);
                                                            optional.reset();
                                                            if (filled) {
                                                              optional.emplace();
                                                            }
                                                          }}};
};

template <class Enum>
  requires std::is_enum_v<Enum>
struct Carrier<Enum> {
  static constexpr auto choices = magic_enum::enum_names<Enum>();

  static constexpr CompositeCodec codec{
      ChoiceShape{.name = nameLetters<Enum>.data(),
                  .choices = choices,
                  .get =
                      [](void* choice) {
                        return magic_enum::enum_index(*static_cast<Enum*>(choice)).value_or(0);
                      },
                  .set =
                      [](void* choice, std::size_t index) {
                        *static_cast<Enum*>(choice) = magic_enum::enum_value<Enum>(index);
                      }}};
};

}  // namespace cutoff
