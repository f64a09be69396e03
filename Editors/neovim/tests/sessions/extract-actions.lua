--- The user gives the controller closures in place of the store.
---@param editor carve.Editor
return function(editor)
  editor.open_controller()
  editor.find_action('Extract actions')()
end
