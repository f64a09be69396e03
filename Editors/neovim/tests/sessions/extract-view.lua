--- The user extracts the view, which changes the storyboard and the project too.
---@param editor carve.Editor
return function(editor)
  editor.open_controller()
  editor.find_action('Extract view')()
  assert(#editor.errors == 0, table.concat(editor.errors, '\n'))
  vim.cmd('silent wall')
end
