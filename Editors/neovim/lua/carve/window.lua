--- The floating window in which carve asks for a decision.
local M = {}

--- Opens one with an empty buffer. `q` and <Esc> close it.
---@param filetype string
---@param rows integer
---@param keys string What its footer says.
---@return integer buffer, integer window
function M.open(filetype, rows, keys)
  local buffer = vim.api.nvim_create_buf(false, true)
  vim.bo[buffer].bufhidden, vim.bo[buffer].filetype = 'wipe', filetype
  local window = vim.api.nvim_open_win(buffer, true, {
    relative = 'editor',
    row = 2,
    col = 4,
    width = math.max(20, vim.o.columns - 10),
    height = math.max(1, math.min(rows, vim.o.lines - 8)),
    style = 'minimal',
    border = 'rounded',
    footer = ' ' .. keys .. ' ',
  })
  vim.wo[window].cursorline, vim.wo[window].wrap = true, false
  for _, key in ipairs({ 'q', '<Esc>' }) do
    vim.keymap.set('n', key, function() vim.api.nvim_win_close(window, true) end, { buffer = buffer, nowait = true })
  end
  return buffer, window
end

return M
