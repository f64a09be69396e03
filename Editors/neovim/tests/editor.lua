--- What a user does in Neovim, one step a function. Each waits for its effect or fails.
---@class carve.Editor
local M = {}

local TIMEOUT_MS = 60000

--- The errors that Neovim has shown.
---@type string[]
M.errors = {}

--- Its other messages.
---@type string[]
M.messages = {}

--- The names to type when carve asks for one. After them, its suggestion is accepted.
---@type string[]
M.names = {}

--- What carve has asked, with the text that it filled in.
---@type { prompt: string, default: string }[]
M.questions = {}

--- Starts carve as the manual says. A `recording` takes the traffic.
---@param recording string?
function M.enable(recording)
  vim.lsp.config('carve', { on_exit = function(code) M.exit_code = code end })
  if recording then vim.lsp.config('carve', { cmd = { 'carve', 'lsp', '--record', recording } }) end
  vim.lsp.enable('carve')
end

--- Whether the files on disk are those of the sample app with a diff applied.
---@param diff string Its path from protocol-fixtures.
---@return boolean, string
function M.has_files_of(diff)
  local difference = vim.fn.system({ vim.env.CARVE_EXPECTATION, 'check', '.', diff })
  return vim.v.shell_error == 0, difference
end

---@param what string
---@param condition fun(): boolean
function M.wait_for(what, condition)
  assert(vim.wait(TIMEOUT_MS, condition, 10), 'timed out waiting for ' .. what)
end

---@return vim.lsp.Client
function M.client()
  return assert(vim.lsp.get_clients({ name = 'carve' })[1], 'carve is not running')
end

--- Opens the sample's massive controller, with the cursor on its name.
function M.open_controller()
  vim.cmd.edit('Trails/TrailListViewController.swift')
  assert(vim.fn.search([[class \zsTrailListViewController]]) > 0, 'the controller is not in the file')
  M.wait_for('the warning', function()
    local warning = M.diagnostic('massive-controller')
    return warning ~= nil and warning.severity == vim.diagnostic.severity.WARN
  end)
  local warning, cursor = assert(M.diagnostic('massive-controller')), vim.api.nvim_win_get_cursor(0)
  assert(warning.lnum + 1 == cursor[1] and warning.col == cursor[2], 'the warning is not on the name')
end

--- Puts the cursor on the next match of a Vim pattern.
---@param pattern string
function M.go_to(pattern)
  assert(vim.fn.search(pattern) > 0, 'the file has no ' .. pattern)
end

--- The current buffer's first diagnostic with a code.
---@param code string
---@return vim.Diagnostic?
function M.diagnostic(code)
  return vim.iter(vim.diagnostic.get(0)):find(function(diagnostic) return diagnostic.code == code end)
end

--- The entries that come up for a choice, the function that takes one, and how each is shown.
---@param open fun()
---@return table[], fun(choice: table?), fun(entry: table): string
function M.menu(open)
  local entries, choose, format
  ---@diagnostic disable-next-line: duplicate-set-field
  vim.ui.select = function(items, options, on_choice)
    entries, choose, format = items, on_choice, options.format_item
  end
  open()
  M.wait_for('the menu', function() return entries ~= nil end)
  return entries, choose, format
end

--- Applies the edit whose diff is shown, if one is.
function M.accept_preview()
  if vim.bo.filetype == 'diff' then vim.api.nvim_feedkeys(vim.keycode('<CR>'), 'x', false) end
end

--- Opens the menu of code actions, and gives the function that picks an entry and waits for what comes of it.
---@param title string The start of the entry's title.
---@param open? fun() Another way to open the menu.
---@return fun() pick
function M.find_action(title, open)
  local entries, choose = M.menu(open or vim.lsp.buf.code_action)
  ---@param item table
  local function matches(item) return vim.startswith((item.action or item).title, title) end
  local last = entries[#entries]
  if not vim.iter(entries):any(matches) and last.action.title:find('more refactorings') then
    entries, choose = M.menu(function() choose(last) end)
  end
  local entry = assert(vim.iter(entries):find(matches), ('the menu has no "%s"'):format(title))
  assert(not (entry.action or entry).disabled, vim.inspect(entry))
  return function()
    local buffer, error_count = vim.api.nvim_get_current_buf(), #M.errors
    local tick = vim.b[buffer].changedtick
    choose(entry)
    M.wait_for('the edit, the list of members or an error', function()
      M.accept_preview()
      return vim.b[buffer].changedtick ~= tick or vim.bo.filetype == 'carve-members' or #M.errors > error_count
    end)
    if vim.bo.filetype == 'carve-members' then return end
    M.wait_for('carve to attach to the files of the edit', function()
      return vim.iter(vim.api.nvim_list_bufs()):all(function(each)
        return #vim.lsp.get_clients({ name = 'carve', bufnr = each }) > 0
      end)
    end)
  end
end

--- Waits until carve has published for the text that the current buffer has now.
function M.wait_for_diagnostics()
  local buffer = vim.api.nvim_get_current_buf()
  local uri, client, is_published = vim.uri_from_bufnr(buffer), M.client(), false
  local method = 'textDocument/publishDiagnostics'
  ---@param params lsp.PublishDiagnosticsParams
  client.handlers[method] = function(failure, params, context)
    vim.lsp.handlers[method](failure, params, context)
    is_published = is_published or (params.uri == uri and params.version == vim.lsp.util.buf_versions[buffer])
  end
  M.wait_for('the diagnostics', function() return is_published end)
end

return M
