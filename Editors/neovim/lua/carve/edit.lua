--- Applies an edit to all its files, and takes it back. Neovim alone saves none, and undoes one buffer at a time.
local M = {}

---@class carve.Touch
---@field buffer integer
---@field is_new boolean
---@field before integer The buffer's place in its undo tree before the edit.
---@field after integer

--- The edits so far, the latest last.
---@type carve.Touch[][]
local history = {}

---@param buffer integer
---@return integer
local function undo_state(buffer) return vim.fn.undotree(buffer).seq_cur end

---@param buffer integer
---@return string
local function name_of(buffer) return vim.fn.fnamemodify(vim.api.nvim_buf_get_name(buffer), ':.') end

---@param message string
local function complain(message) vim.notify('carve: ' .. message, vim.log.levels.ERROR) end

--- Ends the buffer's current undo step.
---@param buffer integer
local function break_undo(buffer)
  vim.api.nvim_buf_call(buffer, function() vim.cmd('let &l:undolevels = &l:undolevels') end)
end

---@param buffer integer
local function save(buffer)
  if not require('carve.options').get().save then return end
  local is_saved, failure = pcall(vim.api.nvim_buf_call, buffer, function() vim.cmd('silent update') end)
  if not is_saved then complain(('%s is not saved: %s'):format(name_of(buffer), failure)) end
end

---@param edit lsp.WorkspaceEdit
---@param encoding 'utf-8'|'utf-16'|'utf-32'
---@param title string
function M.apply(edit, encoding, title)
  local is_created = {} ---@type table<string, boolean>
  local touches = {} ---@type carve.Touch[]
  local uses_crlf = {} ---@type table<integer, boolean>
  for _, change in ipairs(edit.documentChanges) do
    if change.kind == 'create' then
      is_created[change.uri] = true
    else
      local uri, version = change.textDocument.uri, change.textDocument.version
      local buffer = vim.uri_to_bufnr(uri)
      -- Neovim would skip a buffer that has changed, and apply the rest.
      local is_stale = vim.bo[buffer].modified
      if type(version) == 'number' then is_stale = vim.lsp.util.buf_versions[buffer] ~= version end
      if is_stale then return complain(name_of(buffer) .. ' has changed. Ask for the action again.') end
      uses_crlf[buffer] = is_created[uri] and change.edits[1].newText:find('\r\n', 1, true) ~= nil
      table.insert(touches, { buffer = buffer, is_new = is_created[uri] or false, before = 0, after = 0 })
    end
  end
  for _, touch in ipairs(touches) do
    if vim.api.nvim_buf_is_loaded(touch.buffer) then
      break_undo(touch.buffer)
      touch.before = undo_state(touch.buffer)
    end
  end
  vim.lsp.util.apply_workspace_edit(edit, encoding)
  for _, touch in ipairs(touches) do
    if uses_crlf[touch.buffer] then vim.bo[touch.buffer].fileformat = 'dos' end
    save(touch.buffer)
    break_undo(touch.buffer)
    touch.after = undo_state(touch.buffer)
  end
  table.insert(history, touches)
  local files = #touches == 1 and '1 file' or #touches .. ' files'
  vim.notify(('carve: %s. It changed %s; :CarveUndo takes it back.'):format(title, files))
end

--- Takes back the last edit, unless that would lose later work.
function M.undo()
  local touches = history[#history]
  if not touches then return vim.notify('carve: there is no refactoring to undo.', vim.log.levels.WARN) end
  for _, touch in ipairs(touches) do
    local is_loaded = vim.api.nvim_buf_is_loaded(touch.buffer)
    if is_loaded then vim.cmd.checktime(touch.buffer) end
    if not is_loaded or undo_state(touch.buffer) ~= touch.after then
      local what = is_loaded and name_of(touch.buffer) .. ' has changed' or 'one of its files was closed'
      return complain(('cannot undo the refactoring, since %s.'):format(what))
    end
  end
  table.remove(history)
  for _, touch in ipairs(touches) do
    if touch.is_new then
      vim.fn.delete(vim.api.nvim_buf_get_name(touch.buffer))
      vim.api.nvim_buf_delete(touch.buffer, { force = true })
    else
      vim.api.nvim_buf_call(touch.buffer, function() vim.cmd('silent undo ' .. touch.before) end)
      save(touch.buffer)
    end
  end
end

return M
