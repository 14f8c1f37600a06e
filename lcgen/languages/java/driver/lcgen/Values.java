// The way from JSON to the types that a solution declares, and back. Calls no solution.
package lcgen;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;

final class Values {
    private static final String NO_NODE =
            "the result has an array or a list where a node is due. Return linked nodes, and null for no node.";

    /** Returns `value` as a `type`. `kind`, such as `long[]`, decides where Scala has erased the type. */
    static Object decode(Object value, Type type, String kind) throws Exception {
        // The usual large inputs, without reflection for each item.
        if (type == int[].class && value instanceof Json.Integers integers) return narrowed(integers.items);
        if (type == char[].class && value instanceof List<?> letters) return joined(letters);
        Class<?> raw = raw(type);
        if (value instanceof Number number) return decodeNumber(number, raw, kind);
        if (value instanceof String text) {
            boolean isChar = raw == Object.class ? kind.startsWith("char")
                    : raw == char.class || raw == Character.class;
            return isChar ? (Object) text.charAt(0) : text;
        }
        if (!(value instanceof List<?> items)) return value;
        if (!isSequence(raw)) {
            return Nodes.has(raw, "left") ? Nodes.makeTree(raw, items) : Nodes.makeList(raw, items, null);
        }
        Type itemType = itemType(type);
        if (raw.isArray()) {
            Object array = Array.newInstance(raw.getComponentType(), items.size());
            for (int index = 0; index < items.size(); index++) {
                Object item = decode(items.get(index), itemType, kind);
                if (array instanceof Object[] objects) objects[index] = item;
                else Array.set(array, index, item);
            }
            return array;
        }
        List<Object> list = raw.isAssignableFrom(ArrayList.class) ? new ArrayList<>() : new LinkedList<>();
        for (Object item : items) list.add(decode(item, itemType, kind));
        if (raw == Iterator.class) return list.iterator();
        return ScalaCollections.includes(raw) ? ScalaCollections.from(list, raw) : list;
    }

    /** Returns a copy of `value` that JSON can hold. */
    static Object encode(Object value) throws Exception {
        if (value == null || value instanceof Number || value instanceof Boolean) return value;
        if (value instanceof CharSequence || value instanceof Character) return value.toString();
        if (value instanceof int[] numbers) return new Json.Integers(widened(numbers));
        if (value instanceof long[] numbers) return new Json.Integers(numbers.clone());
        Class<?> type = value.getClass();
        if (isSequence(type)) {
            var copy = new ArrayList<Object>();
            for (Object item : items(value)) copy.add(encode(item));
            return copy;
        }
        if (Nodes.has(type, "left")) return Nodes.values(Nodes.ofTree(value));
        return Nodes.has(type, "next") ? Nodes.values(Nodes.ofList(value)) : value.toString();
    }

    /** Ends the case if a result has an array or a collection where its `kind` has a node. */
    static Object withNodes(Object value, String kind) throws Exception {
        if (value == null || !kind.contains("_node") || !isSequence(value.getClass())) return value;
        Solution.require(kind.endsWith("[]"), NO_NODE);
        var copy = new ArrayList<Object>();
        for (Object item : items(value)) copy.add(withNodes(item, kind.substring(0, kind.length() - 2)));
        return copy;
    }

    /** Returns whether reading `value` may do work that the solution put off, as a view or a lazy list does. */
    static boolean mayBeLazy(Object value) throws Exception {
        if (value == null || value instanceof Number || !isSequence(value.getClass())) return false;
        Class<?> type = value.getClass();
        if (type.isArray() && type.getComponentType().isPrimitive()) return false;
        boolean isStored = type.isArray() || type == ArrayList.class || type == LinkedList.class
                || ScalaCollections.isList(type);
        if (!isStored) return true;
        for (Object item : items(value)) {
            if (mayBeLazy(item)) return true;
        }
        return false;
    }

    /** Returns what an array or a collection of any of the languages holds. */
    static Iterable<?> items(Object sequence) throws Exception {
        if (sequence == null) return List.of();
        if (sequence instanceof Iterable<?> items) return items;
        if (sequence instanceof Object[] items) return Arrays.asList(items);
        if (!sequence.getClass().isArray()) return ScalaCollections.toJava(sequence);
        var items = new ArrayList<Object>();
        for (int index = 0; index < Array.getLength(sequence); index++) items.add(Array.get(sequence, index));
        return items;
    }

    /** Returns whether a value of `kind` can be passed as a `type`. */
    static boolean fits(String kind, Type type) {
        Class<?> raw = raw(type);
        if (raw == Object.class || kind.startsWith("other")) return true;
        if (kind.endsWith("[]")) return isSequence(raw) && fits(kind.substring(0, kind.length() - 2), itemType(type));
        if (kind.endsWith("_node")) return Nodes.has(raw, kind.equals("list_node") ? "next" : "left");
        return raw.getSimpleName().toLowerCase().startsWith(kind);
    }

    /** Returns the class of what a type holds, below all arrays and collections. */
    static Class<?> innermost(Type type) {
        return isSequence(raw(type)) ? innermost(itemType(type)) : raw(type);
    }

    private static int[] narrowed(long[] numbers) {
        int[] copy = new int[numbers.length];
        for (int index = 0; index < copy.length; index++) copy[index] = (int) numbers[index];
        return copy;
    }

    private static long[] widened(int[] numbers) {
        long[] copy = new long[numbers.length];
        for (int index = 0; index < copy.length; index++) copy[index] = numbers[index];
        return copy;
    }

    private static char[] joined(List<?> letters) {
        char[] copy = new char[letters.size()];
        for (int index = 0; index < copy.length; index++) copy[index] = ((String) letters.get(index)).charAt(0);
        return copy;
    }

    private static Object decodeNumber(Number number, Class<?> raw, String kind) {
        if (raw == Object.class) {
            raw = kind.startsWith("long") ? long.class : kind.startsWith("double") ? double.class : raw;
        }
        if (raw == long.class || raw == Long.class) return number.longValue();
        if (raw == double.class || raw == Double.class) return number.doubleValue();
        if (raw == float.class || raw == Float.class) return number.floatValue();
        if (raw == boolean.class) return number.intValue() != 0;
        return number.intValue();
    }

    private static boolean isSequence(Class<?> raw) {
        return raw.isArray() || Iterable.class.isAssignableFrom(raw) || raw == Iterator.class
                || ScalaCollections.includes(raw);
    }

    private static Class<?> raw(Type type) {
        if (type instanceof Class<?> plain) return plain;
        if (type instanceof ParameterizedType generic) return raw(generic.getRawType());
        if (type instanceof GenericArrayType array) return raw(array.getGenericComponentType()).arrayType();
        return type instanceof WildcardType wildcard ? raw(wildcard.getUpperBounds()[0]) : Object.class;
    }

    private static Type itemType(Type type) {
        if (type instanceof ParameterizedType generic) return generic.getActualTypeArguments()[0];
        if (type instanceof GenericArrayType array) return array.getGenericComponentType();
        if (type instanceof WildcardType wildcard) return itemType(wildcard.getUpperBounds()[0]);
        return raw(type).isArray() ? raw(type).getComponentType() : Object.class;
    }
}
