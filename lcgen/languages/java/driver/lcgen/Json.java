// Reads and writes JSON as lists, maps, strings, booleans, longs and doubles. It trusts its input: the judge wrote it.
package lcgen;

import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;

final class Json {
    /** A list of whole numbers with no object for each. Most of a large case is one. */
    static final class Integers extends AbstractList<Object> {
        final long[] items;

        Integers(long[] items) {
            this.items = items;
        }

        @Override
        public Object get(int index) {
            return items[index];
        }

        @Override
        public int size() {
            return items.length;
        }
    }

    private final byte[] text;
    private int at;
    private long[] gathered = new long[64];

    /** Opens a file of values, each of which ends its line unless it is an object. */
    Json(String path) throws IOException {
        // The plain stream would ask for the size, which a pipe does not have.
        try (var file = new BufferedInputStream(new FileInputStream(path))) {
            text = file.readAllBytes();
        }
    }

    boolean hasNext() {
        return at + 1 < text.length;
    }

    @SuppressWarnings("unchecked")
    static <T> List<T> list(Object value) {
        return (List<T>) value;
    }

    static int integer(Object value) {
        return ((Number) value).intValue();
    }

    static StringBuilder write(Object value, StringBuilder out) {
        if (value instanceof Integers integers && integers.items.length > 0) {
            char before = '[';
            for (long item : integers.items) {
                out.append(before).append(item);
                before = ',';
            }
            return out.append(']');
        }
        if (value instanceof List<?> items) {
            out.append('[');
            String separator = "";
            for (Object item : items) {
                write(item, out.append(separator));
                separator = ",";
            }
            return out.append(']');
        }
        if (value instanceof Number number) return out.append(Double.isFinite(number.doubleValue()) ? number : null);
        if (value == null || value instanceof Boolean) return out.append(value);
        out.append('"');
        for (char letter : value.toString().toCharArray()) {
            if (letter < ' ') out.append(letter < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(letter));
            else (letter == '"' || letter == '\\' ? out.append('\\') : out).append(letter);
        }
        return out.append('"');
    }

    Object next() {
        byte first = peek();
        if (first == '"') return string();
        if (first == '[') return array();
        if (first == '{') {
            var members = new HashMap<Object, Object>();
            for (at++; peek() != '}'; ) members.put(next(), next());
            at++;
            return members;
        }
        if (first == 'n' || first == 't' || first == 'f') {
            at += first == 'f' ? 5 : 4;
            return first == 'n' ? null : (Object) (first == 't');
        }
        if (gather(0)) return gathered[0];
        int start = at;
        while (text[at] != ',' && text[at] != ']') at++;
        return Double.parseDouble(new String(text, start, at - start, StandardCharsets.UTF_8));
    }

    /** Passes over what only separates values, and returns the next byte. */
    private byte peek() {
        while (text[at] == ',' || text[at] == ':' || text[at] <= ' ') at++;
        return text[at];
    }

    /** Puts the next value at this place of `gathered` if it is a whole number, and says whether it was. */
    private boolean gather(int place) {
        int start = text[at] == '-' ? at + 1 : at, end = start;
        long size = 0;
        while (text[end] >= '0' && text[end] <= '9') size = 10 * size + (text[end++] - '0');
        if (end == start || text[end] == '.' || text[end] == 'e') return false;
        if (place == gathered.length) gathered = Arrays.copyOf(gathered, 2 * place);
        gathered[place] = start > at ? -size : size;
        at = text[end] == ',' ? end + 1 : end;
        return true;
    }

    private List<Object> array() {
        int count = 0;
        for (at++; gather(count); ) count++;
        List<Object> items;
        if (text[at] == ']') {
            items = new Integers(Arrays.copyOf(gathered, count));
        } else {
            items = new ArrayList<>();
            for (int index = 0; index < count; index++) items.add(gathered[index]);
            while (peek() != ']') items.add(next());
        }
        at++;
        return items;
    }

    private String string() {
        int start = ++at;
        while (text[at] != '"') at += text[at] == '\\' ? 2 : 1;
        String raw = new String(text, start, at++ - start, StandardCharsets.UTF_8);
        return raw.indexOf('\\') < 0 ? raw : unescaped(raw);
    }

    private static String unescaped(String raw) {
        var out = new StringBuilder();
        for (int place = 0; place < raw.length(); ) {
            char letter = raw.charAt(place++);
            if (letter == '\\') {
                letter = raw.charAt(place++);
                if (letter == 'u') letter = (char) Integer.parseInt(raw, place, place += 4, 16);
                else letter = "\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(letter));
            }
            out.append(letter);
        }
        return out.toString();
    }
}
