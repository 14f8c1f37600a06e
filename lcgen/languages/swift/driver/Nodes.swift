// LeetCode's nodes, from JSON and back, without recursion.

let mostNodes = 2_000_000
let mostShown = 100

/// A node seen as its value and its links. A list is a tree with one link a node, so one walk serves both.
public protocol LCNode: AnyObject, CustomStringConvertible {
    init(_ val: Int)
    var val: Int { get }
    static var lcLinks: [ReferenceWritableKeyPath<Self, Self?>] { get }
}

extension LCNode {
    /// The first values that its links lead through, in level order.
    public var description: String {
        var (nodes, values) = ([Optional(self)], [String]())
        while values.count < nodes.count && values.count <= mostShown {
            let node = nodes[values.count]
            values.append(node.map { String($0.val) } ?? "null")
            if let node { nodes += Self.lcLinks.map { node[keyPath: $0] } }
        }
        if values.count < nodes.count { values[mostShown] = "..." }
        while values.last == "null" { values.removeLast() }
        return "\(Self.self)[\(values.joined(separator: ","))]"
    }
}

public final class ListNode: LCNode {
    public var val: Int
    public var next: ListNode?
    public static var lcLinks: [ReferenceWritableKeyPath<ListNode, ListNode?>] { [\.next] }

    public init(_ val: Int, _ next: ListNode?) { (self.val, self.next) = (val, next) }
    public convenience init(_ val: Int) { self.init(val, nil) }
    public convenience init() { self.init(0) }
}

public final class TreeNode: LCNode {
    public var val: Int
    public var left: TreeNode?
    public var right: TreeNode?
    public static var lcLinks: [ReferenceWritableKeyPath<TreeNode, TreeNode?>] { [\.left, \.right] }

    public init(_ val: Int, _ left: TreeNode?, _ right: TreeNode?) {
        (self.val, self.left, self.right) = (val, left, right)
    }
    public convenience init(_ val: Int) { self.init(val, nil, nil) }
    public convenience init() { self.init(0) }
}

extension Optional: LCValue where Wrapped: LCNode {
    public static func read(from input: LCInput) -> Wrapped? {
        let links = Wrapped.lcLinks
        var nodes: [Wrapped] = []
        var place = -1
        input.each {
            defer { place += 1 }
            if input.skip("null") { return }
            let node = Wrapped(input.read())
            // After the root, the places of a level order are the links of each node in turn.
            if place >= 0 && place / links.count < nodes.count {
                nodes[place / links.count][keyPath: links[place % links.count]] = node
            }
            nodes.append(node)
        }
        return nodes.first
    }

    public func write(to output: LCOutput) {
        let links = Wrapped.lcLinks
        var order = [self]
        var place = 0
        while place < order.count {
            if place > links.count * mostNodes { fail("the returned nodes have a cycle") }
            if let node = order[place] { order += links.map { node[keyPath: $0] } }
            place += 1
        }
        while let last = order.last, last == nil { order.removeLast() }
        output.array {
            for node in order { output.word(node?.val.description ?? "null") }
        }
    }
}
