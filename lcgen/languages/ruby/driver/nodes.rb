# LeetCode's list and tree nodes, and the way from JSON to values and back. Calls no solution.

class ListNode
  attr_accessor :val, :next

  def initialize(val = 0, _next = nil)
    @val = val
    @next = _next
  end

  def to_s = Lcgen.shown(self, :next)
  alias inspect to_s
end

class TreeNode
  attr_accessor :val, :left, :right

  def initialize(val = 0, left = nil, right = nil)
    @val = val
    @left = left
    @right = right
  end

  def to_s = Lcgen.shown(self, :left, :right)
  alias inspect to_s
end

module Lcgen
  MOST_NODES = 2_000_000
  MOST_SHOWN = 100
  NO_NODE = "the result has an array where a node is due. Return linked nodes, and nil for no node."

  class << self
    # Returns the first values in level order, and the node's identity, which some solutions take for a key.
    def shown(first, *links)
      nodes = [first]
      values = []
      while values.size < nodes.size && values.size <= MOST_SHOWN
        node = nodes[values.size]
        values << (node ? node.val : "null")
        links.each { |link| nodes << node.__send__(link) } if node
      end
      values[-1] = "..." if values.size < nodes.size
      values.pop while values.last == "null"
      "#{first.class}[#{values.join(",")}]@#{first.object_id}"
    end

    # Returns the argument that `value` stands for.
    def decode(value, kind)
      return value unless kind.include?("_node")
      return value.map { |item| decode(item, kind.delete_suffix("[]")) } if kind.end_with?("[]")

      kind == "list_node" ? make_list(value) : make_tree(value)
    end

    # Returns a copy of `value` that JSON can hold.
    def encode(value, kind)
      return nil if kind == "void"

      case value
      when nil, true, false, Integer then value
      when Float then value.finite? ? value : nil
      when String then value.dup.force_encoding("UTF-8").scrub
      when ListNode then kind == "list_node" ? list_values(value) : "a ListNode"
      when TreeNode then kind == "tree_node" ? tree_values(value) : "a TreeNode"
      when Array
        raise TypeError, NO_NODE if kind.end_with?("_node")

        item_kind = kind.delete_suffix("[]")
        value.all?(Integer) ? Array.new(value) : value.map { |item| encode(item, item_kind) }
      else kind == "double" && value.is_a?(Numeric) ? value.to_f : value.inspect
      end
    end

    private

    # Returns a value that stands where a node is due, unless it is an array.
    def as_node(value) = value.is_a?(Array) ? raise(TypeError, NO_NODE) : value

    def make_list(values, tail = nil, type = ListNode)
      values.reverse.reduce(tail) { |rest, value| type.new(value).tap { |node| node.next = rest } }
    end

    def make_tree(values, type = TreeNode)
      nodes = values.map { |value| value && type.new(value) }
      child = 0
      nodes.compact.each do |parent|
        parent.left = nodes[child += 1]
        parent.right = nodes[child += 1]
      end
      nodes.first
    end

    def list_values(head)
      reach(head) { |node| [node.next] }[...-1].map(&:val)
    end

    def tree_values(root)
      reach(root) { |node| [node.left, node.right] }.map { |node| node&.val }
    end

    # Returns the nodes that the block's links lead through, breadth first, with nil for each link to nothing.
    def reach(first)
      nodes = [first]
      nodes.each do |node|
        nodes.concat(yield(node)) if as_node(node)
        raise "the returned nodes form a cycle" if nodes.size > MOST_NODES
      end
    end
  end
end
