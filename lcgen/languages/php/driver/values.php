<?php
// The way from JSON to values and back. Calls no solution.

namespace Lcgen;

const MOST_NODES = 2_000_000;
const MOST_SHOWN = 100;
const NODE_CLASSES = ['list_node' => 'ListNode', 'tree_node' => 'TreeNode'];
const LINKS = ['list_node' => ['next'], 'tree_node' => ['left', 'right']];

spl_autoload_register(function (string $class): void {
    if (in_array($class, NODE_CLASSES)) {
        require __DIR__ . "/$class.php";
    }
});

/** Returns how a node prints: the first values that its links lead through, in level order. */
function shown(object $first, string ...$links): string
{
    [$nodes, $values] = [[$first], []];
    while (count($values) < count($nodes) && count($values) <= MOST_SHOWN) {
        $node = $nodes[count($values)];
        $values[] = $node ? $node->val : 'null';
        foreach ($node ? $links : [] as $link) {
            $nodes[] = $node->$link;
        }
    }
    if (count($values) < count($nodes)) {
        $values[MOST_SHOWN] = '...';
    }
    while (end($values) === 'null') {
        array_pop($values);
    }
    return $first::class . '[' . implode(',', $values) . ']';
}

/** Returns the argument that $value stands for. */
function decode(mixed $value, string $kind): mixed
{
    if (!str_contains($kind, '_node')) {
        return $value;
    }
    if (str_ends_with($kind, '[]')) {
        return array_map(fn($item) => decode($item, substr($kind, 0, -2)), $value);
    }
    return link_nodes($value, NODE_CLASSES[$kind], LINKS[$kind]);
}

/** Returns the first of the nodes that have these values breadth first, where null is a link to nothing. */
function link_nodes(array $values, string $class, array $links): ?object
{
    $nodes = array_map(fn($item) => $item === null ? null : new $class($item), $values);
    $following = 1;
    foreach (array_filter($nodes) as $node) {
        foreach ($links as $link) {
            $node->$link = $nodes[$following++] ?? null;
        }
    }
    return $nodes[0] ?? null;
}

/** Returns a value that stands where a node is due, unless it is an array. */
function as_node(mixed $value): mixed
{
    if (is_array($value)) {
        throw new \TypeError('the result has an array where a node is due. Return linked nodes, and null for no node.');
    }
    return $value;
}

/** Returns $value with arrays in place of its generators and other iterators, whose work is then done. */
function evaluated(mixed $value, string $kind): mixed
{
    if (!str_ends_with($kind, '[]') || !is_iterable($value)) {
        return $value;
    }
    $items = is_array($value) ? $value : iterator_to_array($value, false);
    $item_kind = substr($kind, 0, -2);
    // This runs on the solution's clock, so rows that are arrays already get no call of ours each.
    if (!str_ends_with($item_kind, '[]') || !str_ends_with($item_kind, '[][]') && !array_filter($items, 'is_object')) {
        return $items;
    }
    return array_map(fn($item) => evaluated($item, $item_kind), $items);
}

/** Returns a copy of $value that JSON can hold. An array is its values in their order, whatever its keys. */
function encode(mixed $value, string $kind): mixed
{
    if (str_ends_with($kind, '[]') && is_iterable($value)) {
        [$items, $item_kind] = [[], substr($kind, 0, -2)];
        $takes_integers = $item_kind === 'int' || $item_kind === 'long';
        foreach ($value as $item) {
            $items[] = $takes_integers && \is_int($item) ? $item : encode($item, $item_kind);
        }
        return $items;
    }
    return match (true) {
        $kind === 'void', is_float($value) && !is_finite($value) => null,
        isset(LINKS[$kind]) && is_object(as_node($value)) => node_values($value, LINKS[$kind]),
        // PHP changes types by itself: digits used as a key become an integer, and `floor` gives a float.
        ($kind === 'string' || $kind === 'char') && is_int($value) => (string) $value,
        ($kind === 'int' || $kind === 'long') && is_numeric($value) && $value == (int) $value => (int) $value,
        $kind === 'bool' && ($value === 0 || $value === 1) => (bool) $value,
        default => $value,
    };
}

/** Returns the nodes that the links lead through, breadth first, with null for each link to nothing. */
function reach(?object $first, array $links): array
{
    $nodes = [$first];
    for ($index = 0; $index < count($nodes); $index++) {
        if ($index > MOST_NODES) {
            throw new \LengthException('the returned nodes form a cycle');
        }
        foreach (as_node($nodes[$index]) ? $links : [] as $link) {
            $nodes[] = $nodes[$index]->$link;
        }
    }
    return $nodes;
}

/** Returns their values, with null for each gap before the last node. */
function node_values(object $first, array $links): array
{
    $nodes = reach($first, $links);
    while (!end($nodes)) {
        array_pop($nodes);
    }
    return array_map(fn($node) => encode($node?->val, 'int'), $nodes);
}
