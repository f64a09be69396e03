--- The user extracts the navigation and, before saving, the data source.
---@param editor carve.Editor
return function(editor)
  editor.open_controller()
  editor.find_action('Extract navigation')()
  editor.find_action('Extract data source')()
  assert(#editor.errors == 0, table.concat(editor.errors, '\n'))
  vim.cmd('silent wall')
end
