// Converts between Java's collections and Scala's. By reflection, since only Scala's runs have its library.
package lcgen;

import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

final class ScalaCollections {
    private static final String CONVERTERS = "scala.jdk.javaapi.CollectionConverters";
    private static final String ITERABLE = "scala.collection.Iterable";
    private static final Map<String, Method> METHODS = new HashMap<>();

    static boolean includes(Class<?> type) {
        return type.getName().startsWith("scala.collection.");
    }

    static boolean isList(Class<?> type) {
        return type.getName().equals("scala.collection.immutable.$colon$colon")
                || type.getName().equals("scala.collection.immutable.Nil$");
    }

    /** Returns the items as a List, an Iterator or a Buffer, whichever `type` is. */
    static Object from(List<Object> items, Class<?> type) throws Exception {
        Object buffer = method(CONVERTERS, "asScala", "java.util.List").invoke(null, items);
        if (type.isInstance(buffer)) return buffer;
        return method(ITERABLE, type.getSimpleName().equals("Iterator") ? "iterator" : "toList", null).invoke(buffer);
    }

    static Iterable<?> toJava(Object collection) throws Exception {
        return (Iterable<?>) method(CONVERTERS, "asJava", ITERABLE).invoke(null, collection);
    }

    /** Looking one up takes far longer than converting a short row does. */
    private static Method method(String owner, String name, String parameter) throws Exception {
        if (!METHODS.containsKey(name)) {
            Class<?>[] parameters = parameter == null ? new Class<?>[0] : new Class<?>[] {Class.forName(parameter)};
            METHODS.put(name, Class.forName(owner).getMethod(name, parameters));
        }
        return METHODS.get(name);
    }
}
