--- The user makes a value of the bar buttons.
---@param editor carve.Editor
return function(editor)
  editor.open_controller()
  editor.find_action('Extract the bar buttons')()
end
