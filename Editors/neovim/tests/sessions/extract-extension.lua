--- The user selects the three lines that style a label, and makes them its method.
---@param editor carve.Editor
return function(editor)
  editor.open_controller()
  editor.go_to([[totalLabel\.font]])
  vim.cmd('normal! Vjj')
  editor.find_action('Extract the work on `totalLabel`')()
end
