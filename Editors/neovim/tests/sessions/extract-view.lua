--- The user extracts the view, which changes the storyboard and the project too.
---@param editor carve.Editor
return function(editor)
  editor.open_controller()
  editor.find_action('Extract view')()
end
