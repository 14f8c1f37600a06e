# Hands a solution's module, which the command line names, to Erlang's driver. Compiles it first unless that was done.

defmodule Lcgen.Main do
  @does_not_compile 86

  def start do
    {:ok, _} = :application.ensure_all_started(:elixir)

    case {load(), :init.get_plain_arguments()} do
      {[], []} ->
        :erlang.halt(0)

      {[], [name]} ->
        :lcgen_driver.serve(:erlang.list_to_atom(~c"Elixir." ++ name), :elixir, &Exception.format/3)

      {errors, _} ->
        IO.puts(:stderr, Enum.join(errors, "\n"))
        System.halt(@does_not_compile)
    end
  end

  # Returns the errors.
  defp load do
    case :file.read_file("modules.bin") do
      {:ok, stored} ->
        {modules, imports} = :erlang.binary_to_term(stored)
        :lists.foreach(fn {name, code} -> {:module, _} = :code.load_binary(name, [], code) end, modules)
        # Or the solution's first call would be charged for loading them.
        :lists.foreach(&:code.ensure_loaded/1, imports)
        []

      {:error, :enoent} ->
        elem(Lcgen.Compiler.compile(File.read!("solution.ex")), 1)
    end
  end
end
