-- Lays out Neovim for one repetition, on top of the user's own configuration. It only shows and touches files:
-- lcgen watches them, and does the testing, helping and reviewing. Works from Neovim 0.7.

local api, uv = vim.api, vim.uv or vim.loop
local given = vim.json.decode(vim.env.LCGEN_PANES)
local paths, started = given.paths, uv.hrtime()
local solution, solution_window = api.nvim_get_current_buf(), api.nvim_get_current_win()
local panes = {}

-- A pane is a scratch buffer, never the file itself: no modeline in a statement is obeyed, and nothing can be saved.
local function refresh(pane)
  local stat = uv.fs_stat(pane.path)
  local version = stat and table.concat({ stat.ino, stat.mtime.sec, stat.mtime.nsec }, " ")
  if not version or version == pane.version or not api.nvim_buf_is_valid(pane.buffer) then
    return
  end
  local ok, lines = pcall(vim.fn.readfile, pane.path)
  if ok then
    pane.version = version
    local options = vim.bo[pane.buffer]
    options.readonly, options.modifiable = false, true
    api.nvim_buf_set_lines(pane.buffer, 0, -1, false, lines)
    options.readonly, options.modifiable = true, false
    for _, window in ipairs(vim.fn.win_findbuf(pane.buffer)) do
      api.nvim_win_set_cursor(window, { 1, 0 })
    end
  end
end

local function show(name, split)
  local pane = panes[name]
  if not pane or not api.nvim_buf_is_valid(pane.buffer) then
    pane = { path = paths[name], buffer = api.nvim_create_buf(false, true) }
    panes[name] = pane
    api.nvim_buf_set_name(pane.buffer, "lcgen://" .. name)
    vim.bo[pane.buffer].modifiable = false
  end
  if vim.fn.bufwinid(pane.buffer) == -1 then
    local before = api.nvim_get_current_win()
    vim.cmd(split)
    api.nvim_win_set_buf(0, pane.buffer)
    vim.cmd("setlocal wrap linebreak breakindent nonumber norelativenumber nospell signcolumn=no")
    -- The help takes its room from the statement, never from the results.
    vim.opt_local.winfixheight = name == "results" or name == "review"
    api.nvim_set_current_win(before)
    vim.cmd("wincmd =")
  end
  refresh(pane)
end

local function show_results()
  show("results", "botright " .. math.max(6, math.floor(vim.o.lines / 4)) .. "split")
end

show("statement", "topleft vsplit")
show_results()

api.nvim_create_autocmd("BufWritePost", { buffer = solution, callback = show_results })
api.nvim_create_autocmd("VimResized", { command = "wincmd =" })

-- `:q` in the solution ends the repetition too, instead of leaving the user among read-only panes.
api.nvim_create_autocmd("WinClosed", {
  callback = vim.schedule_wrap(function()
    for _, window in ipairs(api.nvim_list_wins()) do
      if not api.nvim_buf_get_name(api.nvim_win_get_buf(window)):find("^lcgen://") then
        return
      end
    end
    vim.cmd("confirm qall")
  end),
})

local function save()
  api.nvim_buf_call(solution, function()
    vim.cmd("silent update")
  end)
end

api.nvim_create_user_command("Review", function()
  save()
  vim.fn.writefile({}, paths.review_request)
  -- Beside the results, so that the statement and the solution keep their equal widths.
  show_results()
  api.nvim_set_current_win(vim.fn.bufwinid(panes.results.buffer))
  show("review", "rightbelow vsplit")
  pcall(api.nvim_set_current_win, solution_window)
end, { desc = "Ask the model to compare this solution with the reference" })

local function ask(kind, text)
  save()
  -- Renamed into place, so that lcgen never reads half of it.
  local request = string.format("%s/%020.0f", paths.folder, uv.hrtime())
  vim.fn.writefile({ kind, text }, request)
  uv.fs_rename(request, request .. ".wanted")
  -- Below the statement, so that the solution keeps its room.
  show("statement", "topleft vsplit")
  api.nvim_set_current_win(vim.fn.bufwinid(panes.statement.buffer))
  show("help", "rightbelow split")
  pcall(api.nvim_set_current_win, solution_window)
end

for name, options in pairs({
  Topics = { desc = "Show the topics" },
  Hint = { desc = "Show the next hint" },
  Editorial = { desc = "Show the write-up and the editorial" },
  Solution = { desc = "Show the best solution" },
  Try = {
    desc = "Run the code on this input",
    nargs = "?",
    complete = function(_, line)
      return line:match("^%s*%S+%s*$") and { (given.example:gsub("\n", " ")) } or {}
    end,
  },
  Keep = { desc = "Keep the input that was tried as a case, with this answer", nargs = "?" },
}) do
  api.nvim_create_user_command(name, function(command)
    ask(name:lower(), command.args)
  end, options)
end

local function show_clock()
  local passed = (uv.hrtime() - started) / 1e9
  local commands = " :w  :Topics  :Hint  :Editorial  :Solution  :Try INPUT  :Keep  :Review  :qa"
  local seconds, word = given.seconds + passed, ""
  if given.seconds_left then
    commands, seconds, word = " :w  :Try INPUT  :qa", given.seconds_left - passed, "left "
    if seconds <= 0 then
      -- Another buffer that is not saved keeps Neovim open, and is then the user's to settle.
      save()
      pcall(vim.cmd, "qall")
      given.seconds_left = false
    end
  end
  seconds = math.max(0, math.floor(seconds))
  local line = string.format("%s%%<%%=%d:%02d %s", commands, math.floor(seconds / 60), seconds % 60, word)
  for _, window in ipairs(vim.fn.win_findbuf(panes.results.buffer)) do
    if vim.wo[window].statusline ~= line then
      api.nvim_win_call(window, function()
        vim.opt_local.statusline = line
      end)
    end
  end
end

local kept = api.nvim_buf_get_changedtick(solution)
local function keep_typing()
  if api.nvim_buf_is_loaded(solution) and api.nvim_buf_get_changedtick(solution) ~= kept then
    kept = api.nvim_buf_get_changedtick(solution)
    -- Renamed into place, so that a crash in the midst of it leaves the copy before.
    local partial = paths.typed .. ".partial"
    if pcall(vim.fn.writefile, api.nvim_buf_get_lines(solution, 0, -1, false), partial, "S") then
      uv.fs_rename(partial, paths.typed)
    end
  end
end

api.nvim_create_autocmd({ "BufWritePost", "VimLeavePre" }, { callback = keep_typing })

vim.fn.timer_start(30, function()
  keep_typing()
  pcall(show_clock)
  for _, pane in pairs(panes) do
    pcall(refresh, pane)
  end
end, { ["repeat"] = -1 })
