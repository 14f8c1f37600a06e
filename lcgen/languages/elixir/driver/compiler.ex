# Compiles a solution. As the warm compiler it takes only what `Lcgen.Plain` allows, and leaves the rest to its own run.

defmodule Lcgen.Compiler do
  def start do
    {:ok, _} = :application.ensure_all_started(:elixir)

    for line <- IO.stream() do
      # A process for each, so that nothing is left in its dictionary.
      task = Task.async(fn -> build(String.trim_trailing(line, "\n")) end)
      IO.puts(Task.await(task, :infinity))
    end

    System.halt(0)
  end

  # Returns the modules, which are then loaded, and the errors.
  def compile(code) do
    Code.compiler_options(ignore_module_conflict: true, docs: false, debug_info: false)
    {{modules, raised}, diagnostics} = Code.with_diagnostics(fn -> attempt(code) end)
    reported = for diagnostic <- diagnostics, error?(diagnostic), do: describe(diagnostic)
    # After errors that were reported, the exception only says that there were some.
    {modules, if(Enum.any?(diagnostics, &(&1.severity == :error)), do: reported, else: raised ++ reported)}
  end

  defp build(folder) do
    code = File.read!(Path.join(folder, "solution.ex"))
    if Lcgen.Plain.plain?(code), do: store(compile(code), folder), else: "ok"
  after
    # The next solution must not find this one's modules. Only those have no file.
    for {module, []} <- :code.all_loaded(), do: {:code.delete(module), :code.purge(module)}
  end

  defp store({modules, []}, folder) do
    imports = for {_, code} <- modules, {module, _, _} <- imports(code), uniq: true, do: module
    File.write!(Path.join(folder, "modules.bin"), :erlang.term_to_binary({modules, imports}))
    "ok"
  end

  defp store({_, errors}, folder) do
    File.write!(Path.join(folder, "messages.txt"), Enum.join(errors, "\n"))
    "error"
  end

  defp imports(code) do
    {:ok, {_, imports: functions}} = :beam_lib.chunks(code, [:imports])
    functions
  end

  defp attempt(code) do
    {Code.compile_string(code, "solution.ex"), []}
  catch
    kind, reason ->
      own = Enum.filter(__STACKTRACE__, &(elem(&1, 3)[:file] == ~c"solution.ex"))
      {[], [Exception.format(kind, reason, own)]}
  end

  # Elixir only warns of a call that cannot succeed.
  defp error?(%{severity: severity, message: message}) do
    severity == :error or String.contains?(message, ["is undefined or private", "is undefined (module"])
  end

  defp describe(%{position: {line, _column}} = diagnostic), do: describe(%{diagnostic | position: line})
  defp describe(%{position: line, message: message}), do: "solution.ex:#{line}: #{message}"
end
