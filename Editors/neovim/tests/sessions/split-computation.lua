--- The user splits the sorting from the state that it reads.
---@param editor carve.Editor
return function(editor)
  editor.open_controller()
  editor.go_to([[func \zssorted]])
  editor.find_action('Split the computation')()
end
