// Reads and writes the values of C++ by their type. The JSON itself, and the nodes, are the business of C's driver.
#pragma once
#include <format>
#include <string>
#include <type_traits>
#include <vector>

extern "C" {
#include "values.h"
}

#pragma GCC visibility push(default)
namespace lc_driver {

template <class T> concept ListPointer = requires(T node) { node->next; };
template <class T> concept TreePointer = requires(T node) { node->left; };

template <class T> T read() {
    T value{};
    if constexpr (std::is_same_v<T, int>) lc_read_int(&value);
    else if constexpr (std::is_same_v<T, long long>) lc_read_long(&value);
    else if constexpr (std::is_same_v<T, double>) lc_read_double(&value);
    else if constexpr (std::is_same_v<T, bool>) lc_read_bool(&value);
    else if constexpr (std::is_same_v<T, char>) lc_read_char(&value);
    else if constexpr (ListPointer<T>) lc_read_list_node(&value);
    else if constexpr (TreePointer<T>) lc_read_tree_node(&value);
    else if constexpr (std::is_same_v<T, std::string>) {
        int length;
        const char *text = lc_read_text(&length);
        value = std::string(text, length);
    } else {
        // The sanitizer sees a step past the end only if there is no spare room. So items gather here first.
        static T items;
        for (lc_enter(); lc_more();) items.push_back(read<typename T::value_type>());
        value = T(std::make_move_iterator(items.begin()), std::make_move_iterator(items.end()));
        items.clear();
    }
    return value;
}

template <class T> void write(const T &value) {
    void *variable = const_cast<T *>(&value);
    if constexpr (std::is_same_v<T, int>) lc_write_int(variable);
    else if constexpr (std::is_same_v<T, long long>) lc_write_long(variable);
    else if constexpr (std::is_same_v<T, double>) lc_write_double(variable);
    else if constexpr (std::is_same_v<T, bool>) lc_write_bool(variable);
    else if constexpr (std::is_same_v<T, char>) lc_write_char(variable);
    else if constexpr (ListPointer<T>) lc_write_list_node(variable);
    else if constexpr (TreePointer<T>) lc_write_tree_node(variable);
    else if constexpr (std::is_same_v<T, std::string>) lc_write_text(value.data(), value.size());
    else {
        lc_open();
        for (const auto &item : value) write<typename T::value_type>(item);
        lc_close();
    }
}

using Row = std::vector<int>;
using Rows = std::vector<Row>;

// Ends the run if the solution broke a rule of the problem.
inline void require(bool condition, const char *complaint) {
    if (!condition) lc_fail(complaint);
}

// The usual types are compiled once, into the host.
#ifndef LC_INSTANCE
#define LC_INSTANCE extern template
#endif
#define LC_CODEC(T) LC_INSTANCE T read<T>(); LC_INSTANCE void write<T>(const T &);
#define LC_CODECS(T) LC_CODEC(T) LC_CODEC(std::vector<T>) LC_CODEC(std::vector<std::vector<T>>)
LC_CODECS(int) LC_CODECS(long long) LC_CODECS(double) LC_CODECS(bool) LC_CODECS(char) LC_CODECS(std::string)

}  // namespace lc_driver

// Without this, Clang instantiates their virtual functions again for every solution, after any precompiled header.
#if _GLIBCXX_RELEASE == 14
LC_INSTANCE class std::__format::_Seq_sink<std::string>;
LC_INSTANCE class std::__format::_Seq_sink<std::wstring>;
#endif
#pragma GCC visibility pop
