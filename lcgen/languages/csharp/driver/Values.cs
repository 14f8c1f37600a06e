// The way from JSON to the types that a solution declares, and back. Calls no solution.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Text;
using System.Text.Json;

static class Values
{
    public static object Decode(JsonElement value, Type type)
    {
        if (type == typeof(JsonElement)) return value;
        if (value.ValueKind == JsonValueKind.Array) return DecodeArray(value, type);
        if (value.ValueKind == JsonValueKind.Null) return null;
        if (value.ValueKind == JsonValueKind.String)
        {
            return type == typeof(char) ? value.GetString()[0] : value.GetString();
        }
        if (value.ValueKind != JsonValueKind.Number) return value.GetBoolean();
        if (type == typeof(int)) return value.GetInt32();
        object number = value.TryGetInt64(out long whole) ? whole : (object)value.GetDouble();
        return Convert.ChangeType(number, Nullable.GetUnderlyingType(type) ?? type, NumberFormatInfo.InvariantInfo);
    }

    /// <summary>Appends a value as JSON.</summary>
    public static void Encode(object value, StringBuilder json)
    {
        switch (value)
        {
            case null or double.NaN or double.PositiveInfinity or double.NegativeInfinity:
                json.Append("null");
                break;
            case bool truth:
                json.Append(truth ? "true" : "false");
                break;
            case int or long or uint or ulong or short or byte or double or float or decimal:
                // The current culture would load ICU, which takes a quarter of a short run.
                json.Append(((IFormattable)value).ToString(null, NumberFormatInfo.InvariantInfo));
                break;
            case string or char:
                EncodeText(value.ToString(), json);
                break;
            case IEnumerable items:
                json.Append('[');
                foreach (object item in items) Encode(item, json[^1] == '[' ? json : json.Append(','));
                json.Append(']');
                break;
            default:
                var nodes = new Nodes(value.GetType());
                Encode(nodes.IsNode ? nodes.Flatten(value) : value.ToString(), json);
                break;
        }
    }

    /// <summary>Returns whether reading a value may do work that the solution put off, as a query does.</summary>
    public static bool MayBeLazy(object value)
    {
        if (value is string || value is not IEnumerable items) return false;
        var type = value.GetType();
        if (!type.IsArray && !(type.IsGenericType && type.GetGenericTypeDefinition() == typeof(List<>))) return true;
        if (ItemType(type).IsPrimitive) return false;
        foreach (object item in items)
        {
            if (MayBeLazy(item)) return true;
        }
        return false;
    }

    /// <summary>Returns whether a value of a kind, such as `long[]`, can be passed as a type.</summary>
    public static bool Fits(string kind, Type type)
    {
        if (kind.EndsWith(']')) return ItemType(type) is Type item && Fits(kind[..^2], item);
        string name = kind switch { "int" => "Int32", "long" => "Int64", "bool" => "Boolean", _ => kind };
        return type.Name.Equals(name.Replace("_", ""), StringComparison.OrdinalIgnoreCase);
    }

    /// <summary>Returns the type of a collection's items, or null.</summary>
    public static Type ItemType(Type type) =>
        type.IsGenericType ? type.GenericTypeArguments[0] : type.GetElementType();

    static object DecodeArray(JsonElement values, Type type)
    {
        if (type == typeof(int[])) return Integers(values);
        if (ItemType(type) is not Type itemType) return new Nodes(type).Make(values);
        var array = itemType == typeof(int) ? Integers(values) : Items(values, itemType);
        return type.IsArray ? array : Activator.CreateInstance(typeof(List<>).MakeGenericType(itemType), [array]);
    }

    static int[] Integers(JsonElement values)
    {
        var numbers = new int[values.GetArrayLength()];
        int index = 0;
        foreach (var item in values.EnumerateArray()) numbers[index++] = item.GetInt32();
        return numbers;
    }

    static Array Items(JsonElement values, Type itemType)
    {
        var array = Array.CreateInstance(itemType, values.GetArrayLength());
        int index = 0;
        foreach (var item in values.EnumerateArray())
        {
            if (array is object[] objects) objects[index++] = Decode(item, itemType);
            else if (itemType == typeof(char)) ((char[])array)[index++] = item.GetString()[0];
            else array.SetValue(Decode(item, itemType), index++);
        }
        return array;
    }

    static void EncodeText(string text, StringBuilder json)
    {
        json.Append('"');
        foreach (char letter in text)
        {
            bool isEscaped = letter is < ' ' or '"' or '\\' || char.IsSurrogate(letter);
            if (isEscaped) json.Append("\\u").Append(((int)letter).ToString("x4"));
            else json.Append(letter);
        }
        json.Append('"');
    }
}
