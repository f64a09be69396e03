--- The user extracts a method that uses no state, and names it.
---@param editor carve.Editor
return function(editor)
  editor.open_controller()
  editor.go_to([[func \zswalkingTime]])
  editor.names = { 'walkingTimeText' }
  editor.find_action('Extract pure function')()
end
