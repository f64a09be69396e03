--- Shows an edit as a diff in a floating window, before it is applied.
local M = {}

--- Neovim 0.12 has renamed it.
---@diagnostic disable-next-line: deprecated
local diff = vim.text.diff or vim.diff

---@param path string
---@return string[] # The lines of its buffer, or else of the file, if there is one.
local function lines_of(path)
  local buffer = vim.uri_to_bufnr(vim.uri_from_fname(path))
  if vim.api.nvim_buf_is_loaded(buffer) then return vim.api.nvim_buf_get_lines(buffer, 0, -1, false) end
  return vim.fn.filereadable(path) == 1 and vim.fn.readfile(path) or {}
end

---@param change lsp.TextDocumentEdit
---@param encoding 'utf-8'|'utf-16'|'utf-32'
---@return string[]
local function diff_of(change, encoding)
  local path = vim.uri_to_fname(change.textDocument.uri)
  local before, scratch = lines_of(path), vim.api.nvim_create_buf(false, true)
  vim.api.nvim_buf_set_lines(scratch, 0, -1, false, before)
  vim.lsp.util.apply_text_edits(vim.deepcopy(change.edits), scratch, encoding)
  local after = vim.api.nvim_buf_get_lines(scratch, 0, -1, false)
  vim.api.nvim_buf_delete(scratch, { force = true })
  local old = #before > 0 and table.concat(before, '\n') .. '\n' or ''
  local hunks = diff(old, table.concat(after, '\n') .. '\n', { ctxlen = 3 }) --[[@as string]]
  local name = vim.fn.fnamemodify(path, ':.'):gsub('\n', ' ')
  local head = { '--- ' .. (#before > 0 and name or '/dev/null'), '+++ ' .. name }
  return vim.list_extend(head, vim.split(hunks, '\n', { trimempty = true }))
end

--- `on_accept` is not called if the user gives up.
---@param edit lsp.WorkspaceEdit
---@param encoding 'utf-8'|'utf-16'|'utf-32'
---@param title string
---@param on_accept fun()
function M.show(edit, encoding, title, on_accept)
  local lines = {}
  for _, change in ipairs(edit.documentChanges) do
    if not change.kind then
      vim.list_extend(lines, diff_of(change --[[@as lsp.TextDocumentEdit]], encoding))
    end
  end
  local buffer, window = require('carve.window').open('diff', #lines, '<CR> apply · q cancel')
  vim.api.nvim_buf_set_lines(buffer, 0, -1, false, lines)
  vim.bo[buffer].modifiable = false
  vim.api.nvim_win_set_config(window, { title = ' ' .. title .. ' ' })
  vim.keymap.set('n', '<CR>', function()
    vim.api.nvim_win_close(window, true)
    on_accept()
  end, { buffer = buffer, nowait = true })
end

return M
