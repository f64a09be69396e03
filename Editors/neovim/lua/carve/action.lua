--- Runs a refactoring that the user has picked: asks for the members and a name, gets the edit, and applies it.
local M = {}

local INVALID_PARAMS = -32602

---@class carve.ActionData
---@field name string? The name of the type or function, if the refactoring creates one.
---@field members string[]? The members that it moves, if the user can choose others.

--- Stops the request that is under way, if one is.
---@type fun()?
local stop = nil

function M.cancel()
  if not stop then return vim.notify('carve: there is nothing to cancel.', vim.log.levels.WARN) end
  stop()
  vim.notify('carve: cancelled, so nothing was changed.')
end

---@param client vim.lsp.Client
---@param title string
---@param edit lsp.WorkspaceEdit
local function deliver(client, title, edit)
  local function apply() require('carve.edit').apply(edit, client.offset_encoding, title) end
  if not require('carve.options').get().preview then return apply() end
  require('carve.preview').show(edit, client.offset_encoding, title, apply)
end

--- While the server works, <Esc> cancels.
---@param client vim.lsp.Client
---@param command lsp.Command
---@param data carve.ActionData
---@param on_bad_name? fun(reason: string)
local function resolve(client, command, data, on_bad_name)
  local keys = vim.api.nvim_create_namespace('carve.cancel')
  local is_wanted = true
  local function finish()
    is_wanted, stop = false, nil
    vim.on_key(nil, keys)
  end
  local _, id = client:request('codeAction/resolve', { title = command.title, data = data }, function(failure, action)
    if not is_wanted then return end
    finish()
    if not failure then
      deliver(client, command.title, action.edit)
    elseif failure.code == INVALID_PARAMS and on_bad_name then
      on_bad_name(failure.message)
    else
      vim.notify('carve: ' .. failure.message, vim.log.levels.ERROR)
    end
  end)
  if not id then return end
  stop = function()
    finish()
    client:cancel_request(id)
  end
  vim.on_key(function(_, typed)
    if typed == vim.keycode('<Esc>') and vim.fn.mode() == 'n' then M.cancel() end
  end, keys)
end

--- Asks until carve accepts a name or the user gives up.
---@param client vim.lsp.Client
---@param command lsp.Command
---@param data carve.ActionData
---@param prompt string
local function ask_for_name(client, command, data, prompt)
  vim.ui.input({ prompt = prompt, default = data.name }, function(answer)
    local name = vim.trim(answer or '')
    if name == '' then return end
    local named = vim.tbl_extend('force', data, { name = name })
    resolve(client, command, named, function(reason)
      ask_for_name(client, command, named, reason .. ' Another name: ')
    end)
  end)
end

---@param client vim.lsp.Client
---@param command lsp.Command
---@param data carve.ActionData
local function name_and_resolve(client, command, data)
  if data.name and require('carve.options').get().ask_for_name then
    ask_for_name(client, command, data, 'New name: ')
  else
    resolve(client, command, data)
  end
end

---@param client vim.lsp.Client
---@param command lsp.Command
---@param data carve.ActionData
local function choose_members(client, command, data)
  ---@param members string[]
  ---@param on_answer fun(choice: carve.MemberChoice)
  local function weigh(members, on_answer)
    local asked = vim.tbl_extend('force', data, { members = members, name = vim.NIL })
    ---@diagnostic disable-next-line: param-type-mismatch
    client:request('carve/members', { data = asked }, function(failure, choice)
      if failure then return vim.notify('carve: ' .. failure.message, vim.log.levels.ERROR) end
      on_answer(vim.iter(choice):fold({}, function(known, key, value)
        known[key] = value ~= vim.NIL and value or nil
        return known
      end))
    end)
  end
  require('carve.members').choose(data.members, weigh, function(members, choice)
    name_and_resolve(client, command, vim.tbl_extend('force', data, { members = members, name = choice.name }))
  end)
end

---@param command lsp.Command
---@param context { client_id: integer }
function M.apply(command, context)
  local client = assert(vim.lsp.get_client_by_id(context.client_id), 'carve is not running')
  local data = command.arguments[1] --[[@as carve.ActionData]]
  if data.members and require('carve.options').get().choose_members then
    choose_members(client, command, data)
  else
    name_and_resolve(client, command, data)
  end
end

--- Lists the refactorings that carve does not recommend, and those that it refuses, each with the reason.
---@param command lsp.Command
---@param context { client_id: integer }
function M.more(command, context)
  local actions = command.arguments[1] --[=[@as lsp.CodeAction[]]=]
  vim.ui.select(actions, {
    prompt = 'More refactorings:',
    ---@param action lsp.CodeAction
    format_item = function(action)
      return action.title .. (action.disabled and ': refused: ' .. action.disabled.reason or '')
    end,
  }, function(action)
    if not action then return end
    if action.disabled then return vim.notify('carve: ' .. action.disabled.reason, vim.log.levels.WARN) end
    M.apply(assert(action.command), context)
  end)
end

return M
