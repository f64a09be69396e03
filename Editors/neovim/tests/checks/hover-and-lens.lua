--- The name has a hover, the lens follows edits and opens the menu, and the settings turn both off.

--- The lens as it is drawn.
---@return string
local function lens()
  vim.cmd('redraw!')
  local marks = vim.api.nvim_buf_get_extmarks(0, -1, 0, -1, { details = true })
  return vim.inspect(marks):match('%d+ code lines: refactor') or ''
end

---@return string
local function floating_text()
  local window = vim.b.lsp_floating_preview
  if not window then return '' end
  return table.concat(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 0, -1, true), '\n')
end

---@param editor carve.Editor
return function(editor)
  vim.opt.runtimepath:append(editor.plugin)
  editor.enable()
  editor.open_controller()
  editor.wait_for('the lens', function() return lens() ~= '' end)
  local size = assert(tonumber(lens():match('%d+')))

  vim.lsp.buf.hover()
  editor.wait_for('the hover', function() return floating_text() ~= '' end)
  local hover = floating_text()
  assert(hover:find(('has %d code lines'):format(size)) and hover:find('data source: %d+ lines'), hover)
  assert(select(2, hover:gsub('removes %d+ lines', '')) == 3, hover)
  vim.api.nvim_win_close(vim.b.lsp_floating_preview, true)

  vim.fn.append('.', '    var added = 0')
  -- A script types nothing, so Neovim does not fire this.
  vim.api.nvim_exec_autocmds('TextChanged', { buffer = 0 })
  editor.wait_for('the lens to grow', function() return lens():match('%d+') == tostring(size + 1) end)

  vim.cmd('normal! 0')
  editor.find_action('Slim', vim.lsp.codelens.run)
  assert(vim.fn.expand('<cword>') == 'TrailListViewController', 'the cursor is not on the name')
  editor.wait_for('the lens to stay', function() return lens() ~= '' end)

  local settings = { carve = { hover = false, codeLens = false } }
  editor.client():notify('workspace/didChangeConfiguration', { settings = settings })
  editor.wait_for('the lens to go', function() return lens() == '' end)
  local answer ---@type { failure: lsp.ResponseError?, result: lsp.Hover? }?
  local params = vim.lsp.util.make_position_params(0, editor.client().offset_encoding)
  editor.client():request('textDocument/hover', params, function(failure, result)
    answer = { failure = failure, result = result }
  end)
  editor.wait_for('the answer', function() return answer ~= nil end)
  assert(vim.deep_equal(answer, {}), vim.inspect(answer))

  editor.client():notify('workspace/didChangeConfiguration', { settings = { carve = { codeLens = true } } })
  editor.wait_for('the lens to return', function() return lens() ~= '' end)
end
