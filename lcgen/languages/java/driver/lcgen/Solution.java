// A solution's class: finds its constructor and methods, and calls them. What to call, and when, is decided elsewhere.
package lcgen;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

final class Solution {
    /** The solution lacks something as the starter declares it. On LeetCode, that does not compile. */
    static final class Missing extends Exception {
        Missing(String what) {
            super("The solution has no " + what + " as the starter declares it.");
        }

        Missing(Class<?> hidden) {
            super("LeetCode already defines " + hidden.getSimpleName() + ". Delete the solution's own.");
        }
    }

    /** A method or constructor, with the kinds of its parameters. */
    record Member(Executable code, Type[] types, List<String> kinds) {
        Object[] decode(List<?> values) throws Exception {
            Object[] arguments = new Object[types.length];
            for (int index = 0; index < types.length; index++) {
                arguments[index] = Values.decode(values.get(index), types[index], kinds.get(index));
            }
            return arguments;
        }

        Object invoke(Object instance, Object[] arguments) throws Exception {
            if (code instanceof Method method) return method.invoke(instance, arguments);
            return ((Constructor<?>) code).newInstance(arguments);
        }
    }

    private static final List<String> NODE_NAMES = List.of("ListNode", "TreeNode", "Node", "Employee");

    private final Class<?> type;
    private final String firstMethod;
    private Member lastUsed;

    Solution(String name, String firstMethod) throws Missing {
        this.firstMethod = firstMethod;
        try {
            Class<?> named = Class.forName(name);
            // Scala's `object X` is the class `X$`.
            type = named.getDeclaredConstructors().length == 0 ? Class.forName(name + "$") : named;
        } catch (ClassNotFoundException error) {
            throw new Missing("class " + name);
        }
    }

    /** Ends the case if the solution broke a rule of the problem. */
    static void require(boolean condition, String complaint) {
        if (!condition) throw new IllegalStateException(complaint);
    }

    Member constructor(List<String> kinds) throws Missing {
        return choose(List.of(type.getDeclaredConstructors()), kinds, "constructor");
    }

    Member method(String name, List<String> kinds) throws Missing {
        return choose(methods(name), kinds, "method " + name);
    }

    /** Returns a new instance, or Scala's only one. */
    Object create(Object... values) throws Exception {
        if (type.getName().endsWith("$")) return type.getField("MODULE$").get(null);
        // Choosing a constructor takes longer than many a solution does, and this runs on the solution's clock.
        if (lastUsed == null || lastUsed.types.length != values.length) {
            lastUsed = constructor(Collections.nCopies(values.length, "other"));
        }
        return lastUsed.invoke(null, lastUsed.decode(Arrays.asList(values)));
    }

    /** Calls a method with JSON values, or with objects that are ready. */
    Object callOn(Object instance, String name, Object... values) throws Exception {
        Member method = method(name, Collections.nCopies(values.length, "other"));
        return method.invoke(instance, method.decode(Arrays.asList(values)));
    }

    /** Calls the starter's first method on a new instance. */
    Object call(Object... values) throws Exception {
        return callOn(create(), firstMethod, values);
    }

    /** Returns the class of that method's first parameter, given how many it has. */
    Class<?> firstParameter(int count) throws Missing {
        return firstParameter(firstMethod, count);
    }

    Class<?> firstParameter(String name, int count) throws Missing {
        return method(name, Collections.nCopies(count, "other")).code.getParameterTypes()[0];
    }

    private List<Executable> methods(String name) {
        var found = new ArrayList<Executable>();
        for (Class<?> owner = type; owner.getModule() == type.getModule(); owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                // Kotlin appends its module's name to that of an internal function.
                boolean isNamed = method.getName().equals(name) || method.getName().equals(name + "$main");
                if (isNamed && !method.isBridge() && !Modifier.isPrivate(method.getModifiers())) found.add(method);
            }
        }
        return found;
    }

    /** Of several overloads, takes the one whose parameters fit best, and then a public one. */
    private static Member choose(List<? extends Executable> overloads, List<String> kinds, String what) throws Missing {
        Member best = null;
        int bestScore = -1;
        for (Executable code : overloads) {
            if (code.getParameterCount() != kinds.size()) continue;
            Type[] types = code.getGenericParameterTypes();
            int score = Modifier.isPublic(code.getModifiers()) ? 1 : 0;
            for (int index = 0; index < types.length; index++) {
                score += Values.fits(kinds.get(index), types[index]) ? 2 : 0;
            }
            if (score > bestScore) {
                best = new Member(code, types, kinds);
                bestScore = score;
            }
        }
        if (best == null) throw new Missing(what);
        for (Type parameter : best.types) refuseNestedNode(parameter);
        if (best.code instanceof Method method) refuseNestedNode(method.getGenericReturnType());
        best.code.setAccessible(true);
        return best;
    }

    /** LeetCode's driver passes and takes its own nodes, which a nested class of that name hides. */
    private static void refuseNestedNode(Type type) throws Missing {
        Class<?> item = Values.innermost(type);
        if (item.isMemberClass() && NODE_NAMES.contains(item.getSimpleName())) throw new Missing(item);
    }
}
