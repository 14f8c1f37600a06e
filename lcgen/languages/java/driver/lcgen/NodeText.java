// How a list or a tree prints, in every language of the JVM.
package lcgen;

import java.util.ArrayList;
import java.util.List;

public final class NodeText {
    private static final int MOST_SHOWN = 100;

    /** Returns the first values in level order, and the node's identity, which some solutions take for a key. */
    public static String of(String name, Object first, String links) {
        var nodes = new ArrayList<Object>(List.of(first));
        var values = new ArrayList<String>();
        try {
            for (int index = 0; index < nodes.size() && index <= MOST_SHOWN; index++) {
                Object node = nodes.get(index);
                values.add(node == null ? "null" : String.valueOf(Nodes.get(node, "val")));
                if (node != null) for (String link : links.split(" ")) nodes.add(Nodes.get(node, link));
            }
        } catch (Exception error) {
            throw new IllegalStateException(error);
        }
        if (values.size() < nodes.size()) values.set(MOST_SHOWN, "...");
        while (values.getLast().equals("null")) values.removeLast();
        return name + "[" + String.join(",", values) + "]@" + Integer.toHexString(System.identityHashCode(first));
    }
}
