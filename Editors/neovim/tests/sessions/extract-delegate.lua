--- The user gives the table's delegate to an object of its own.
---@param editor carve.Editor
return function(editor)
  editor.open_controller()
  editor.find_action('Extract `UITableViewDelegate`')()
end
