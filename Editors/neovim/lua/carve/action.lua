--- Runs a refactoring that the user has picked: asks for the members and a name, gets the edit, and applies it.
local M = {}

local INVALID_PARAMS = -32602

---@class carve.ActionData
---@field name string? The name of the type or function, if the refactoring creates one.
---@field members string[]? The members that it moves, if the user can choose others.

---@param client vim.lsp.Client
---@param command lsp.Command
---@param data carve.ActionData
---@param on_bad_name? fun(reason: string)
local function resolve(client, command, data, on_bad_name)
  client:request('codeAction/resolve', { title = command.title, data = data }, function(failure, action)
    if not failure then
      require('carve.edit').apply(action.edit, client.offset_encoding)
    elseif failure.code == INVALID_PARAMS and on_bad_name then
      on_bad_name(failure.message)
    else
      vim.notify('carve: ' .. failure.message, vim.log.levels.ERROR)
    end
  end)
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

return M
