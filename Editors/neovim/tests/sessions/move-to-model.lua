--- The user moves a method to its argument's type, which is in a file that is not open.
---@param editor carve.Editor
return function(editor)
  editor.open_controller()
  editor.go_to([[func \zsmatches]])
  editor.find_action('Move `matches(_:query:)`')()
end
