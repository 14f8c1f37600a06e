%% The way from JSON to the values of Erlang or Elixir, and back. Calls no solution.
-module(lcgen_values).
-export([decode/3, encode/3]).

-include("nodes.hrl").

%% Returns the argument that a value stands for. A kind is a name, or `[Kind]` for a list.
decode(Items, [Kind], _) when Kind =:= int; Kind =:= long; Kind =:= string; Kind =:= [int] -> Items;
decode(Items, [Kind], Language) -> [decode(Item, Kind, Language) || Item <- Items];
decode(Number, double, _) -> float(Number);
decode(<<Char/utf8>>, char, _) -> Char;
decode(Items, list_node, Language) ->
    lists:foldl(fun(Item, Next) -> list_node(Language, Item, Next) end, nothing(Language), lists:reverse(Items));
decode([], tree_node, Language) -> nothing(Language);
decode(Items, tree_node, Language) -> hd(level(1, Items, Language));
decode(Value, _, _) -> Value.

%% Returns the subtrees whose roots are the first `Width` items of a level order.
level(_, [], _) -> [];
level(0, _, _) -> [];
level(Width, Items, Language) ->
    Roots = lists:sublist(Items, Width),
    Below = level(2 * length([Root || Root <- Roots, Root =/= null]), lists:nthtail(length(Roots), Items), Language),
    adopt(Roots, Below, Language).

adopt([], _, _) -> [];
adopt([null | Roots], Below, Language) -> [nothing(Language) | adopt(Roots, Below, Language)];
adopt([Root | Roots], [Left, Right | Below], Language) ->
    [tree_node(Language, Root, Left, Right) | adopt(Roots, Below, Language)];
adopt(Roots, Few, Language) -> adopt(Roots, Few ++ [nothing(Language)], Language).

nothing(erlang) -> null;
nothing(elixir) -> nil.

list_node(erlang, Value, Next) -> #list_node{val = Value, next = Next};
list_node(elixir, Value, Next) -> #{'__struct__' => 'Elixir.ListNode', val => Value, next => Next}.

tree_node(erlang, Value, Left, Right) -> #tree_node{val = Value, left = Left, right = Right};
tree_node(elixir, Value, Left, Right) ->
    #{'__struct__' => 'Elixir.TreeNode', val => Value, left => Left, right => Right}.

%% Returns a value that JSON can hold. What does not fit its kind is shown as its language prints it.
encode(_, void, _) -> null;
encode(Items, [Kind], Language) when length(Items) >= 0 -> [encode(Item, Kind, Language) || Item <- Items];
encode(Node, list_node, Language) -> lists:droplast(breadth_first([Node], Language));
encode(Node, tree_node, Language) -> breadth_first([Node], Language);
%% The one type of a problem's own that these languages meet.
encode(Nested, other, Language) ->
    case nested_integer:is_integer(Nested) of
        true -> encode(nested_integer:get_integer(Nested), int, Language);
        false -> encode(array:to_list(nested_integer:get_list(Nested)), [other], Language)
    end;
encode(Char, char, _) when is_integer(Char), Char >= 0, Char < 16#D800 -> <<Char/utf8>>;
encode(Value, _, _) when is_number(Value); is_boolean(Value) -> Value;
encode(Value, _, Language) ->
    case is_binary(Value) andalso unicode:characters_to_binary(Value) =:= Value of
        true -> Value;
        false -> shown(Language, Value)
    end.

shown(erlang, Value) -> unicode:characters_to_binary(io_lib:format("~0tp", [Value]));
shown(elixir, Value) -> 'Elixir.Kernel':inspect(Value).

%% Returns the values of these nodes and all below them, with null for each link to nothing.
breadth_first([], _) -> [];
breadth_first(Nodes, Language) ->
    {Values, Links} = lists:unzip([parts(Node, Language) || Node <- Nodes]),
    Values ++ breadth_first(lists:append(Links), Language).

parts(null, erlang) -> {null, []};
parts(nil, elixir) -> {null, []};
parts(#list_node{val = Value, next = Next}, erlang) -> {encode(Value, int, erlang), [Next]};
parts(#tree_node{val = Value, left = Left, right = Right}, erlang) -> {encode(Value, int, erlang), [Left, Right]};
parts(#{val := Value, next := Next}, elixir) -> {encode(Value, int, elixir), [Next]};
parts(#{val := Value, left := Left, right := Right}, elixir) -> {encode(Value, int, elixir), [Left, Right]};
parts(Other, _) -> error({not_a_node, Other}).
