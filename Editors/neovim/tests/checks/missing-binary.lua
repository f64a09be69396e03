--- Without the program, the user is told how to get it: once in a message, and in the health report.
---@param editor carve.Editor
return function(editor)
  ---@return string
  local function health()
    vim.cmd('silent checkhealth carve')
    editor.wait_for('the report', function() return vim.fn.search('running', 'nw') > 0 end)
    return table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), '\n')
  end
  local path = vim.env.PATH
  vim.env.PATH = vim.fn.tempname()
  vim.opt.runtimepath:append(editor.plugin)
  editor.enable()
  vim.cmd.edit('Trails/TrailListViewController.swift')
  vim.cmd.edit('Trails/Trail.swift')
  assert(table.remove(editor.errors):find('`carve` is not on the PATH. Install it', 1, true))
  assert(#vim.lsp.get_clients() == 0, 'a server was started')
  assert(health():find('ERROR `carve` is not on the PATH', 1, true))

  vim.env.PATH = path
  vim.g.carve = { saves = true }
  local report = health()
  assert(report:find('OK carve %d+%.%d+') and report:find('`vim.g.carve.saves` is no option', 1, true), report)
  vim.cmd.help('carve-install')
  assert(vim.api.nvim_get_current_line():find('*carve-install*', 1, true), 'the help is not found')
end
