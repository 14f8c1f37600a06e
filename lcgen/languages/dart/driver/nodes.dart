// LeetCode's list and tree nodes.

class ListNode {
  int val;
  ListNode? next;
  ListNode([this.val = 0, this.next]);

  @override
  String toString() => _shown<ListNode>('ListNode', this, (node) => (node.val, [node.next]));
}

class TreeNode {
  int val;
  TreeNode? left;
  TreeNode? right;
  TreeNode([this.val = 0, this.left, this.right]);

  @override
  String toString() => _shown<TreeNode>('TreeNode', this, (node) => (node.val, [node.left, node.right]));
}

const _mostShown = 100;

/// Returns how a node prints: the first values that its links lead through, in level order.
String _shown<Node>(String name, Node first, (int, List<Node?>) Function(Node) parts) {
  final (nodes, values) = (<Node?>[first], <Object?>[]);
  while (values.length < nodes.length && values.length <= _mostShown) {
    final node = nodes[values.length];
    final (value, links) = node == null ? (null, <Node?>[]) : parts(node);
    values.add(value);
    nodes.addAll(links);
  }
  if (values.length < nodes.length) values.last = '...';
  while (values.last == null) values.removeLast();
  return '$name[${values.join(',')}]';
}
