%% The warm compiler: turns each folder's solution.erl into solution.beam. Loads and runs no solution.
-module(lcgen_compiler).
-export([start/0, version/0, write_boot_script/0]).

%% Writes the usual script, but for its list of modules to load at once. Most runs never use the largest of them.
write_boot_script() ->
    {ok, Usual} = file:read_file(filename:join([code:root_dir(), "bin", "no_dot_erlang.boot"])),
    {script, Name, Steps} = binary_to_term(Usual),
    Lean = fun
        ({primLoad, [error_handler | _]}) -> {primLoad, [error_handler]};
        (Step) -> Step
    end,
    ok = file:write_file("lean.boot", term_to_binary({script, Name, lists:map(Lean, Steps)})),
    halt().

version() ->
    Release = filename:join([code:root_dir(), "releases", erlang:system_info(otp_release), "OTP_VERSION"]),
    {ok, Version} = file:read_file(Release),
    io:put_chars(Version),
    halt().

start() ->
    ok = io:setopts([{encoding, unicode}]),
    Header = filename:join([filename:dirname(code:which(?MODULE)), "erlang_driver", "nodes.hrl"]),
    {ok, Forms} = epp:parse_file(Header, []),
    serve([Form || {attribute, _, record, _} = Form <- Forms]).

serve(Nodes) ->
    case io:get_line("") of
        eof -> halt();
        Line -> io:format("~s~n", [compile(string:chomp(Line), Nodes)])
    end,
    serve(Nodes).

compile(Folder, Nodes) ->
    Source = filename:join(Folder, "solution.erl"),
    {ok, [File, Module | Forms]} = epp:parse_file(Source, [{source_name, "solution.erl"}]),
    {ok, Job} = file:read_file(filename:join(Folder, "job.json")),
    #{~"nodes" := Kinds} = json:decode(Job),
    % In a problem without such nodes, a solution is free to use their name.
    Own = [Name || {attribute, _, record, {Name, _}} <- Forms, not lists:member(atom_to_binary(Name), Kinds)],
    Lent = [Node || {attribute, _, record, {Name, _}} = Node <- Nodes, not lists:member(Name, Own)],
    case compile:forms([File, Module | Lent ++ lists:map(fun harmless/1, Forms)], [export_all, return_errors]) of
        {ok, _, Beam} ->
            ok = file:write_file(filename:join(Folder, "solution.beam"), Beam);
        {error, Errors, _} ->
            Messages = [message(Name, Error) || {Name, InFile} <- Errors, Error <- InFile],
            ok = file:write_file(filename:join(Folder, "messages.txt"), unicode:characters_to_binary(Messages)),
            error
    end.

%% Options can make the compiler call any module and write any file. Only those that solutions need are kept.
harmless({attribute, Place, compile, Options}) ->
    {attribute, Place, compile, lists:filter(fun is_harmless/1, lists:flatten([Options]))};
harmless(Form) ->
    Form.

is_harmless({parse_transform, Module}) -> Module =:= ms_transform;
is_harmless({no_auto_import, _}) -> true;
is_harmless(Option) -> Option =:= no_auto_import.

message(File, {Place, erl_lint, {redefine_record, Name}}) when Name =:= list_node; Name =:= tree_node ->
    Cure = "LeetCode defines the record ~s for this problem. Remove your own definition.",
    io_lib:format("~ts:~b: " ++ Cure ++ "~n", [File, erl_anno:line(Place), Name]);
message(File, {none, Module, Reason}) ->
    io_lib:format("~ts: ~ts~n", [File, Module:format_error(Reason)]);
message(File, {Place, Module, Reason}) ->
    io_lib:format("~ts:~b: ~ts~n", [File, erl_anno:line(Place), Module:format_error(Reason)]).
