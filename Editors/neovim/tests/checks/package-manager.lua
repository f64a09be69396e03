--- The manual's lines for the built-in package manager work, though the plugin is in a subfolder.
---@param editor carve.Editor
return function(editor)
  local repository = vim.fn.tempname() .. '/carve'
  vim.fn.mkdir(repository .. '/Editors', 'p')
  vim.fn.system({ 'cp', '-R', editor.plugin, repository .. '/Editors' })
  for _, step in ipairs({ { 'init' }, { 'add', '.' }, { 'commit', '-m', 'Plugin' } }) do
    local git = { 'git', '-C', repository, '-c', 'user.name=test', '-c', 'user.email=test@example.invalid' }
    local output = vim.fn.system(vim.list_extend(git, step))
    assert(vim.v.shell_error == 0, output)
  end

  local manual = table.concat(vim.fn.readfile(editor.plugin .. '/../../docs/editors.md'), '\n')
  local start = vim.pack and 'vim%.pack%.add' or 'vim%.opt%.runtimepath'
  local lines = assert(manual:match('```lua\n(' .. start .. '.-)```'), 'the manual lacks the lines')
  vim.opt.packpath:append(vim.fn.stdpath('data') .. '/site')
  ---@diagnostic disable-next-line: duplicate-set-field
  vim.fn.confirm = function() return 1 end
  assert(load((lines:gsub('URL', 'file://' .. repository):gsub('~/src/carve', repository))))()
  editor.open_controller()
end
