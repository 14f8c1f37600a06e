// Package leetcode holds the nodes that every solution sees. LeetCode dot-imports its own too, so a solution can
// neither declare these names again nor give them methods.
package leetcode

import (
	"strconv"
	"strings"
)

const mostShown = 100

type ListNode struct {
	Val  int
	Next *ListNode
}

type TreeNode struct {
	Val   int
	Left  *TreeNode
	Right *TreeNode
}

func (head *ListNode) String() string {
	return shown("ListNode", head, func(node *ListNode) (int, []*ListNode) { return node.Val, []*ListNode{node.Next} })
}

func (root *TreeNode) String() string {
	parts := func(node *TreeNode) (int, []*TreeNode) { return node.Val, []*TreeNode{node.Left, node.Right} }
	return shown("TreeNode", root, parts)
}

// shown returns how a node prints: the first values that its links lead through, in level order.
func shown[Node any](name string, first *Node, parts func(*Node) (int, []*Node)) string {
	nodes, values := []*Node{first}, []string{}
	for len(values) < len(nodes) && len(values) <= mostShown {
		text := "null"
		if node := nodes[len(values)]; node != nil {
			value, links := parts(node)
			text, nodes = strconv.Itoa(value), append(nodes, links...)
		}
		values = append(values, text)
	}
	if len(values) < len(nodes) {
		values[mostShown] = "..."
	}
	for len(values) > 0 && values[len(values)-1] == "null" {
		values = values[:len(values)-1]
	}
	return name + "[" + strings.Join(values, ",") + "]"
}
