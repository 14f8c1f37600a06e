// Puts the cases to solution.dll, as job.json describes. Does not compare answers.

using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Reflection;
using System.Text;
using System.Text.Json;
using System.Threading;

sealed class Driver
{
    const int DoesNotCompile = 86, StackBytes = 256 << 20, MostFrames = 6;
    const BindingFlags Any = BindingFlags.Instance | BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;

    readonly bool isDesign, reportsArgument;
    readonly ConstructorInfo constructor;
    readonly List<MethodBase> methods = [];
    TimeSpan spent;

    Driver(JsonElement job)
    {
        var assembly = Assembly.LoadFrom("solution.dll");
        if (job.GetProperty("adapter").ValueKind != JsonValueKind.Null)
        {
            methods.Add(assembly.GetType("LcAdapter").GetMethod("Answer"));
            return;
        }
        var design = job.GetProperty("constructor");
        isDesign = design.ValueKind != JsonValueKind.Null;
        reportsArgument = job.GetProperty("reports_argument").GetBoolean();
        string name = isDesign ? design.GetProperty("name").GetString() : "Solution";
        var type = assembly.GetType(name) ?? throw Missing($"class {name}");
        constructor = isDesign
            ? (ConstructorInfo)Choose(type.GetConstructors(), design)
            : type.GetConstructor(Any & ~BindingFlags.Static, []);
        foreach (var method in job.GetProperty("methods").EnumerateArray())
        {
            var overloads = type.GetMember(method.GetProperty("name").GetString(), MemberTypes.Method, Any);
            methods.Add(Choose(overloads, method));
        }
    }

    static void Main() => new Thread(Run, StackBytes).Start();

    static void Run()
    {
        int status = 0;
        try
        {
            var driver = new Driver(JsonDocument.Parse(File.ReadAllBytes("job.json")).RootElement);
            // Unbuffered, so that a crash loses no line.
            using var results = new FileStream(
                Environment.GetEnvironmentVariable("LCGEN_RESULTS"), FileMode.Append, FileAccess.Write, FileShare.Read, 0);
            foreach (string path in Environment.GetEnvironmentVariable("LCGEN_CASES").Split('\n'))
            {
                ReadOnlyMemory<byte> cases = File.ReadAllBytes(path);
                for (int end; (end = cases.Span.IndexOf((byte)'\n')) >= 0; cases = cases[(end + 1)..])
                {
                    using var given = JsonDocument.Parse(cases[..end]);
                    results.Write(Encoding.UTF8.GetBytes(driver.Answer(given.RootElement)));
                }
            }
        }
        catch (Exception error)
        {
            Explain(error);
            status = error is MissingMemberException ? DoesNotCompile : 1;
        }
        // A thread that the solution left running must not hold us.
        Environment.Exit(status);
    }

    string Answer(JsonElement given)
    {
        var json = new StringBuilder("[");
        if (isDesign) RunDesign(given, json);
        else RunFunction(given, json);
        return json.Append("] ").Append((ulong)spent.TotalNanoseconds).Append('\n').ToString();
    }

    void RunFunction(JsonElement given, StringBuilder json)
    {
        object[] arguments = Arguments(methods[0], given);
        var started = Environment.CpuUsage.TotalTime;
        object result = methods[0].Invoke(constructor?.Invoke([]), arguments);
        spent = Environment.CpuUsage.TotalTime - started;
        Encode(result, json);
        if (reportsArgument) Encode(arguments[0], json.Append(','));
    }

    /// <summary>Appends a result. If it may be lazy, reading it counts as the solution's time.</summary>
    void Encode(object result, StringBuilder json)
    {
        bool isTimed = Values.MayBeLazy(result);
        var started = Environment.CpuUsage.TotalTime;
        Values.Encode(result, json);
        if (isTimed) spent += Environment.CpuUsage.TotalTime - started;
    }

    void RunDesign(JsonElement given, StringBuilder json)
    {
        object[] first = Arguments(constructor, given[0]);
        List<MethodBase> called = [];
        List<object[]> arguments = [];
        foreach (var call in given[1].EnumerateArray())
        {
            called.Add(methods[call[0].GetInt32()]);
            arguments.Add(Arguments(called[^1], call[1]));
        }
        var started = Environment.CpuUsage.TotalTime;
        object instance = constructor.Invoke(first);
        for (int index = 0; index < called.Count; index++)
        {
            if (index > 0) json.Append(',');
            Values.Encode(called[index].Invoke(instance, arguments[index]), json);
        }
        spent = Environment.CpuUsage.TotalTime - started;
    }

    static object[] Arguments(MethodBase method, JsonElement given)
    {
        var parameters = method.GetParameters();
        var arguments = new object[parameters.Length];
        for (int index = 0; index < arguments.Length; index++)
        {
            bool isGiven = index < given.GetArrayLength();
            arguments[index] = isGiven ? Values.Decode(given[index], parameters[index].ParameterType) : Type.Missing;
        }
        return arguments;
    }

    /// <summary>Takes the overload whose parameters fit best, and then one with none to spare.</summary>
    static MethodBase Choose(MemberInfo[] overloads, JsonElement described)
    {
        var kinds = described.GetProperty("parameters");
        int count = kinds.GetArrayLength(), bestScore = -1;
        MethodBase best = null;
        foreach (MethodBase method in overloads)
        {
            var parameters = method.GetParameters();
            bool takesThem = parameters.Length == count || parameters.Length > count && parameters[count].IsOptional;
            if (method.IsPrivate || !takesThem) continue;
            int score = parameters.Length == count ? 1 : 0;
            for (int index = 0; index < count; index++)
            {
                score += Values.Fits(kinds[index].GetString(), parameters[index].ParameterType) ? 2 : 0;
            }
            if (score > bestScore) (best, bestScore) = (method, score);
        }
        if (best == null) throw Missing($"public {described.GetProperty("name")}");
        foreach (var parameter in best.GetParameters()) RefuseNestedNode(parameter.ParameterType);
        if (best is MethodInfo function) RefuseNestedNode(function.ReturnType);
        return best;
    }

    /// <summary>LeetCode's driver passes and takes its own nodes, which a nested class of that name hides.</summary>
    static void RefuseNestedNode(Type type)
    {
        while (Values.ItemType(type) is Type item) type = item;
        if (!type.IsNested || type.Name is not ("ListNode" or "TreeNode")) return;
        throw new MissingMemberException($"LeetCode already defines {type.Name}. Delete the solution's own.");
    }

    /// <summary>On LeetCode, such a solution does not compile.</summary>
    static Exception Missing(string what) =>
        new MissingMemberException($"The solution has no {what} as the starter declares it.");

    /// <summary>Prints an error with the solution's innermost frames, and none of ours.</summary>
    static void Explain(Exception error)
    {
        error = error.GetBaseException();
        Console.Error.WriteLine($"{error.GetType()}: {error.Message}");
        int shown = 0;
        foreach (var frame in new StackTrace(error, true).GetFrames())
        {
            if (frame.GetFileName() != "solution.cs") continue;
            Console.Error.WriteLine($"    at {frame.GetMethod().Name} (solution.cs:{frame.GetFileLineNumber()})");
            if (++shown == MostFrames) break;
        }
    }
}
