# Says whether compiling a solution is sure to run none of it. A module's body is a program, so only known forms count.

defmodule Lcgen.Plain do
  @definitions [:def, :defp, :defguard, :defguardp]
  @type_attributes [:spec, :type, :typep, :opaque]
  # The others that Elixir reserves name code for it to call.
  @callback_attributes Map.keys(Module.reserved_attributes()) -- [:doc, :moduledoc, :typedoc, :enforce_keys]
  # Elixir's own code calls these if they exist.
  @optional_modules [:Elixir, :EEx, :ExUnit, :IEx, :Mix]
  # These evaluate code, or change which module a name means. A date's sigil calls the calendar that it names.
  @refused ~w(unquote unquote_splicing alias __struct__ __info__ sigil_D sigil_T sigil_N sigil_U)a

  def plain?(code) do
    case Code.with_diagnostics(fn -> Code.string_to_quoted(code) end) do
      {{:ok, tree}, _} -> statement?(tree) and Enum.all?(Macro.prewalker(tree), &allowed?/1)
      # Its compilation ends in the parser.
      {{:error, _}, _} -> true
    end
  rescue
    _ -> false
  end

  defp statement?({:__block__, _, statements}), do: Enum.all?(statements, &statement?/1)
  defp statement?({:defmodule, _, [{:__aliases__, _, [name]}, [do: body]]}), do: new?(name) and statement?(body)
  defp statement?({kind, _, [_ | _]}) when kind in @definitions, do: true
  defp statement?({kind, _, [_ | options]}) when kind in [:import, :require, :use], do: constant?(options)
  defp statement?({:defstruct, _, [fields]}), do: constant?(fields)
  defp statement?({:@, _, [{name, _, [_]}]}) when name in @type_attributes, do: true
  defp statement?({:@, _, [{name, _, [value]}]}) when is_atom(name), do: attribute?(name) and constant?(value)
  defp statement?(_), do: false

  defp attribute?(name), do: name not in @callback_attributes and not String.starts_with?("#{name}", "_")

  defp new?(name), do: name not in @optional_modules and :code.which(Module.concat([name])) == :non_existing

  defp constant?({operator, _, [_ | _] = operands}) when operator in [:+, :-, :*], do: constant?(operands)
  defp constant?({:@, _, [{name, _, nil}]}), do: is_atom(name)
  defp constant?({first, second}), do: constant?([first, second])
  defp constant?(items) when is_list(items), do: Enum.all?(items, &constant?/1)
  defp constant?(value), do: Macro.quoted_literal?(value)

  defp allowed?({kind, _, [module | options]}) when kind in [:import, :require, :use] do
    match?({:__aliases__, _, [name]} when name in [:Bitwise, :Integer, :Enum], module) and
      not Enum.any?(Macro.prewalker(options), &(&1 == :as))
  end

  defp allowed?({:., _, [_, name]}), do: name not in [:use | @refused]
  defp allowed?({name, _, _}), do: name not in @refused
  defp allowed?(_), do: true
end
