// How `cout << node` prints a list or a tree.
#pragma once

#include "nodes.hpp"

// The first values in level order, and the address. A template, so that a solution's own operator is chosen over it.
template <class Node>
    requires std::same_as<Node, ListNode> || std::same_as<Node, TreeNode>
std::ostream &operator<<(std::ostream &out, Node *first) {
    constexpr bool is_list = std::same_as<Node, ListNode>;
    constexpr size_t most_shown = 100;
    std::vector<Node *> nodes{first};
    size_t count = 0;
    for (; count < nodes.size() && count < most_shown; count++) {
        if (!nodes[count]) continue;
        if constexpr (is_list) nodes.push_back(nodes[count]->next);
        else nodes.insert(nodes.end(), {nodes[count]->left, nodes[count]->right});
    }
    while (!nodes.empty() && !nodes.back()) nodes.pop_back();
    out << (is_list ? "ListNode[" : "TreeNode[");
    for (size_t index = 0; index < std::min(count, nodes.size()); index++)
        out << (index ? "," : "") << (nodes[index] ? std::to_string(nodes[index]->val) : "null");
    return out << (count < nodes.size() ? ",...]@" : "]@") << static_cast<void *>(first);
}
