--- The user gives the table's delegate to an object of its own and saves.
---@param editor carve.Editor
return function(editor)
  editor.open_controller()
  editor.find_action('Extract `UITableViewDelegate`')()
  assert(#editor.errors == 0, table.concat(editor.errors, '\n'))
  vim.cmd('silent wall')
end
