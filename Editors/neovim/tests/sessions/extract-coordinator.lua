--- With saving turned off, the user extracts the navigation and then the data source, and saves both at the end.
---@param editor carve.Editor
return function(editor)
  vim.g.carve = { save = false, ask_for_name = false }
  editor.open_controller()
  editor.find_action('Extract navigation')()
  editor.find_action('Extract data source')()
  assert(#editor.questions == 0, 'carve asked for a name')
  assert(vim.bo.modified and vim.fn.getfsize('Trails/TrailListDataSource.swift') == 0, 'carve saved')
  vim.cmd('silent wall')
end
