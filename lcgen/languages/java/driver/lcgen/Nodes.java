// Makes and walks nodes by the names of their fields, so that any language's definition will do, or a solution's own.
package lcgen;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sun.misc.Unsafe;

final class Nodes {
    private static final int MOST_NODES = 4_000_000;
    // Scala has no `val`, and some of its starters keep the constructor's argument as a field too.
    private static final List<String> VALUE_NAMES = List.of("val", "value", "x", "_value", "_x");
    private static final Map<Class<?>, Map<String, List<Field>>> FIELDS = new HashMap<>();
    private static Unsafe allocator;

    /** Returns an object with every field zero. No constructor runs, since each definition has different ones. */
    static Object blank(Class<?> type) throws Exception {
        if (allocator == null) {
            Field field = Unsafe.class.getDeclaredField("theUnsafe");
            field.setAccessible(true);
            allocator = (Unsafe) field.get(null);
        }
        return allocator.allocateInstance(type);
    }

    static Object make(Class<?> type, Object value) throws Exception {
        Object node = blank(type);
        set(node, "val", value);
        return node;
    }

    static boolean has(Class<?> type, String name) {
        return !fields(type, name).isEmpty();
    }

    static Object get(Object node, String name) throws Exception {
        Solution.require(has(node.getClass(), name), "a node has no field of the name that the starter gives");
        return fields(node.getClass(), name).getFirst().get(node);
    }

    static void set(Object node, String name, Object value) throws Exception {
        List<Field> fields = fields(node.getClass(), name);
        for (int index = 0; index < fields.size(); index++) {
            Field field = fields.get(index);
            if (value instanceof Long number && field.getType() == int.class) field.setInt(node, number.intValue());
            else if (value == null || value.getClass() == node.getClass()) field.set(node, value);
            else field.set(node, Values.decode(value, field.getGenericType(), ""));
        }
    }

    /** Returns the value of each node, and null for each gap. */
    static List<Object> values(List<Object> nodes) throws Exception {
        var values = new ArrayList<Object>();
        for (Object node : nodes) values.add(node == null ? null : get(node, "val"));
        return values;
    }

    /** Returns the list of `values`, followed by `tail`. */
    static Object makeList(Class<?> type, List<?> values, Object tail) throws Exception {
        for (int index = values.size() - 1; index >= 0; index--) {
            Object head = make(type, values.get(index));
            set(head, "next", tail);
            tail = head;
        }
        return tail;
    }

    /** Returns the nodes that `next` leads through. */
    static List<Object> ofList(Object head) throws Exception {
        var nodes = new ArrayList<Object>();
        for (; head != null; head = get(head, "next")) {
            nodes.add(head);
            Solution.require(nodes.size() < MOST_NODES, "the returned list has a cycle");
        }
        return nodes;
    }

    static Object makeTree(Class<?> type, List<?> levelOrder) throws Exception {
        var nodes = new ArrayList<Object>();
        for (Object value : levelOrder) nodes.add(value == null ? null : make(type, value));
        int child = 1;
        for (Object parent : nodes) {
            if (parent == null) continue;
            set(parent, "left", at(nodes, child++));
            set(parent, "right", at(nodes, child++));
        }
        return at(nodes, 0);
    }

    /** Returns a tree's nodes in level order, with null for each gap before the last node. */
    static List<Object> ofTree(Object root) throws Exception {
        var nodes = new ArrayList<Object>();
        nodes.add(root);
        for (int index = 0; index < nodes.size(); index++) {
            if (nodes.get(index) == null) continue;
            nodes.add(get(nodes.get(index), "left"));
            nodes.add(get(nodes.get(index), "right"));
            Solution.require(nodes.size() < MOST_NODES, "the returned tree has a cycle");
        }
        while (!nodes.isEmpty() && nodes.getLast() == null) nodes.removeLast();
        return nodes;
    }

    /** Returns the node at an index, or null if there is none. */
    static Object at(List<Object> nodes, Object index) {
        int place = Json.integer(index);
        return place >= 0 && place < nodes.size() ? nodes.get(place) : null;
    }

    private static List<Field> fields(Class<?> type, String name) {
        Map<String, List<Field>> known = FIELDS.get(type);
        if (known == null) FIELDS.put(type, known = new HashMap<>());
        List<Field> found = known.get(name);
        if (found != null) return found;
        known.put(name, found = new ArrayList<>());
        for (String wanted : name.equals("val") ? VALUE_NAMES : List.of(name)) {
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                for (Field field : owner.getDeclaredFields()) {
                    if (field.getName().equals(wanted) && field.trySetAccessible()) found.add(field);
                }
            }
        }
        return found;
    }
}
