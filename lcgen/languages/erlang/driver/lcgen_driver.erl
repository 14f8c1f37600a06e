%% Puts the cases to a compiled solution in Erlang or Elixir, as job.json describes. Does not compare answers.
-module(lcgen_driver).
-export([start/0, serve/3]).

-record(method, {name, parameters, returns}).
-record(job, {module, language, constructor, methods, reports_argument}).

start() ->
    serve(solution, erlang, fun explain/3).

%% Runs every case and ends the machine. `Explain` words a crash from its class, reason and frames.
serve(Module, Language, Explain) ->
    Job = read_job(Module, Language),
    Paths = lines(unicode:characters_to_binary(os:getenv("LCGEN_CASES"))),
    % A heap that starts small is copied again and again while a large case is read.
    {_, Watch} = spawn_opt(fun() -> answer_all(Job, Paths, Explain) end, [monitor, {min_heap_size, 1000000}]),
    % Only a process that was linked to it can end it before it ends the machine.
    receive {'DOWN', Watch, _, _, Reason} -> fail(Explain(exit, Reason, [])) end.

%% One process runs all cases, as on LeetCode: its dictionary, its tables and its servers outlive each.
answer_all(Job, Paths, Explain) ->
    {ok, Results} = file:open(os:getenv("LCGEN_RESULTS"), [append, raw]),
    Answer = fun(Line) ->
        {Answers, Nanoseconds} = run(Job, json:decode(Line)),
        ok = file:write(Results, [json:encode(Answers), $\s, integer_to_binary(Nanoseconds), $\n])
    end,
    try [Answer(Line) || Path <- Paths, Line <- cases(Path)] of
        _ -> halt(0)
    catch
        Class:Reason:Frames -> fail(Explain(Class, Reason, lists:takewhile(fun is_theirs/1, Frames)))
    end.

cases(Path) ->
    {ok, Text} = file:read_file(Path),
    lines(Text).

lines(Text) -> binary:split(Text, ~"\n", [global, trim_all]).

read_job(Module, Language) ->
    {ok, Text} = file:read_file("job.json"),
    #{~"constructor" := Constructor, ~"methods" := Methods, ~"reports_argument" := Reports} = json:decode(Text),
    #job{
        module = Module,
        language = Language,
        constructor = method(Constructor),
        methods = lists:map(fun method/1, Methods),
        reports_argument = Reports
    }.

method(null) -> none;
method(#{~"name" := Name, ~"parameters" := Parameters, ~"returns" := Returns}) ->
    #method{name = binary_to_atom(Name), parameters = lists:map(fun kind/1, Parameters), returns = kind(Returns)}.

kind(Text) ->
    [Name | Levels] = binary:split(Text, ~"[", [global]),
    lists:foldl(fun(_, Kind) -> [Kind] end, binary_to_atom(Name), Levels).

run(#job{constructor = none, methods = [Method], reports_argument = true} = Job, Values) ->
    % No value can be changed, so the function returns what its first argument would have become.
    {[Changed], Time} = calls(Job, [{Method#method{returns = hd(Method#method.parameters)}, Values}]),
    {[is_list(Changed) andalso length(Changed), Changed], Time};
run(#job{constructor = none, methods = [Method]} = Job, Values) ->
    calls(Job, [{Method, Values}]);
run(#job{constructor = Constructor, methods = Methods} = Job, [Values, Calls]) ->
    Later = [{lists:nth(Index + 1, Methods), Given} || [Index, Given] <- Calls],
    {[_ | Answers], Time} = calls(Job, [{Constructor#method{returns = void}, Values} | Later]),
    {Answers, Time}.

%% Returns the results, and the CPU time of the calls in nanoseconds.
calls(#job{module = Module, language = Language}, Calls) ->
    Decode = fun(Value, Kind) -> lcgen_values:decode(Value, Kind, Language) end,
    Ready = [{Method, lists:zipwith(Decode, Values, Method#method.parameters)} || {Method, Values} <- Calls],
    {Started, _} = statistics(runtime),
    Began = erlang:monotonic_time(nanosecond),
    Results = [{apply(Module, Name, Given), Kind} || {#method{name = Name, returns = Kind}, Given} <- Ready],
    Elapsed = erlang:monotonic_time(nanosecond) - Began,
    {Stopped, _} = statistics(runtime),
    % The CPU clock counts whole milliseconds. The wall clock is finer, and as good unless the calls had to wait.
    Time = min(Elapsed, (Stopped + 1 - Started) * 1000000),
    {[lcgen_values:encode(Result, Kind, Language) || {Result, Kind} <- Results], Time}.

is_theirs(Frame) ->
    not lists:member(element(1, Frame), [?MODULE, lcgen_values]).

explain(Class, Reason, Frames) ->
    erl_error:format_exception(Class, Reason, Frames).

fail(Message) ->
    ok = io:setopts(standard_error, [{encoding, unicode}]),
    io:put_chars(standard_error, [Message, $\n]),
    halt(1).
