// LeetCode's list and tree nodes. They are made and walked by field name, so that a solution's own definition will do.

using System;
using System.Collections.Generic;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Text.Json;

public class ListNode(int val = 0, ListNode next = null)
{
    public int val = val;
    public ListNode next = next;
    public override string ToString() => new Nodes(GetType()).Show(this);
}

public class TreeNode(int val = 0, TreeNode left = null, TreeNode right = null)
{
    public int val = val;
    public TreeNode left = left, right = right;
    public override string ToString() => new Nodes(GetType()).Show(this);
}

sealed class Nodes(Type type)
{
    const int MostNodes = 4_000_000, MostShown = 100;

    readonly FieldInfo value = Field(type, "val"), next = Field(type, "next");
    readonly FieldInfo left = Field(type, "left"), right = Field(type, "right");

    /// <summary>Returns the list of these values, or the tree that has them as its level order.</summary>
    public object Make(JsonElement values)
    {
        var nodes = new List<object>();
        foreach (var item in values.EnumerateArray())
        {
            nodes.Add(item.ValueKind == JsonValueKind.Null ? null : RuntimeHelpers.GetUninitializedObject(type));
            if (nodes[^1] != null) value.SetValue(nodes[^1], item.GetInt32());
        }
        int child = 1;
        FieldInfo[] links = Links;
        foreach (object parent in nodes)
        {
            if (parent == null) continue;
            foreach (var link in links) link.SetValue(parent, child < nodes.Count ? nodes[child++] : null);
        }
        return nodes.Count > 0 ? nodes[0] : null;
    }

    /// <summary>Returns a list's values, or a tree's in level order, with null for each gap.</summary>
    public List<object> Flatten(object first)
    {
        var nodes = new List<object> { first };
        FieldInfo[] links = Links;
        for (int index = 0; index < nodes.Count; index++)
        {
            if (nodes[index] == null) continue;
            foreach (var link in links) nodes.Add(link.GetValue(nodes[index]));
            nodes[index] = value.GetValue(nodes[index]);
            if (nodes.Count > MostNodes) throw new InvalidOperationException("the returned nodes form a cycle");
        }
        while (nodes.Count > 0 && nodes[^1] == null) nodes.RemoveAt(nodes.Count - 1);
        return nodes;
    }

    /// <summary>Returns how a node prints: the first values that its links lead through, in level order.</summary>
    public string Show(object first)
    {
        List<object> nodes = [first], values = [];
        while (values.Count < nodes.Count && values.Count <= MostShown)
        {
            object node = nodes[values.Count];
            values.Add(node == null ? "null" : value.GetValue(node));
            if (node != null) foreach (var link in Links) nodes.Add(link.GetValue(node));
        }
        if (values.Count < nodes.Count) values[MostShown] = "...";
        while (values[^1] is "null") values.RemoveAt(values.Count - 1);
        return $"{type.Name}[{string.Join(",", values)}]";
    }

    public bool IsNode => value != null && (left ?? next) != null;

    FieldInfo[] Links => left == null ? [next] : [left, right];

    static FieldInfo Field(Type type, string name)
    {
        const BindingFlags any = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
        return type.GetField(name, any) ?? type.GetField($"<{name}>k__BackingField", any);
    }
}
