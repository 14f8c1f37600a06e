// LeetCode's list and tree nodes, and the way from JSON to values and back. Calls no solution.
"use strict";

const MOST_NODES = 2_000_000;
const MOST_SHOWN = 100;
const NO_NODE =
  "the result has an array where a node is due, and LeetCode refuses that. Return linked nodes, and null for no node.";

const isArray = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

function ListNode(val = 0, next = null) {
  this.val = val;
  this.next = next;
}

function TreeNode(val = 0, left = null, right = null) {
  this.val = val;
  this.left = left;
  this.right = right;
}

/** Has `console.log` show the first values that a node's links lead through, in level order. */
function printAsValues(Node, ...links) {
  Node.prototype[Symbol.for("nodejs.util.inspect.custom")] = function () {
    const nodes = [this];
    const values = [];
    while (values.length < nodes.length && values.length <= MOST_SHOWN) {
      const node = nodes[values.length];
      values.push(node ? String(node.val) : "null");
      if (node) nodes.push(...links.map((link) => node[link]));
    }
    if (values.length < nodes.length) values[MOST_SHOWN] = "...";
    while (values.at(-1) === "null") values.pop();
    return `${Node.name}[${values}]`;
  };
}
printAsValues(ListNode, "next");
printAsValues(TreeNode, "left", "right");

/** Ends the case if the solution broke a rule of the problem. */
function demand(condition, complaint) {
  if (!condition) throw new Error(complaint);
}

/** Returns a value that stands where a node is due, unless it is an array. */
function asNode(value) {
  demand(!isArray(value), NO_NODE);
  return value;
}

/** Returns the list of `values`, followed by `tail`. */
function makeList(values, tail = null, Node = ListNode) {
  return values.reduceRight((next, value) => new Node(value, next), tail);
}

/** Returns the nodes that `next` leads through. */
function listNodes(head) {
  const nodes = [];
  for (let node = head; asNode(node); node = node.next) {
    demand(nodes.push(node) <= MOST_NODES, "the returned list has a cycle");
  }
  return nodes;
}

/** Returns the tree that has this level order. */
function makeTree(values, Node = TreeNode) {
  const nodes = values.map((value) => (value === null ? null : new Node(value)));
  let child = 1;
  for (const parent of nodes.filter(Boolean)) {
    parent.left = nodes[child++] ?? null;
    parent.right = nodes[child++] ?? null;
  }
  return nodes[0] ?? null;
}

/** Returns a tree's nodes in level order, with a gap for each missing child before the last node. */
function treeNodes(root) {
  const nodes = [root];
  for (const node of nodes) {
    if (asNode(node)) demand(nodes.push(node.left, node.right) <= 2 * MOST_NODES, "the returned tree has a cycle");
  }
  return nodes.slice(0, nodes.findLastIndex(Boolean) + 1);
}

/** Returns the argument that `value` stands for. */
function decode(value, kind) {
  if (!kind.includes("_node")) return value;
  if (kind.endsWith("[]")) return value.map((item) => decode(item, kind.slice(0, -2)));
  return kind === "list_node" ? makeList(value) : makeTree(value);
}

/** Returns `value` as JSON text. A typed array is written as an array, and -0 as 0. */
function encode(value, kind) {
  if (kind === "void" || value === null || value === undefined) return "null";
  if (typeof value === "object" && kind.endsWith("_node")) {
    const nodes = kind === "list_node" ? listNodes(value) : treeNodes(value);
    return `[${nodes.map((node) => encode(node?.val, ""))}]`;
  }
  if (isArray(value)) {
    if (kind !== "bool[]" && Array.isArray(value) && value.every(Number.isFinite)) return JSON.stringify(value);
    const itemKind = kind.endsWith("[]") ? kind.slice(0, -2) : "";
    return `[${Array.from(value, (item) => encode(item, itemKind))}]`;
  }
  // Bitwise operators give 0 and 1 for truth values.
  if (kind === "bool" && (value === 0 || value === 1)) return String(value === 1);
  demand(typeof value !== "bigint", "LeetCode takes no BigInt in a result: convert it with Number(...)");
  const isPlain = ["number", "string", "boolean"].includes(typeof value);
  return JSON.stringify(isPlain ? value : require("util").inspect(value));
}

module.exports = { ListNode, TreeNode, demand, asNode, makeList, listNodes, makeTree, treeNodes, decode, encode };
